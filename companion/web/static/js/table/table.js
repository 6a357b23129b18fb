// One table as this phone knows it. It draws nothing: the parts of a screen listen to it.

import { asTrouble } from "../api.js";
import { draft } from "../last-time.js";
import { speak } from "../ui/speech.js";
import { Connection } from "./connection.js";

/** @import {Trouble} from "../api.js" */
/** @import {App} from "../app.js" */
/** @import {DeckView, Entry, State} from "../views.js" */
/** @import {Move, Tap} from "./connection.js" */

/**
 * @template {State} S
 * @typedef {object} Change
 * @property {S} before
 * @property {Entry[]} moves The new entries, less look-ups, hints and the camera's notes.
 * @property {boolean} mine Whether the newest came from this phone.
 * @property {boolean} away Whether it is old news, since this phone slept or was cut off.
 */

/**
 * @template {State} S
 * @typedef {object} Events
 * @property {Change<S>} change Any new state, or this phone taking over the score.
 * @property {Change<S>} move A new state with at least one move.
 * @property {boolean} sending
 * @property {{text: string, lasting: boolean}} notice
 * @property {string} trouble What is wrong with the connection, or "".
 */

const WENT_BACK = "The saved game has gone back to an earlier move. Check the counts.";
const STILL_SENDING = "Still sending your last tap. This one was not counted.";

// crypto.randomUUID is missing on plain HTTP.
export const randomName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A look-up, a hint and a note of the camera's are in the log, but are not moves. @param {Entry} entry */
const isMove = (entry) => !["lookup", "hint"].includes(entry.kind) && !entry.aside;

/** The start of every request id from this phone, by which it knows its own moves, even after a reload. @param {App} app */
function phoneName({ prefs }) {
  const name = prefs.get("phone") || randomName();
  prefs.set("phone", name);
  return `${name}.`;
}

/** Opens the table of a page at "t/<id>". @param {App} app @returns {Promise<Table<any>>} */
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
  #phone;
  /** Whether Keep score here was tapped since the last turn. */
  #claimed = false;
  sending = false;
  /** Whether this phone is watching, and so keeps score whoever tapped last. */
  isCamera = false;

  /** @param {App} app @param {S} state @param {DeckView} deck */
  constructor(app, state, deck) {
    this.app = app;
    this.deck = deck;
    this.#phone = phoneName(app);
    /** @type {Connection<S>} */
    this.connection = new Connection(app, state,
      (before, away) => this.#changed(before, away), (text) => this.#emit("trouble", text));
  }

  get state() {
    return this.connection.state;
  }

  /** Whether this phone has the buttons. They belong to the one that logged the last turn, and to all until one has. */
  get keepsScore() {
    const { last_turn: lastTurn, watching } = this.state;
    if (this.#claimed || this.isCamera || !this.app.laptop) return true;
    if (watching?.on) return false;
    return lastTurn?.request_id ? this.#isMine(lastTurn) : true;
  }

  /** Gives this phone the buttons until another logs a turn, or gives up that claim. It logs nothing itself. */
  keepScoreHere(claimed = true) {
    this.#claimed = claimed;
    this.#emit("change", { before: this.state, moves: [], mine: false, away: false });
  }

  /** @param {{request_id: string | null}} entry */
  #isMine(entry) {
    return Boolean(entry.request_id?.startsWith(this.#phone));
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
   * Shows a line under the stage, and returns a function that withdraws it.
   * A lasting one stays until it is tapped or this phone sends a move.
   * @param {string} text
   */
  notify(text, { lasting = false } = {}) {
    this.#notice = text;
    this.#emit("notice", { text, lasting });
    return () => {
      if (this.#notice === text) this.#emit("notice", { text: "", lasting: false });
    };
  }

  /**
   * Speaks, if this phone keeps score, so that two phones never echo each other.
   * @param {string} text @param {string} [ifLate] What is still worth saying if a newer call comes first.
   */
  say(text, ifLate) {
    if (this.keepsScore) speak(this.app, text, ifLate);
  }

  /** Logs a move, and resolves to whether it counted. If it did not, the player is told why. @param {Move} move */
  async send(move) {
    if (this.sending) {
      this.notify(STILL_SENDING, { lasting: true });
      return false;
    }
    return this.#deliver({ version: this.state.version, request_id: this.#phone + randomName(), move });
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
    this.#setSending(true);
    const trouble = await this.connection.send(tap, onDoubt).then(() => null, asTrouble);
    draft(`waiting-${this.state.id}`, "");
    endDoubt();
    this.#setSending(false);
    if (trouble) this.#explain(trouble);
    return !trouble;
  }

  /** @param {boolean} sending */
  #setSending(sending) {
    this.sending = sending;
    this.#emit("sending", sending);
  }

  /** @param {Trouble} trouble */
  #explain({ status, message }) {
    if (status === 409) this.#sayOvertaken();
    else this.app.sheets.offer("Not so fast", message, [["OK"]]);
  }

  #sayOvertaken() {
    this.notify("The game has moved on, so your tap was not counted.", { lasting: true });
  }

  /** @param {S} before @param {boolean} away */
  #changed(before, away) {
    const moves = this.movesSince(before.version);
    const mine = moves.slice(-1).some((entry) => this.#isMine(entry));
    const change = { before, moves, mine, away: away && !mine };
    const isNewTurn = this.state.last_turn?.version !== before.last_turn?.version;
    if (isNewTurn) this.#claimed = false;
    if (isNewTurn || mine) {
      const interrupted = this.app.sheets.closeThoseAboutThisTurn();
      if (interrupted && !mine) this.#sayOvertaken();
    }
    if (moves.length) this.#emit("move", change);
    if (this.state.version < before.version) this.notify(WENT_BACK, { lasting: true });
    this.#emit("change", change);
  }

  /** @template {keyof Events<State>} Name @param {Name} name @param {Events<S>[Name]} detail */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
