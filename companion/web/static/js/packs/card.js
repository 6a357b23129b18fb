// A RUMBLE card drawn in the page, laid out like the printed one, so that it can follow every key.

import { glyph, h } from "../dom.js";
import { drawTile } from "../gumball/tiles.js";

/**
 * @typedef {object} Looks
 * @property {string} title
 * @property {string | null} picture Its address.
 * @property {string} combo
 * @property {string} text
 * @property {string | null} color None for a rainbow.
 * @property {string | null} rival
 */

export const COLORS = ["red", "green", "blue", "yellow"];

/** @param {import("../app.js").App} app @param {string} art @param {string | null} color */
export const pictureOf = (app, art, color) => app.file(`art/figures/${color ? `${color}/` : ""}${art}.svg`);

/** Shrinks an element's type once there are more letters than fit. @param {HTMLElement} element @param {number} fit */
function fitted(element, fit, lines = 1) {
  const text = element.textContent ?? "";
  const share = Math.min(1, fit / (text.length || 1), (lines / text.split("\n").length) ** 2);
  element.style.setProperty("--fit", String(lines > 1 ? Math.sqrt(share) : share));
  return element;
}

/** Returns a name's initials, as a printed card without a picture has them. @param {string} name */
function initials(name) {
  const words = name.trim().split(/\s+/).map((word) => [...word]);
  return words.length > 1 ? words.slice(0, 3).map(([first]) => first).join("").toUpperCase() : words[0].slice(0, 3).join("");
}

/** @param {Looks} looks */
export function drawCard({ title, picture, combo, text, color, rival }) {
  const label = `${color ?? "Rainbow"} ${title}. ${rival ? `Rival: ${rival}. ` : ""}${combo}: ${text}`;
  return h("div.own-card", { role: "img", "aria-label": label, "data-color": color },
    h("span.ground"),
    h("span.index", { "data-color": color }, color ? glyph() : COLORS.map((quarter) => h("span", { "data-color": quarter }, glyph()))),
    h("span.thumb", null, picture ? h("img", { src: picture, alt: "" }) : initials(title)),
    h("span.hue", null, color ?? "rainbow"),
    rival && fitted(h("span.rival", null, `Rival: ${rival}`), 17),
    picture ? h("img.art", { src: picture, alt: "" }) : h("span.art.frame", null, "Draw me!"),
    fitted(h("span.name", null, title), 11),
    fitted(h("span.combo", null, combo), 18),
    fitted(h("span.words", null, text), 62, 3),
    h("span.code"), h("span.code"));
}

/** @param {Record<string, string>} letters By colour. @param {number} wilds */
export function drawLetters(letters, wilds) {
  const row = (/** @type {string} */ typed) => [...typed.toUpperCase().replace(/[^A-Z]/g, "")];
  return h("div.tiles", null,
    Object.entries(letters).map(([color, typed]) => row(typed).map((letter) => drawTile({ letter, color }))),
    Array.from({ length: Math.min(wilds, 99) }, () => drawTile({ wild: true })));
}
