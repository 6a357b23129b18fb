// What a combo must ask: only what the referee cannot know.

import { button, colorButton, fill, h } from "../dom.js";
import { form, group, menu, tick } from "../ui/fields.js";

/** @import {Fields} from "../table/game.js" */
/** @import {QuestionView, RumbleState} from "../views.js" */
/** @import {Table} from "./faces.js" */

/**
 * @param {RumbleState} state
 * @param {string} rumbler
 * @param {number} drew
 * @param {boolean} named Whether the play names its card.
 */
export function questionsFor(state, rumbler, drew, named) {
  const questions = (drew ? state.questions_after_drawing : state.questions)[rumbler] ?? [];
  return questions.filter(({ idle }) => named || !idle);
}

/**
 * Controls that ask each question in turn, and then hand over the answers.
 * @param {Table} table @param {QuestionView[]} questions @param {(answers: Fields) => void} done
 */
export function askInTurn(table, questions, done) {
  const box = h("div.stack");
  /** @param {number} at @param {Fields} answers */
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
    let revealed = /** @type {number[]} */ ([]);
    const boxes = ticks(table, seats, [], (ticked) => (revealed = ticked));
    return form(() => answer(revealed), group(text, boxes), h("button.primary.big", null, "Done"));
  }
  return group(text, h("div.pairs.answers", null, seats.map((seat) =>
    button(h("bdi", null, table.name(seat)), () => answer(seat), seat === usual ? ".primary.big" : ".big"))));
}

/** @param {Table} table @param {number[]} seats @param {number[]} ticked @param {(ticked: number[]) => void} onChange */
export function ticks(table, seats, ticked, onChange) {
  const boxes = seats.map((seat) => tick("checkbox", "seats", table.name(seat), ticked.includes(seat)));
  const onchange = () => onChange(seats.filter((_, at) => boxes[at].input.checked));
  return h("div.ticks", { onchange }, boxes.map(({ element }) => element));
}

/**
 * A missed turn's combo, and its answers.
 * @param {Table} table @param {RumbleState} state @param {Fields} turn @param {(turn: Fields) => void} change
 */
export function missedCombo(table, state, turn, change) {
  if (turn.did !== "play") return null;
  const asked = questionsFor(state, String(turn.combo), Number(turn.drew ?? 0), false);
  const combos = table.deck.rumblers.map(({ name, title, combo }) => [`${title}: ${combo}`, name]);
  const combo = menu("Combo", [["None", ""], ...combos], turn.combo);
  combo.input.onchange = () => change({ combo: combo.input.value || null, target: null, slowest: null, revealed: [] });
  return [combo.element, asked.map(({ text, answer, seats, usual }) => {
    if (answer === "revealed") {
      return group(text, ticks(table, seats, /** @type {number[]} */ (turn.revealed ?? []), (revealed) => change({ revealed })));
    }
    const names = seats.map((seat) => [table.name(seat), seat]);
    const { element, input } = menu(text, usual == null ? [["Pick one", ""], ...names] : names, turn[answer] ?? usual);
    input.onchange = () => change({ [answer]: input.value ? Number(input.value) : null });
    return element;
  })];
}
