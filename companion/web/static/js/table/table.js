// One table as this phone knows it. It draws nothing: the parts of a screen listen to it.

import { asTrouble } from "../api.js";
import { draft } from "../last-time.js";
import { Connection, isMove, requestId } from "./connection.js";

/** @import {Trouble} from "../api.js" */
/** @import {App} from "../app.js" */
/** @import {DeckView, Entry, State} from "../views.js" */
/** @import {Move, Tap} from "./connection.js" */

/**
 * @template {State} S
 * @typedef {object} Change
 * @property {S} before
 * @property {Entry[]} moves The new entries, less look-ups and the camera's notes.
 * @property {boolean} mine Whether the newest came from this phone.
 * @property {boolean} away Whether it is old news, since this phone slept or was cut off.
 */

/**
 * @template {State} S
 * @typedef {object} Events
 * @property {Change<S>} change Any new state.
 * @property {Change<S>} move A new state with at least one move.
 * @property {boolean} sending
 * @property {{text: string, lasting: boolean}} notice
 * @property {string} trouble What is wrong with the connection, or "".
 */

const WENT_BACK = "The saved game has gone back to an earlier move. Check the counts.";
const BESIDE_PLAY = [
  "fix", "count", "finish", "call", "drew", "forget", "house_words", "rename", "join", "leave", "reorder", "starting_hand", "young",
];

/** The table of a page at "t/<id>" or below it. @param {App} app @returns {Promise<Table<any>>} */
export async function openTable(app) {
  const path = `api/tables/${app.path.split("/")[1]}`;
  const [state, deck] = await Promise.all([app.api.get(path), app.api.get(`${path}/deck`)]);
  const table = new Table(app, state, deck);
  table.connection.poll();
  return table;
}

/** @template {State} [S=State] */
export class Table {
  #events = new EventTarget();
  #notice = "";
  sending = false;
  /** Offered when the referee refuses a move, if the screen sets it. @type {(() => void) | null} */
  fix = null;

  /** @param {App} app @param {S} state @param {DeckView} deck */
  constructor(app, state, deck) {
    this.app = app;
    this.deck = deck;
    /** @type {Connection<S>} */
    this.connection = new Connection(app, state,
      (before, away) => this.#changed(before, away), (text) => this.#emit("trouble", text));
  }

  get state() {
    return this.connection.state;
  }

  /** @param {number | null} seat */
  name(seat) {
    return seat == null ? "" : this.state.players[seat];
  }

  /** @param {string} id */
  card(id) {
    return this.deck.cards.find((card) => card.id === id);
  }

  /** @param {number} version */
  movesSince(version) {
    return this.state.log.filter((entry) => entry.version > version && isMove(entry));
  }

  /** Those that took a turn or gave one back, as a new name or a noted colour does not. @param {number} version */
  playsSince(version) {
    return this.movesSince(version).filter(({ kind }) => !BESIDE_PLAY.includes(kind));
  }

  /**
   * @template {keyof Events<State>} Name
   * @param {Name} name @param {(detail: Events<S>[Name]) => void} listener @param {AbortSignal} signal
   */
  on(name, listener, signal = this.app.signal) {
    this.#events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** Draws now, and after every change. @param {(state: S) => void} draw @param {AbortSignal} [signal] */
  show(draw, signal) {
    draw(this.state);
    this.on("change", () => draw(this.state), signal);
  }

  /**
   * Draws now, and whenever what `pick` returns has changed, so that other news leaves a half-made answer or the focus alone.
   * @template T
   * @param {(state: S) => T} pick @param {(picked: T) => void} draw @param {AbortSignal} [signal]
   */
  showPart(pick, draw, signal) {
    /** @type {string | null} */
    let shown = null;
    this.show((state) => {
      const picked = pick(state);
      if (JSON.stringify(picked) === shown) return;
      shown = JSON.stringify(picked);
      draw(picked);
    }, signal);
  }

  /**
   * A lasting notice stays until it is tapped or this phone sends a move. Returns a function that withdraws it sooner.
   * @param {string} text
   */
  notify(text, { lasting = false } = {}) {
    this.#notice = text;
    this.#emit("notice", { text, lasting });
    return () => {
      if (this.#notice === text) this.#emit("notice", { text: "", lasting: false });
    };
  }

  /** Tells the player that another phone logged the turn first. */
  sayBeaten() {
    this.notify(`Your tap was not counted. Just logged: ${this.movesSince(0).at(-1)?.text}`);
  }

  /** Logs a move, and resolves to whether it counted. If it did not, the player is told why. @param {Move} move */
  async send(move) {
    if (this.sending) {
      this.notify("Still sending your last tap. This one was not counted.", { lasting: true });
      return false;
    }
    return this.#deliver({ version: this.state.version, request_id: requestId(), move });
  }

  /** Sends again a tap that was still waiting when this page was reloaded or left. */
  resumeWaitingTap() {
    const waiting = draft(`waiting-${this.state.id}`);
    if (waiting) this.#deliver(JSON.parse(waiting));
  }

  /** @param {Tap} tap */
  async #deliver(tap) {
    draft(`waiting-${this.state.id}`, JSON.stringify(tap));
    let endDoubt = () => {};
    const onDoubt = (/** @type {Trouble} */ trouble) => {
      const message = `${trouble.message} There is no need to tap again: this phone keeps trying, and will tell you.`;
      endDoubt = this.app.sheets.offer("Your tap may not have counted", message, [["OK"]]).close;
    };
    this.notify("");
    this.#emit("sending", (this.sending = true));
    const trouble = await this.connection.send(tap, onDoubt).then(() => null, asTrouble);
    draft(`waiting-${this.state.id}`, "");
    endDoubt();
    this.#emit("sending", (this.sending = false));
    if (trouble) this.#explain(trouble, tap);
    return !trouble;
  }

  /** @param {Trouble} trouble @param {Tap} tap */
  #explain({ status, message }, { move, version }) {
    if (status === 409) return this.movesSince(version).length ? this.sayBeaten() : this.notify(message, { lasting: true });
    /** @type {import("../ui/sheets.js").Choice[]} */
    const ways = this.fix && status === 422 && !BESIDE_PLAY.includes(move.type) ? [["Fix table", this.fix]] : [];
    this.app.sheets.offer("Not so fast", message, [["OK"], ...ways]);
  }

  /** @param {S} before @param {boolean} away */
  #changed(before, away) {
    const moves = this.movesSince(before.version);
    const mine = moves.slice(-1).some((entry) => this.connection.isMine(entry));
    const change = { before, moves, mine, away: away && !mine };
    if (moves.length) {
      const interrupted = moves.some(({ kind }) => kind !== "rename") && this.app.sheets.closeThoseAboutThisTurn();
      if (interrupted && !mine && !this.sending) this.sayBeaten();
      this.#emit("move", change);
    }
    if (this.state.version < before.version) this.notify(WENT_BACK, { lasting: true });
    this.#emit("change", change);
  }

  /** @template {keyof Events<State>} Name @param {Name} name @param {Events<S>[Name]} detail */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
