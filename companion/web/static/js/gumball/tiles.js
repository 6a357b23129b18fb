// Gumball's cards as tiles.

import { glyph, h, icon } from "../dom.js";

/** @import {Attributes} from "../dom.js" */
/** @import {Reading} from "../scan/picture.js" */
/** @import {CardView} from "../views.js" */

/**
 * A tile with no letter is waiting for one: it is a wild, or a card that the camera could not read.
 * @typedef {{letter?: string | null, color?: string | null, wild?: boolean, id?: string | null}} Tile
 */

const MOST_ACROSS = 8;
const NO_TRADES = { code: "trade", message: "A Give and Take card cannot be in a word, so it is left out." };

/** @type {[RegExp, string][]} */
const UNSPELLABLE = [
  [/\s/, "Play one word, with no spaces."],
  [/\d/, "There are no cards for numbers."],
  [/\p{Pd}/u, "There is no card for a hyphen."],
  [/['’‘`]/, "There is no card for an apostrophe."],
  [/[^A-Z]/, "The cards have only the letters A to Z."],
];

/** @param {Tile[]} tiles */
export const spelling = (tiles) => tiles.map(({ letter }) => letter ?? "").join("");

/**
 * Returns a reading as tiles, with a blank wherever a card seems to be missing. A Give and Take card with no letters
 * beside it is the `trade`.
 * @param {Pick<Reading, "cards" | "warnings">} reading @param {CardView[]} deck
 * @returns {{tiles: Tile[], trade?: CardView, warnings: Reading["warnings"]}}
 */
export function tilesOf({ cards, warnings }, deck) {
  const row = cards.map((id) => deck.find((card) => card.id === id));
  if (row.length && row.every((card) => card?.kind === "trade")) return { tiles: [], trade: row[0], warnings: [] };
  const gaps = warnings.flatMap(({ at }) => at ?? []);
  for (const gap of gaps.sort((a, b) => b - a)) row.splice(gap, 0, undefined);
  const tiles = row.filter((card) => card?.kind !== "trade").map(tileOf);
  return { tiles, warnings: tiles.length < row.length ? [...warnings, NO_TRADES] : warnings };
}

/** @param {CardView | undefined} card @returns {Tile} */
function tileOf(card) {
  return card ? { id: card.id, letter: card.letter, color: card.color, wild: card.kind === "wild" } : {};
}

/** Returns the tile as a move names it. @param {Tile} tile */
export function cardText({ id, letter, color, wild }) {
  if (wild) return `${id ?? "*"}:${letter}`;
  return id ?? (color ? `${letter}:${color}` : letter);
}

/** Returns the tile as a screen reader says it. @param {Tile} tile */
export function tileName({ letter, color, wild }) {
  if (wild) return `wild ${letter ?? ""}`.trim();
  return letter ? `${color ?? ""} ${letter}`.trim() : "a missing card";
}

/** @param {Tile} tile @param {Attributes} attributes */
export function drawTile({ letter, color, wild }, tag = "span", attributes = {}) {
  return h(`${tag}.tile`, { "data-color": wild ? "wild" : color, translate: "no", ...attributes },
    h("span.letter", null, letter ?? "?"),
    wild ? h("small", null, "wild") : color && glyph());
}

/** Returns a word that fills the width. @param {Tile[]} tiles @param {Tile} [current] One to point at. */
export function drawTiles(tiles, current) {
  const drawn = tiles.map((tile) => drawTile(tile, "span", { "data-current": tile === current }));
  return wordRow(drawn, { role: "img", "aria-label": tiles.map(tileName).join(", ") });
}

/** Returns drawn tiles in even rows that fill the width. @param {HTMLElement[]} drawn @param {Attributes} attributes */
export function wordRow(drawn, attributes) {
  const row = h("div.tiles.whole-word", { translate: "no", ...attributes }, drawn);
  const rows = Math.max(1, Math.ceil(drawn.length / MOST_ACROSS));
  row.style.setProperty("--across", String(Math.max(1, Math.ceil(drawn.length / rows))));
  row.style.setProperty("--rows", String(rows));
  return row;
}

/** Returns a Give and Take card. @param {CardView} card */
export const drawTrade = (card) => h("div.trade-card", null, icon("swap"), card.name);

/** Returns typed text as letters that cards have, or the reason why not. @param {string} text @param {number} longest */
export function readTyped(text, longest) {
  const letters = text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").trim().toUpperCase();
  const unspellable = UNSPELLABLE.find(([pattern]) => pattern.test(letters))?.[1];
  const tooLong = letters.length > longest ? `A word has ${longest} letters at most.` : "";
  return { letters: [...letters], trouble: unspellable ?? tooLong };
}
