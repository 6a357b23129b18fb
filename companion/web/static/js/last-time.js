// What this phone remembers from one page to the next: names, house rules and decks, and things half done.

/** @import {App} from "./app.js" */

/** @typedef {{names: string[], young: string[], rules: Record<string, unknown>, sets: string[]}} SetUp */

const NAMES_KNOWN = 12;
const COOKIE_ROOM = 3500; // characters, once encoded

/** Reads a setting that holds JSON. Cookies are shared with anything else that the laptop serves. @param {App} app @param {string} name */
function readJson({ prefs }, name) {
  try {
    return JSON.parse(prefs.get(name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {App} app @param {string} name @returns {string[]} */
function readNames(app, name) {
  const names = readJson(app, name);
  return Array.isArray(names) ? names.map((typed) => String(typed).trim()).filter(Boolean) : [];
}

/** Keeps what the next new game will offer. @param {App} app @param {string} game @param {SetUp} setUp */
export function remember({ prefs }, game, { names, young, rules, sets }) {
  prefs.set("names", JSON.stringify(names));
  prefs.set(`rules-${game}`, JSON.stringify(rules));
  prefs.set(`young-${game}`, JSON.stringify(young));
  prefs.set(`sets-${game}`, sets.join());
}

/** Remembers how a table is set up, and adds its players to the known names. @param {App} app @param {import("./views.js").State} state */
export function rememberTable(app, { game, players, order, young = [], rules, sets }) {
  const names = order.map((seat) => players[seat]);
  const known = [...new Set([...names, ...knownNames(app)])].slice(0, NAMES_KNOWN);
  while (encodeURIComponent(JSON.stringify(known)).length > COOKIE_ROOM) known.pop();
  app.prefs.set("known-names", JSON.stringify(known));
  remember(app, game, { names, young: young.map((seat) => players[seat]), rules, sets });
}

/** The names from this phone's earlier games, the latest first. @param {App} app */
export const knownNames = (app) => readNames(app, "known-names");

/** What was last typed, or last played with. @param {App} app @param {string} game @returns {SetUp} */
export const lastTime = (app, game) => ({
  names: readNames(app, "names"),
  young: readNames(app, `young-${game}`),
  rules: { ...readJson(app, `rules-${game}`) },
  sets: app.prefs.get(`sets-${game}`)?.split(",").filter(Boolean) ?? [],
});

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
