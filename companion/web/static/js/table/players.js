// People come and go: a seat's own sheet, and the sheet of everyone's places.

import { button, fill, h, icon } from "../dom.js";
import { form, group, menu, stepper, textField, tick } from "../ui/fields.js";
import { catchUp } from "./catch-up.js";
import { askCount } from "./counts.js";
import { seatsAway } from "./seats.js";

/** @import {Child} from "../dom.js" */
/** @import {Move} from "./connection.js" */
/** @import {Game} from "./game.js" */
/** @import {Table} from "./table.js" */

/** @param {Child} ticks One for each player. */
export const youngPlayers = (ticks) => h("fieldset.young", null,
  h("legend", null, "Young player"),
  h("p.hint", null, "A house rule. Their pass swaps two cards for new ones, and a misspelling gets a free retry."),
  h("div.ticks", null, ticks));

/**
 * Where a camera logs the turns, it is counts that go wrong. Where players log them, it is turns that get missed.
 * @param {Table} table @param {Game} game @param {number} seat
 */
export function openSeat(table, game, seat) {
  const { order, watching, unsure, turn } = table.state;
  if (!order.includes(seat)) dealIn(table, seat);
  else if (turn != null && (watching?.on || unsure.includes(seat))) openCount(table, game, seat);
  else openTurn(table, game, seat);
}

/** @param {Table} table @param {Game} game @param {number} seat */
function openCount(table, game, seat) {
  const below = (/** @type {() => void} */ close) => [
    game.drawKeys?.(seat, close),
    seatTools(table, seat, close, ["right", "My turn", () => openTurn(table, game, seat)]),
  ];
  askCount(table, seat, { below });
}

/** @param {Table} table @param {Game} game @param {number} seat */
function openTurn(table, game, seat) {
  const [name, { turn }] = [table.name(seat), table.state];
  const sheet = table.app.sheets.open(turn == null || turn === seat ? name : `Is it ${name}’s turn?`, [
    catchUp(table, game, seat),
    seatTools(table, seat, () => sheet.close(), turn != null && ["ask", "My cards", () => openCount(table, game, seat)]),
  ], { aboutThisTurn: true });
}

/** @typedef {[icon: string, label: string, action: () => unknown] | false} Tool */

/** @param {Table} table @param {number} seat @param {() => void} close @param {Tool} first */
function seatTools(table, seat, close, first) {
  /** @type {Tool[]} */
  const tools = [
    first,
    ["pencil", "Rename", () => rename(table, seat)],
    ["pile", "Starting hand", () => setStartingHand(table, seat)],
    table.state.can_leave && ["moon", "Leave", () => table.send({ type: "leave", seat })],
  ];
  return h("div.swatches.tools", { role: "group", "aria-label": `${table.name(seat)}’s seat` },
    tools.map((tool) => tool && button([icon(tool[0]), h("small", null, tool[1])], () => {
      close();
      tool[2]();
    }, ".swatch")));
}

/**
 * A sheet that makes one move. It outlives other phones' moves, and a refusal.
 * @param {Table} table @param {string} title @param {Child} fields @param {string} label @param {() => Move} move
 */
function ask(table, title, fields, label, move) {
  const send = async () => (await table.send(move())) && sheet.close();
  const sheet = table.app.sheets.open(title, form(send, fields, h("button.primary.big", null, label)));
}

/** @param {Table} table @param {number} seat */
function rename(table, seat) {
  const { element, input } = textField("Name", table.name(seat));
  ask(table, `Rename ${table.name(seat)}`, element, "Save", () => ({ type: "rename", seat, name: input.value }));
  input.select();
}

/** @param {Table} table @param {number} seat */
function setStartingHand(table, seat) {
  const { starting_hands: hands, deal, begun, young } = table.state;
  const cards = stepper("Cards", hands[seat], { min: 1 });
  ask(table, `${table.name(seat)}’s starting hand`, [
    h("p", null, `The usual hand is ${deal}. `, begun && "A change holds from the next deal. ",
      young ? "To help a child, tick Young player in Players." : "Fewer cards give a young player a head start."),
    h("div.line", null, h("span", null, "Cards"), cards.element),
  ], "Save", () => ({ type: "starting_hand", seat, cards: cards.read() }));
}

/**
 * The seat to sit clockwise of, in order to play straight after `seat`.
 * @param {import("../views.js").State} state @param {number} seat
 */
const clockwiseNeighbour = ({ order, direction }, seat) => (direction === "ccw" ? order.at(order.indexOf(seat) - 1) : seat);

/** @param {Table} table @param {number} [seat] Of someone who comes back. */
function dealIn(table, seat) {
  const { order, deal, starting_hands: hands, winner } = table.state;
  const back = seat != null;
  const name = textField("Name", back ? table.name(seat) : "");
  const places = order.map((other) => [table.name(other), other]);
  const after = menu("Plays after", back ? [["The same player as before", ""], ...places] : places, back ? "" : order.at(-1));
  const cards = stepper("Cards", back ? hands[seat] : deal, { min: 1 });
  const move = () => ({
    type: "join", name: name.input.value, cards: cards.read(),
    after: after.input.value ? clockwiseNeighbour(table.state, Number(after.input.value)) : null,
  });
  ask(table, back ? `Is ${table.name(seat)} back?` : "Deal someone in", [
    !back && name.element,
    after.element,
    winner == null && h("div.line", null, h("span", null, "Cards"), cards.element),
  ], back ? "Come back" : "Deal in", move);
  if (!back) name.input.focus();
}

/** @param {Table} table */
export function openPlayers(table) {
  /** @type {number[]} */
  let order = [];
  const [joiners, list, youngsters] = [h("div.pairs"), h("ol.stack.plain"), h("div.stack")];
  const save = h("button.primary.big", { disabled: true }, "Save the places");

  /** @param {number} at @param {-1 | 1} by */
  function arrow(at, by) {
    const label = `Move ${table.name(order[at])} ${by < 0 ? "up" : "down"}`;
    const onclick = () => {
      [order[at], order[at + by]] = [order[at + by], order[at]];
      draw();
      [...list.querySelectorAll("button")].find((each) => each.getAttribute("aria-label") === label)?.focus();
    };
    const disabled = order[at + by] == null;
    return h("button", { type: "button", "aria-label": label, disabled, onclick }, icon(by < 0 ? "up" : "down"));
  }
  function draw() {
    fill(list, order.map((seat, at) => h("li.line", null, h("bdi", null, table.name(seat)), arrow(at, -1), arrow(at, 1))));
    save.disabled = order.join() === table.state.order.join();
  }
  /** @param {Child} label @param {number} [seat] */
  const joins = (label, seat) => button(label, () => {
    sheet.close();
    dealIn(table, seat);
  });
  /** @param {number} seat */
  function youngTick(seat) {
    const isYoung = () => Boolean(table.state.young?.includes(seat));
    const { element, input } = tick("checkbox", "young", table.name(seat), isYoung());
    input.onchange = async () => {
      await table.send({ type: "young", seat, on: input.checked });
      input.checked = isYoung();
    };
    return element;
  }

  const send = async () => (await table.send({ type: "reorder", order })) && sheet.close();
  const sheet = table.app.sheets.open("Players",
    form(send, joiners, youngsters, group("Clockwise round the table", list), h("div.pinned", null, save)));
  table.showPart((state) => [state.players, state.order], () => {
    order = [...table.state.order];
    draw();
    fill(joiners, table.state.can_join && [
      joins([icon("plus"), "Deal someone in"]),
      seatsAway(table.state).map((seat) => joins([icon("moon"), `${table.name(seat)} is back`], seat)),
    ]);
  }, sheet.signal);
  table.showPart((state) => [state.players, state.order, state.young], () => {
    fill(youngsters, table.state.young && youngPlayers(table.state.order.map(youngTick)));
  }, sheet.signal);
}
