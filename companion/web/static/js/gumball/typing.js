// The sheet in which a word is typed. It shows only what was typed: nothing here may hint at the verdict.

import { colorButton, fill, h, keepingFocus, warning } from "../dom.js";
import { form } from "../ui/fields.js";
import { drawTile, readTyped, spelling, tileName, wordRow } from "./tiles.js";

/** @import {Table} from "./screen.js" */
/** @import {Tile} from "./tiles.js" */

export class Typing {
  #table;
  #onChange;
  #trouble = "";
  /** The tile that was tapped, to be given another colour. @type {number | null} */
  #tapped = null;
  #cards = h("div.stack");
  #play = h("button.primary.big", null, "Play it!");

  /**
   * @param {Table} table @param {Tile[]} tiles To start from.
   * @param {{onChange: (tiles: Tile[]) => void, onPlay: (tiles: Tile[]) => void}} listeners
   */
  constructor(table, tiles, { onChange, onPlay }) {
    this.#table = table;
    this.#onChange = onChange;
    this.tiles = tiles;
    const input = h("input.word", {
      value: spelling(tiles),
      "aria-label": "The word",
      translate: "no",
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "done",
      onkeydown: doneOnlyHidesTheKeyboard,
      oninput: ({ target }) => this.#typed(target.value),
    });
    const content = form(() => onPlay(this.tiles), input, this.#cards, h("div.pinned", null, this.#play));
    this.sheet = table.app.sheets.open(`${table.name(table.state.turn)}’s word`, content, { aboutThisTurn: true });
    this.#draw();
    input.focus();
  }

  /** @param {string} text */
  #typed(text) {
    const { letters, trouble } = readTyped(text, this.#table.state.longest_word);
    this.#trouble = trouble;
    if (!trouble) this.tiles = respell(this.tiles, letters);
    this.#tapped = null;
    this.#draw();
  }

  /** @param {number} index @param {Tile} paint */
  #paint(index, paint) {
    this.tiles = this.tiles.map((tile, at) => (at === index ? { letter: tile.letter, ...paint } : tile));
    this.#tapped = null;
    this.#draw();
  }

  #draw() {
    this.#onChange(this.tiles);
    this.#play.disabled = Boolean(this.#trouble) || !this.tiles.length;
    const next = this.#tapped ?? this.tiles.findIndex(({ color, wild }) => !color && !wild);
    const tiles = this.tiles.map((tile, index) => drawTile(tile, "button", {
      type: "button",
      "data-key": `tile-${index}`,
      "data-current": index === next,
      "aria-label": `Card ${index + 1}: ${tileName(tile)}`,
      onclick: () => {
        this.#tapped = index;
        this.#draw();
      },
    }));
    const row = wordRow(tiles, { role: "group", "aria-label": "The word’s cards" });
    const below = this.#trouble ? warning(this.#trouble) : next >= 0 && this.#colors(next);
    keepingFocus(this.#cards, () => fill(this.#cards, row, below), this.#play);
  }

  /** @param {number} index */
  #colors(index) {
    const swatches = this.#table.deck.colors.map((color) => colorButton(color, () => this.#paint(index, { color })));
    const onclick = () => this.#paint(index, { wild: true });
    const wild = h("button.swatch", { type: "button", "data-color": "wild", "data-key": "wild", onclick }, h("small", null, "Wild"));
    return [
      h("p.hint", null, "For a boost, tap each card’s colour."),
      h("div.swatches", { role: "group", "aria-label": `Colour of card ${index + 1}` }, swatches, wild),
    ];
  }
}

/**
 * Returns tiles for these letters. Those that stay keep their cards, wherever in the word the change was.
 * @param {Tile[]} old @param {string[]} letters
 */
function respell(old, letters) {
  let sameAtStart = 0;
  while (sameAtStart < letters.length && old[sameAtStart]?.letter === letters[sameAtStart]) sameAtStart++;
  return letters.map((letter, index) => {
    if (index < sameAtStart) return old[index];
    const fromEnd = index + old.length - letters.length;
    const stays = fromEnd >= sameAtStart && old[fromEnd].letter === letter;
    return stays ? old[fromEnd] : { letter };
  });
}

/**
 * Keeps a phone's Done key from playing the word, since it is how a player gets at the colours.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function doneOnlyHidesTheKeyboard(event) {
  if (event.key !== "Enter" || !matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.target.blur();
}
