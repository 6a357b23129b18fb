// What a game adds to the screens of its table.

/** @import {Child} from "../dom.js" */
/** @import {Entry} from "../views.js" */
/** @import {Table} from "./table.js" */

/** @typedef {Record<string, unknown>} Fields Some of a move's fields. */

/**
 * @typedef {object} Moment
 * @property {import("../ui/sound.js").Tune} sound
 * @property {string} [shout] Shown large for a moment, over `art`.
 * @property {Child} [art]
 * @property {string[]} [colors] Of the confetti.
 */

/**
 * @typedef {object} Game
 * @property {(page: HTMLElement) => void} mount Wires up its buttons.
 * @property {(entry: Entry) => {badge?: Child, art?: Child, more?: Child, bold?: string[]}} news
 *   Pictures for an entry of the log, and words to stress in its details.
 * @property {(entry: Entry) => Moment | null} moment
 * @property {() => Child} trophy
 * @property {() => string[]} tips How to log a turn, one for each of a first game's first turns.
 * @property {(state: any, turn: Fields, change: (turn: Fields) => void) => Child} missedFields More about a missed turn.
 * @property {"first" | "second"} [watch] How Watch is offered beside tapping. A game that no camera can follow has none.
 * @property {() => Child} [topCard]
 * @property {(seat: number, close: () => void) => Child} [drawKeys] Another way to put a watched seat's count right.
 * @property {(edits: Fields) => {above: Child, below: Child}} [fixFields] Its part of Fix, which writes to `edits`.
 */

/** @param {Table<any>} table @returns {Promise<Game>} */
export const gameOf = async (table) => (await import(`../${table.state.game}/screen.js`)).game(table);
