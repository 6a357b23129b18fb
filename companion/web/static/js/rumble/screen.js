// RUMBLE's part of the table screen.

import { capital, colorButton, h } from "../dom.js";
import { group, menu } from "../ui/fields.js";
import { mountActions } from "./actions.js";
import { drawFace, faceName, faceTitle, figure, rumblerNamed, topFace } from "./faces.js";
import { missedCombo, ticks } from "./questions.js";
import { drawKeys, showWatched } from "./watched.js";

/** @import {Entry} from "../views.js" */
/** @import {Table} from "./faces.js" */

/** @param {Table} table @returns {import("../table/game.js").Game} */
export const game = (table) => ({
  watch: "first",
  mount(page) {
    mountActions(page, table);
    showWatched(page, table);
  },
  news: ({ card }) => ({ badge: card && drawFace(table, card), art: card && figure(table, card), more: noteColor(table) }),
  moment: (entry) => moment(table, entry),
  trophy: () => figure(table, topFace(table) ?? { rumbler: table.deck.rumblers[table.deck.rumblers.length - 1].name }),
  topCard() {
    const top = table.state.top && topFace(table);
    return top && drawFace(table, top, `Top card: ${faceTitle(table, top)}`);
  },
  missedFields: (state, turn, change) => missedCombo(table, state, turn, change),
  drawKeys: (seat, close) => drawKeys(table, seat, close),
  fixFields: (edits) => fixFields(table, edits),
  tips: () => [
    `Put a card on the pile, then tap Played.${table.state.begun ? "" : " Someone else starts? Tap their seat."}`,
    "Had to draw to find a match? Tap how many first, counting the card you play.",
    "The same rumbler twice in a row is a combo. Tap its picture, not Played.",
  ],
});

/** Play never waits for a rainbow's colour, but it can be noted. @param {Table} table */
function noteColor(table) {
  const colors = table.deck.colors.map((color) => colorButton(color, () => table.send({ type: "call", color })));
  return table.state.can_call && h("div.swatches", { role: "group", "aria-label": "Note the colour that was called" }, colors);
}

/** @param {Table} table @param {Entry} entry @returns {import("../table/game.js").Moment | null} */
function moment(table, { card, combo, match, kind }) {
  if (table.state.asking) return { sound: "ask" };
  if (!card || !(combo || match === "rainbow")) return kind === "play" ? { sound: "card" } : null;
  const colors = card.color ? [card.color] : table.deck.colors;
  return { sound: "combo", shout: `${rumblerNamed(table, card.rumbler).combo}!`, art: figure(table, card), colors };
}

/** Direction, skips and the top card. @param {Table} table @param {import("../table/game.js").Fields} edits */
function fixFields(table, edits) {
  const { state, deck } = table;
  const direction = menu("Direction", [["Clockwise", "cw"], ["Anticlockwise", "ccw"]], edits.direction ?? state.direction);
  direction.input.onchange = () => (edits.direction = direction.input.value);
  const skips = ticks(table, state.order, /** @type {number[]} */ (edits.skips ?? state.skips), (seats) => (edits.skips = seats));

  const edited = deck.cards.find(({ name }) => name === edits.top);
  const known = state.top ? topFace(table) : null;
  const top = "top" in edits ? { rumbler: edited?.rumbler, color: edited?.color ?? edits.color } : known;
  const rumbler = menu("Top card", [["Not known", ""], ...deck.rumblers.map(({ title, name }) => [title, name])], top?.rumbler);
  const color = menu("Its colour", [["None", ""], ...deck.colors.map((each) => [capital(each), each])], top?.color);
  rumbler.input.onchange = color.input.onchange = () => {
    const face = { rumbler: rumbler.input.value, color: color.input.value || null };
    const colored = Boolean(face.rumbler) && !rumblerNamed(table, face.rumbler).rainbow;
    color.input.required = colored;
    // A colour with no card is sent too, so that the referee can say what is missing.
    Object.assign(edits, colored ? { top: faceName(face), color: undefined } : { top: face.rumbler || null, color: face.color });
  };

  return {
    above: h("div.pairs", null, rumbler.element, color.element),
    below: [direction.element, group("Who will miss a turn", skips)],
  };
}
