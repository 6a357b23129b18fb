// What a combo must ask: only what the referee cannot know.

import { button, colorButton, fill, h } from "../dom.js";
import { form, group, tick } from "../ui/fields.js";

/** @import {QuestionView} from "../views.js" */
/** @import {Table} from "./faces.js" */

/** @typedef {Record<string, unknown>} Answers By the field of the move that takes each. */

/**
 * Controls that ask each question in turn, and then hand over the answers.
 * @param {Table} table @param {QuestionView[]} questions @param {(answers: Answers) => void} done
 */
export function askInTurn(table, questions, done) {
  const box = h("div.stack");
  /** @param {number} at @param {Answers} answers */
  function ask(at, answers) {
    if (at === questions.length) return done(answers);
    fill(box, controls(table, questions[at], (value) => ask(at + 1, { ...answers, [questions[at].answer]: value })));
  }
  ask(0, {});
  return box;
}

/** @param {Table} table @param {QuestionView} question @param {(value: unknown) => void} answer */
function controls(table, { text, answer: field, seats, usual }, answer) {
  if (field === "color") {
    return group(text, h("div.swatches.large", null, table.deck.colors.map((color) => colorButton(color, () => answer(color)))));
  }
  if (field === "revealed") {
    const ticks = seats.map((seat) => tick("checkbox", "seats", table.name(seat), false));
    const revealed = () => seats.filter((_, at) => ticks[at].input.checked);
    const boxes = h("div.ticks.who", null, ticks.map(({ element }) => element));
    return form(() => answer(revealed()), group(text, boxes), h("button.primary.big", null, "Done"));
  }
  return group(text, h("div.pairs.answers", null, seats.map((seat) =>
    button(h("bdi", null, table.name(seat)), () => answer(seat), seat === usual ? ".primary.big" : ".big"))));
}
