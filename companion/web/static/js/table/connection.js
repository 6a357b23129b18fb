// Keeps this phone's copy of the table fresh, and sends its moves.

import { Trouble, asTrouble } from "../api.js";

/** @import {App} from "../app.js" */
/** @import {Entry, State} from "../views.js" */

/** @typedef {{type: string} & Record<string, unknown>} Move */
/** @typedef {{version: number, request_id: string, move: Move}} Tap */

const POLL_EVERY = 600;
const TRIES_BEFORE_DOUBT = 3;
const NEVER_ARRIVED = "Your last tap did not arrive, so it was not counted.";

// crypto.randomUUID is missing on plain HTTP.
export const requestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** A look-up and a note of the camera's are in the log, but are not moves. @param {Entry} entry */
export const isMove = (entry) => entry.kind !== "lookup" && !entry.aside;

/** @template {State} S */
export class Connection {
  /** @type {string | null} */
  #etag = null;
  #failures = 0;
  #away = false;
  /** For each move that this phone sent, what to call when the log shows it. @type {Map<string, () => void>} */
  #sent = new Map();

  /**
   * @param {App} app @param {S} state
   * @param {(before: S, away: boolean) => void} onState `away` means that the news is stale: this phone slept or was cut off.
   * @param {(message: string) => void} onTrouble Gets "" once all is well.
   */
  constructor(app, state, onState, onTrouble) {
    this.app = app;
    this.state = state;
    this.onState = onState;
    this.onTrouble = onTrouble;
    this.path = `api/tables/${state.id}`;
  }

  async poll() {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#away = true;
      else this.refresh();
    }, { signal: this.app.signal });
    for (;;) {
      await this.app.pause(POLL_EVERY);
      if (!document.hidden) await this.refresh();
    }
  }

  /** Resolves to whether the referee answered. */
  async refresh() {
    const known = this.state;
    try {
      const { body, headers } = await this.app.api.call(this.path, {
        headers: this.#etag ? { "If-None-Match": this.#etag } : {},
        patience: 2500,
      });
      if (body) {
        // An answer that nothing overtook is the referee's last word, even if its database was put back to an older move.
        const last = known === this.state;
        this.#etag = last ? headers.get("ETag") : null;
        this.take(body, last);
      }
    } catch (error) {
      const trouble = asTrouble(error);
      // One lost poll is ordinary on Wi-Fi.
      if (trouble.status === 0 && ++this.#failures < 2) return false;
      this.#away = true;
      this.onTrouble(trouble.status ? trouble.message : `No connection${this.app.laptop ? " to the laptop" : ""}. Trying again…`);
      return false;
    }
    this.#failures = 0;
    this.#away = document.hidden;
    this.onTrouble("");
    return true;
  }

  /** @param {Entry} entry */
  isMine(entry) {
    return this.#sent.has(entry.request_id ?? "");
  }

  /**
   * Settles only once the move's fate is known, from its answer or from the log. Every try carries the same request id,
   * so a move whose answer was lost still applies once.
   * @param {Tap} sent @param {(trouble: Trouble) => void} onDoubt Called if that is taking long.
   */
  async send(sent, onDoubt) {
    let settled = false;
    const logged = new Promise((resolve) => this.#sent.set(sent.request_id, () => resolve(null)));
    const post = async () => {
      for (let tried = 1, slept = false; !settled; tried++) {
        // A phone that wakes up later must not replay the tap, only learn what became of it.
        slept ||= tried > 1 && document.hidden;
        if (slept) {
          if (!document.hidden && (await this.refresh())) throw new Trouble(409, NEVER_ARRIVED);
        } else {
          try {
            return this.take(await this.app.api.post(`${this.path}/moves`, sent));
          } catch (error) {
            const trouble = asTrouble(error);
            if (trouble.status === 409 && (await this.refresh()) && this.#stillApplies(sent)) {
              sent = { ...sent, version: this.state.version };
              continue;
            }
            if (trouble.status !== 0) throw trouble;
            if (tried === TRIES_BEFORE_DOUBT && !settled) onDoubt(trouble);
          }
        }
        await this.app.pause(POLL_EVERY);
      }
    };
    try {
      await Promise.race([logged, post()]);
    } finally {
      settled = true;
    }
  }

  /** Whether the table has moved on since a tap, but only in ways that leave its meaning alone. @param {Tap} tap */
  #stillApplies({ version, move }) {
    const since = this.state.log.filter((entry) => entry.version > version);
    /** @param {Entry} entry */
    const isHarmless = (entry) => {
      if (!isMove(entry)) return true;
      if (move.type === "count") return entry.kind !== "rematch" && !entry.changes[Number(move.seat)];
      return entry.kind === "rename" && move.type !== "undo";
    };
    return since[0]?.version === version + 1 && since.every(isHarmless);
  }

  /** Takes a state, however it came. @param {S} state */
  take(state, last = false) {
    const before = this.state;
    const newer = state.version - before.version || (state.watching?.at ?? 0) - (before.watching?.at ?? 0);
    if (last ? JSON.stringify(state) === JSON.stringify(before) : newer <= 0) return;
    this.state = state;
    for (const entry of state.log) this.#sent.get(entry.request_id ?? "")?.();
    this.onState(before, this.#away);
  }
}
