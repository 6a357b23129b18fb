// RUMBLE cards as pictures and in words.

import { glyph, h } from "../dom.js";

/** @import {App} from "../app.js" */
/** @import {RumblerView} from "../views.js" */

/** @typedef {import("../table/table.js").Table<import("../views.js").RumbleState>} Table */
/** @typedef {{rumbler: string, color?: string | null, id?: string | null}} Face */

/** @param {Table} table @param {string} name */
export function rumblerNamed({ deck }, name) {
  const found = deck.rumblers.find((rumbler) => rumbler.name === name);
  if (!found) throw new Error(`This table’s deck has no ${name}.`);
  return found;
}

/** As a move names it. @param {Face} face */
export const faceName = ({ rumbler, color }) => (color ? `${color} ${rumbler}` : rumbler);

/** @param {Table} table @param {Face} face */
export const faceTitle = (table, { rumbler, color }) => faceName({ rumbler: rumblerNamed(table, rumbler).title, color });

/**
 * A family's rumbler whose picture is missing gets its initials.
 * @param {App} app @param {"portrait" | "figure"} crop @param {RumblerView} rumbler @param {string | null} [color]
 */
export function picture(app, crop, { art, name, title }, color) {
  const path = `art/${crop}s/${color ? `${color}/` : ""}${art ?? "undrawn"}.svg`;
  return h(`img.${crop}`, { src: app.file(art === name ? path : `${path}?name=${encodeURIComponent(title)}`), alt: "" });
}

/** @param {App} app @param {RumblerView} rumbler @param {string | null} [color] */
export const portrait = (app, rumbler, color) => picture(app, "portrait", rumbler, color);

/** @param {Table} table @param {Face} face */
export const figure = (table, { rumbler, color }) => picture(table.app, "figure", rumblerNamed(table, rumbler), color);

/** A small card: the portrait, on its colour, with that colour's glyph. @param {Table} table @param {Face} face */
export const drawFace = (table, face, label = faceTitle(table, face)) =>
  h("span.face", { ...(label && { role: "img", "aria-label": label }), "data-color": face.color },
    portrait(table.app, rumblerNamed(table, face.rumbler), face.color), face.color && glyph());

/** The top of the pile, as far as it is known. A rainbow wears the colour that was called. @param {Table} table */
export const topFace = ({ state: { top_face: top, color } }) => top && { ...top, color: top.color ?? color };
