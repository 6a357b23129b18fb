// A pack that is being made. Whether it is a good pack is the referee's to say.

/**
 * @typedef {{do: string, who?: string, cards?: number, tied?: number, unless?: string}} Effect
 * @typedef {{name: string, rival?: string, art?: string, copies: number, combo: string, effects?: Effect[], text?: string}} Entry
 * @typedef {object} Fields Those of a pack's file.
 * @property {string} game
 * @property {string} name
 * @property {string} id
 * @property {Entry[]} [rumblers]
 * @property {Entry[]} [rainbows]
 * @property {Record<string, string>} [letters]
 * @property {number} [wilds]
 * @typedef {import("../views.js").PackView & {fields: Fields}} Stored
 */

/**
 * @typedef {object} Character
 * @property {string} key Its own for as long as it is being made, whatever it is called.
 * @property {boolean} rainbow
 * @property {string} name
 * @property {string} [savedAs] The name that its printed cards have.
 * @property {string} [rival] A key.
 * @property {string} [art] Its picture's path.
 * @property {string} [unsaved] That picture as a data address, until the referee keeps it.
 * @property {number} copies
 * @property {string} combo
 * @property {Effect[]} effects
 * @property {string} text
 */

/** @typedef {{fields: Fields, cast: Character[]}} Draft */

/** @param {boolean} rainbow @returns {Character} */
export function newCharacter(rainbow) {
  const effects = [{ do: "draw", who: "next", cards: 1 }];
  return { key: Math.random().toString(36).slice(2), rainbow, name: "", copies: 2, combo: "", effects, text: "" };
}

/** @param {Fields} saved @returns {Draft} */
export function draftOf({ rumblers = [], rainbows = [], ...fields }) {
  const cast = [...rumblers, ...rainbows].map((entry, at) => (
    { effects: [], text: "", ...entry, key: entry.name, savedAs: entry.name, rainbow: at >= rumblers.length }));
  return { fields, cast: cast.length || fields.game !== "rumble" ? cast : [newCharacter(false)] };
}

/** @param {Draft} draft @param {Character} character */
export const rivalOf = ({ cast }, character) => cast.find(({ key }) => key === character.rival);

/** @param {Character} character */
export const usualCombo = ({ rainbow }) => (rainbow ? "Rainbow Power" : "Surprise Attack");

/** @param {Draft} draft */
export function usualName({ cast }) {
  const names = cast.map(({ name }) => name.trim()).filter(Boolean);
  const both = names.slice(0, 2).join(" and ");
  return both.length <= 32 ? both || "Our pack" : names[0];
}

/** @param {Draft} draft @param {Character} character */
export function drop(draft, character) {
  delete rivalOf(draft, character)?.rival;
  draft.cast = draft.cast.filter((other) => other !== character);
}

/** @param {Character} one @param {Character} other */
export function pair(one, other) {
  one.rival = other.key;
  other.rival = one.key;
}

/** @param {Character} one @param {Character} other */
export function unpair(one, other) {
  delete one.rival;
  delete other.rival;
}

/** Whether nothing but its name would be lost with it. @param {Character} character */
export const isBlank = ({ art, combo, text, savedAs, effects }) =>
  !(art || combo || text || savedAs) && JSON.stringify(effects) === JSON.stringify(newCharacter(false).effects);

/** Returns the fields of its file, and its new pictures. @param {Draft} draft @param {Character[]} cast */
export function asRequest(draft, cast = draft.cast) {
  const pictures = Object.fromEntries(cast.flatMap(({ art, unsaved }) => (unsaved ? [[art, unsaved.split(",")[1]]] : [])));
  /** @param {Character} character */
  const entry = (character) => {
    const { name, art, copies, combo, effects, text } = character;
    return { name: name.trim(), rival: rivalOf(draft, character)?.name.trim(), art, copies, combo: combo.trim() || usualCombo(character), effects, text: text.trim() };
  };
  const rumblers = cast.filter(({ rainbow }) => !rainbow).map(entry);
  const rainbows = cast.filter(({ rainbow }) => rainbow).map(entry);
  const pack = { ...draft.fields, name: draft.fields.name.trim() || usualName(draft), ...(cast.length > 0 && { rumblers, rainbows }) };
  return { pack, pictures };
}

/**
 * Keeps a draft for this tab, as Android may close the page while its camera is open. If the pictures do not fit, the words are kept.
 * @param {string} place @param {Draft | null} draft
 */
export function keep(place, draft) {
  const wordsOnly = (/** @type {string} */ _, /** @type {any} */ value) => (value?.unsaved ? { ...value, art: undefined, unsaved: undefined } : value);
  for (const replacer of [undefined, wordsOnly]) {
    try {
      return sessionStorage.setItem(place, JSON.stringify(draft, replacer));
    } catch { /* full, or switched off */ }
  }
}

/** @param {string} place @returns {Draft | null} */
export function kept(place) {
  try {
    return JSON.parse(sessionStorage.getItem(place) ?? "null");
  } catch {
    return null;
  }
}
