// Asks for the letters that a camera cannot know: a wild's, and that of a card it could not read.

import { button, fill, h } from "../dom.js";
import { drawTiles } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** @param {Tile[]} tiles */
export const firstBlank = (tiles) => tiles.find(({ letter }) => !letter);

/** @param {Tile} blank */
const questionFor = (blank) => (blank.wild ? "Which letter is the wild?" : "Which letter is missing?");

/**
 * Fills `element` with the word and the alphabet, for each blank in turn. Then `onNamed` gets the whole word.
 * @param {HTMLElement} element @param {Tile[]} tiles
 * @param {(question: string) => void} ask Shows the question. @param {(tiles: Tile[]) => void} onNamed
 */
export function nameBlanks(element, tiles, ask, onNamed) {
  const blank = firstBlank(tiles);
  if (!blank) return onNamed(tiles);

  /** @param {Tile[]} named */
  const goOn = (named) => nameBlanks(element, named, ask, onNamed);
  /** @param {string} letter */
  const name = (letter) => goOn(tiles.map((tile) => (tile === blank ? { ...tile, letter } : tile)));
  const keys = ALPHABET.map((letter) => h("button", { type: "button", "data-key": letter, onclick: () => name(letter) }, letter));
  ask(questionFor(blank));
  fill(element,
    drawTiles(tiles, blank),
    h("div.keys.alphabet", { role: "group", "aria-label": "Letters", translate: "no" }, keys),
    !blank.wild && button("No card is missing", () => goOn(tiles.filter((tile) => tile !== blank))));
}
