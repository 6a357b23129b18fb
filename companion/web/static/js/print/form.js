// The fields of the Print page and of Check my deck, as a query and back.

import { $, $$, count, say } from "../dom.js";

/**
 * The form as a query. Disabled fields stay out of it, so an option that is out of sight has no effect.
 * @param {HTMLFormElement} form
 */
export const queryOf = (form) => new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** @param {HTMLFormElement} form @returns {HTMLInputElement[]} */
const fields = (form) => /** @type {any} */ ($$(form, "[name]:not([type=hidden])"));

/** Every field, in sight or not. An empty value stands for nothing ticked. @param {HTMLFormElement} form */
export function snapshot(form) {
  const pairs = fields(form).map((field) => [field.name, isTickable(field) && !field.checked ? "" : field.value]);
  return new URLSearchParams(pairs);
}

/** Sets the fields that `query` names, and leaves the rest. @param {HTMLFormElement} form @param {URLSearchParams} query */
export function restore(form, query) {
  for (const field of fields(form).filter(({ name }) => query.has(name))) {
    const values = query.getAll(field.name);
    if (isTickable(field)) field.checked = values.join().split(",").includes(field.value);
    else if (!(field instanceof HTMLSelectElement) || [...field.options].some(({ value }) => value === values[0])) field.value = values[0];
  }
  // A query names only its own game's sets, so the other game goes back to its standard deck.
  for (const group of $$(form, "[data-game]")) {
    if (group.dataset.game === form.game.value || group.querySelector(":checked")) continue;
    for (const box of $$(group, "input[data-cards]")) box.checked = box.defaultChecked;
  }
}

/** @param {HTMLInputElement} field */
const isTickable = (field) => field.type === "checkbox";

/** @param {Element} element @param {boolean} shown */
export const showFields = (element, shown) => Object.assign(element, { hidden: !shown, disabled: !shown });

/** Shows the sets of the game chosen, and sums them up. @param {HTMLFormElement} form */
export function showSets(form) {
  for (const group of $$(form, "[data-game]")) showFields(group, group.dataset.game === form.game.value);
  const boxes = $$($(form, "[data-game]:not([hidden])"), "input[data-cards]");
  const ticked = boxes.filter((box) => box.checked);
  const cards = ticked.reduce((sum, box) => sum + Number(box.dataset.cards), 0);
  const only = ticked.length === 1 && ticked[0].parentElement?.querySelector("strong")?.textContent;
  const name = boxes.every((box) => box.checked === box.defaultChecked) ? "the standard deck" : only || count(ticked.length, "set");
  say($(form, "#ticked"), `${name}, ${count(cards)}`);
}

/** Unticks the sets that a newly ticked one is played instead of, or the other way round. @param {HTMLFormElement} form @param {Element} touched */
export function replaceSets(form, touched) {
  const ticked = $$(form, "input[data-replaces]:checked");
  const chosen = ticked.find((box) => box === touched);
  const replaces = (/** @type {HTMLInputElement} */ one, /** @type {HTMLInputElement} */ other) => one.dataset.replaces?.split(" ").includes(other.value);
  for (const box of ticked) if (chosen && (replaces(chosen, box) || replaces(box, chosen))) box.checked = false;
}

/** The game and its sets alone. @param {HTMLFormElement} form */
export const deckQuery = (form) =>
  new URLSearchParams({ game: form.game.value, sets: queryOf(form).getAll("sets").filter(Boolean).join() });
