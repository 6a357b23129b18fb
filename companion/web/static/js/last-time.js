// The names, house rules and deck that a new table offers: those last typed, or last played with.

/** @import {App} from "./app.js" */

/** @typedef {{names: string[], young: string[], rules: Record<string, unknown>, sets: string[]}} SetUp */

/** @param {App} app @param {string} game @param {SetUp} setUp */
export function remember({ prefs }, game, { names, young, rules, sets }) {
  prefs.set("names", JSON.stringify(names));
  prefs.set(`rules-${game}`, JSON.stringify(rules));
  prefs.set(`young-${game}`, JSON.stringify(young));
  prefs.set(`sets-${game}`, sets.join());
}

/** @param {App} app @param {string} game @returns {SetUp} */
export function lastTime({ prefs }, game) {
  const sets = prefs.get(`sets-${game}`)?.split(",").filter(Boolean) ?? [];
  try {
    const [names, young] = ["names", `young-${game}`].map((pref) => [...JSON.parse(prefs.get(pref) ?? "[]")].map(String));
    return { names, young, rules: { ...JSON.parse(prefs.get(`rules-${game}`) ?? "{}") }, sets };
  } catch {
    return { names: [], young: [], rules: {}, sets }; // cookies are shared with anything else that the laptop serves
  }
}

/**
 * Reads, or with `text` replaces, something that lasts as long as this tab.
 * @param {string} name @param {string} [text]
 */
export function draft(name, text) {
  try {
    if (text != null) sessionStorage.setItem(`draft-${name}`, text);
    return sessionStorage.getItem(`draft-${name}`) ?? "";
  } catch {
    return ""; // storage is blocked
  }
}
