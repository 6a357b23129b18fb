// People come and go: the Players sheet, and the small sheets that it opens.

import { button, count, h, icon, keepingFocus } from "../dom.js";
import { form, group, menu, stepper, textField, tick } from "../ui/fields.js";

/** @import {Child} from "../dom.js" */
/** @import {State} from "../views.js" */
/** @import {Move} from "./connection.js" */
/** @import {Table} from "./table.js" */

/** @param {Child} ticks One for each player. */
export const youngPlayers = (ticks) => h("fieldset.young", null,
  h("legend", null, "Young player"),
  h("p.hint", null, "Swaps cards to pass, gets a free retry, and can ask for help."),
  h("div.ticks", null, ticks));

/**
 * Opens a sheet that makes one move. It outlives other phones' moves, and a refusal.
 * @param {Table} table @param {string} title @param {Child} fields @param {string} label @param {() => Move} move
 */
function askFor(table, title, fields, label, move) {
  const send = async () => (await table.send(move())) && sheet.close();
  const sheet = table.app.sheets.open(title, form(send, fields, h("button.primary.big", null, label)));
}

/** @param {Table} table @param {number} seat */
export function rename(table, seat) {
  const { element, input } = textField("Name", table.name(seat));
  askFor(table, `Rename ${table.name(seat)}`, element, "Save", () => ({ type: "rename", seat, name: input.value }));
  input.select();
}

/** @param {Table} table @param {number} seat */
function setStartingHand(table, seat) {
  const { starting_hands: hands, deal, begun } = table.state;
  const cards = stepper("Cards", hands[seat], { min: 1 });
  askFor(table, `${table.name(seat)}’s starting hand`, [
    h("p", null, `The usual hand is ${deal}. `, begun && "A change holds from the next deal."),
    h("div.line", null, h("span", null, "Cards"), cards.element),
  ], "Save", () => ({ type: "starting_hand", seat, cards: cards.read() }));
}

/** The seat to sit clockwise of, in order to play straight after `seat`. @param {State} state @param {number} seat */
const clockwiseNeighbour = ({ order, direction }, seat) => (direction === "ccw" ? order.at(order.indexOf(seat) - 1) : seat);

/** @param {Table} table @param {number} [seat] Of someone who comes back. */
function dealIn(table, seat) {
  const { order, deal, starting_hands: hands, winner } = table.state;
  const isBack = seat != null;
  const name = textField("Name", isBack ? table.name(seat) : "");
  const places = order.map((other) => [table.name(other), other]);
  const after = isBack ? menu("Plays after", [["The same player as before", ""], ...places], "") : menu("Plays after", places, order.at(-1));
  const cards = stepper("Cards", isBack ? hands[seat] : deal, { min: 1 });
  const move = () => ({
    type: "join",
    name: name.input.value,
    cards: cards.read(),
    after: after.input.value ? clockwiseNeighbour(table.state, Number(after.input.value)) : null,
  });
  askFor(table, isBack ? `Is ${table.name(seat)} back?` : "Deal someone in", [
    !isBack && name.element,
    after.element,
    winner == null && h("div.line", null, h("span", null, "Cards"), cards.element),
  ], isBack ? "Come back" : "Deal in", move);
  if (!isBack) name.input.focus();
}

/** Opens the sheet of everyone's places. Each change is logged at once. @param {Table} table */
export function openPlayers(table) {
  const sheet = table.app.sheets.open("Players", null);
  /** @param {Child} label @param {number} [seat] */
  const joins = (label, seat) => button(label, () => {
    sheet.close();
    dealIn(table, seat);
  });
  table.showPart(({ players, order, young, starting_hands: hands }) => [players, order, young, hands], () => {
    const { players, order, young, can_join: canJoin } = table.state;
    const away = [...players.keys()].filter((seat) => !order.includes(seat));
    keepingFocus(sheet.body, () => sheet.refill(
      canJoin && h("div.pairs", null,
        joins([icon("plus"), "Deal someone in"]),
        away.map((seat) => joins([icon("moon"), `${table.name(seat)} is back`], seat))),
      group("Clockwise round the table", order.map((seat) => place(table, seat))),
      young && youngPlayers(order.map((seat) => youngTick(table, seat))),
    ));
  }, sheet.signal);
}

/** A player's line: their starting hand, and a way to change places with the one before. @param {Table} table @param {number} seat */
function place(table, seat) {
  const { order, starting_hands: hands } = table.state;
  const name = table.name(seat);
  function moveUp() {
    const at = order.indexOf(seat);
    const swapped = [...order];
    swapped.splice(at - 1, 2, seat, order[at - 1]);
    table.send({ type: "reorder", order: swapped });
  }
  return h("div.line", null,
    h("bdi", null, name),
    h("button.small", { "aria-label": `${name} starts with ${count(hands[seat])}`, onclick: () => setStartingHand(table, seat) },
      `Starts with ${hands[seat]}`),
    h("button", { "aria-label": `Move ${name} up`, "data-key": `up-${seat}`, disabled: seat === order[0], onclick: moveUp }, icon("up")));
}

/** @param {Table} table @param {number} seat */
function youngTick(table, seat) {
  const isYoung = () => Boolean(table.state.young?.includes(seat));
  const { element, input } = tick("checkbox", "young", table.name(seat), isYoung());
  input.dataset.key = `young-${seat}`;
  input.onchange = async () => {
    await table.send({ type: "young", seat, on: input.checked });
    input.checked = isYoung();
  };
  return element;
}
