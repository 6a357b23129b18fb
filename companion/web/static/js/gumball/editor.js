// The word before it is played. It only ever shows what was read or typed: nothing here may hint at the verdict.

import { button, colorButton, fill, h, icon, keepingFocus, warning } from "../dom.js";
import { form } from "../ui/fields.js";
import { drawTile, readTyped, spelling, tileName } from "./tiles.js";

/** @import {Reading} from "../scan/picture.js" */
/** @import {Tile} from "./tiles.js" */

/**
 * @typedef {object} Options
 * @property {string} title
 * @property {string} label Of the button that ends the editing.
 * @property {string[]} colors
 * @property {number} longest
 * @property {(tiles: Tile[]) => void} onDone
 * @property {(tiles: Tile[]) => void} [onChange]
 * @property {Tile[]} [tiles]
 * @property {Reading["warnings"]} [warnings]
 * @property {() => void} [onRetake] The editor stays open meanwhile. Without this, the word is typed.
 */

export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * On a phone, Done is how a player gets at the colours, so it must not play the word.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function doneOnlyHidesTheKeyboard(event) {
  if (event.key !== "Enter" || !matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.target.blur();
}

export class Editor {
  /** The tile being fixed. @type {number | null} */
  #at = null;
  #trouble = "";
  #held = false;

  /** @param {import("../app.js").App} app @param {Options} options */
  constructor(app, options) {
    const { title, label, tiles = [], warnings = [], onDone, onRetake } = options;
    this.app = app;
    this.options = options;
    this.tiles = tiles;
    this.scanned = [...tiles];
    this.doubts = warnings.map((each) => ({ at: each.at, note: warning(each.message) }));
    this.notes = h("div.stack", { role: "alert" }, this.doubts.map(({ note }) => note));
    this.row = h("div.tiles", { role: "group", "aria-label": "The word’s cards" });
    this.tools = h("div.stack");
    this.done = h("button.primary.big.wide", null, label);
    this.input = onRetake ? null : h("input.word", {
      autocomplete: "off", autocorrect: "off", autocapitalize: "characters", spellcheck: "false",
      enterkeyhint: "done", "aria-label": "The word", onkeydown: doneOnlyHidesTheKeyboard,
      oninput: ({ target }) => this.#typed(target.value),
    });
    this.sheet = app.sheets.open(title, form(() => onDone(this.tiles),
      this.notes, this.input, this.row, this.tools,
      h("div.pinned.row", null, onRetake && button("Retake", onRetake, ".big"), this.done),
    ));
    this.#edited(this.#firstBlank());
    this.input?.focus();
  }

  /**
   * Shows a warning, and holds the button back for long enough to see it.
   * @param {string} message @param {number} milliseconds
   */
  interrupt(message, milliseconds) {
    this.notes.prepend(warning(message));
    this.#held = this.done.disabled = true;
    this.app.after(milliseconds, () => {
      this.#held = false;
      this.#render();
    });
  }

  #firstBlank() {
    const at = this.tiles.findIndex(({ letter }) => !letter);
    return at < 0 ? null : at;
  }

  /**
   * Letters that stay keep their colours, whether the change was at the start, the end or in between.
   * @param {string} text
   */
  #typed(text) {
    const { letters, trouble } = readTyped(text, this.options.longest);
    this.#trouble = trouble;
    if (!trouble) {
      const old = this.tiles;
      let same = 0;
      while (same < letters.length && old[same]?.letter === letters[same]) same++;
      this.tiles = letters.map((letter, at) => {
        const fromEnd = at + old.length - letters.length;
        const kept = at < same ? old[at] : fromEnd >= same ? old[fromEnd] : null;
        return kept?.letter === letter ? kept : { letter };
      });
    }
    this.#at = null;
    this.#render();
  }

  /** @param {number | null} at */
  #edited(at) {
    this.#at = at;
    this.#trouble = "";
    if (this.input) this.input.value = spelling(this.tiles);
    // A gap is mended once it is filled or removed. Any other doubt is, once the player has changed which cards are where.
    const unfilled = this.tiles.some(({ letter, wild }) => !letter && !wild);
    const places = (/** @type {Tile[]} */ tiles) => tiles.map(({ id }) => id).join();
    const untouched = places(this.tiles) === places(this.scanned);
    for (const { at: gap, note } of this.doubts) note.hidden = !unfilled && (gap != null || !untouched);
    this.#render();
  }

  #render() {
    this.options.onChange?.(this.tiles);
    this.done.disabled = this.#held || Boolean(this.#trouble) || !this.tiles.length || this.#firstBlank() != null;
    keepingFocus(this.sheet.body, () => {
      fill(this.row, this.tiles.map((tile, at) => drawTile(tile, "button", {
        type: "button", "data-key": `tile-${at}`, "aria-pressed": at === this.#at,
        "aria-label": `Card ${at + 1}: ${tileName(tile)}`,
        onclick: () => this.#edited(at === this.#at ? this.#firstBlank() : at),
      }))).classList.toggle("two-rows", this.tiles.length >= 8 && this.tiles.length <= 10);
      if (this.#trouble) fill(this.tools, warning(this.#trouble));
      else fill(this.tools, this.#at == null ? this.#restingTools() : this.#tileTools(this.#at));
    }, this.done);
  }

  #restingTools() {
    /** @param {string} label @param {number} at */
    const add = (label, at) => button([icon("plus"), label], () => this.#insert(at), ".small");
    const ends = !this.input && h("div.row", null, add("Add at the start", 0), add("Add at the end", this.tiles.length));
    if (!this.tiles.length) return ends;
    const plain = this.tiles.findIndex(({ color, wild }) => !color && !wild);
    if (plain < 0) return [h("p.hint", null, "Tap a card to fix it."), ends];
    const hint = `For a boost, tap each card’s colour. Next: ${this.tiles[plain].letter}.`;
    return [h("p.hint", null, hint), this.#colors(plain), ends];
  }

  /** @param {number} at */
  #tileTools(at) {
    const tile = this.tiles[at];
    /** @param {string} label @param {string} picture @param {() => void} onclick */
    const tool = (label, picture, onclick, disabled = false) =>
      h("button.swatch", { type: "button", "data-key": label, onclick, disabled }, icon(picture), h("small", null, label));
    const question = tile.wild ? "Which letter is the wild?" : "Which letter is missing? If none is, tap Remove.";
    return [
      h("p.hint", { role: "status" }, tile.letter ? "Fix this card." : question),
      h("div.swatches", null,
        tool("Left", "left", () => this.#move(at, -1), at === 0),
        tool("Right", "right", () => this.#move(at, 1), at === this.tiles.length - 1),
        tool("Add before", "plus", () => this.#insert(at)),
        tool("Add after", "plus", () => this.#insert(at + 1)),
        tool("Remove", "bin", () => this.#remove(at))),
      tile.letter && this.#colors(at),
      h("div.keys", { role: "group", "aria-label": "Letters" }, ALPHABET.map((letter) =>
        h("button", { type: "button", "data-key": letter, onclick: () => this.#name(at, letter) }, letter))),
    ];
  }

  /** @param {number} at */
  #colors(at) {
    const paint = (/** @type {Tile} */ change) => () => {
      this.tiles[at] = { letter: this.tiles[at].letter, ...change };
      this.#edited(this.#firstBlank());
    };
    return h("div.swatches", { role: "group", "aria-label": "Colours" },
      this.options.colors.map((color) => colorButton(color, paint({ color }))),
      h("button.swatch", { type: "button", "data-color": "wild", "data-key": "wild", onclick: paint({ wild: true }) },
        h("small", null, "Wild")));
  }

  /**
   * A wild stays the card it is. Any other card with a new letter is no longer the one that was scanned.
   * @param {number} at @param {string} letter
   */
  #name(at, letter) {
    const tile = this.tiles[at];
    this.tiles[at] = tile.wild || tile.letter === letter ? { ...tile, letter } : { letter, color: tile.color };
    this.#edited(this.#firstBlank());
  }

  /** @param {number} at @param {number} by */
  #move(at, by) {
    [this.tiles[at], this.tiles[at + by]] = [this.tiles[at + by], this.tiles[at]];
    this.#edited(at + by);
  }

  /** @param {number} at */
  #insert(at) {
    this.tiles.splice(at, 0, {});
    this.#edited(at);
  }

  /** @param {number} at */
  #remove(at) {
    this.tiles.splice(at, 1);
    this.#edited(this.#firstBlank());
  }
}
