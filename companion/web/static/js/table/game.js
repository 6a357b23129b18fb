// What a game adds to the screen of its table, besides its markup in templates/games/.

/** @import {Child} from "../dom.js" */
/** @import {Entry} from "../views.js" */
/** @import {Move} from "./connection.js" */
/** @import {Table} from "./table.js" */

/**
 * @typedef {object} Moment
 * @property {import("../ui/sound.js").Tune} sound
 * @property {string} [say] Spoken aloud.
 * @property {string} [shout] Shown large for a moment, over `art`.
 * @property {Child} [art]
 * @property {string[]} [colors] Of the confetti.
 */

/** @typedef {{icon: string, label: string, move: Move}} Correction */

/**
 * @typedef {object} Game
 * @property {(page: HTMLElement) => void} mount Wires up its buttons.
 * @property {(entry: Entry) => Child} news The picture of a move, less its orders. With none, the move is told in words.
 * @property {(entry: Entry) => Moment | null} moment
 * @property {(seat: number) => Correction[]} [corrections] What else a seat's sheet can put right.
 */

/** @param {Table<any>} table @returns {Promise<Game>} */
export const gameOf = async (table) => (await import(`../${table.state.game}/screen.js`)).game(table);
