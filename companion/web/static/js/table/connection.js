// Keeps this phone's copy of the table fresh, and sends its moves.

import { asTrouble } from "../api.js";

/** @import {Trouble} from "../api.js" */
/** @import {App} from "../app.js" */
/** @import {State} from "../views.js" */

/** @typedef {{type: string} & Record<string, unknown>} Move */
/** @typedef {{version: number, request_id: string, move: Move}} Tap */

const POLL_EVERY = 600;
const TRIES_BEFORE_DOUBT = 3;

/** @template {State} S */
export class Connection {
  /** @type {string | null} */
  #etag = null;
  #failures = 0;
  #away = false;

  /**
   * @param {App} app @param {S} state
   * @param {(before: S, away: boolean) => void} onState `away` means that the news is old: this phone slept or was cut off.
   * @param {(message: string) => void} onTrouble Gets "" once all is well.
   */
  constructor(app, state, onState, onTrouble) {
    this.app = app;
    this.state = state;
    this.onState = onState;
    this.onTrouble = onTrouble;
    this.path = `api/tables/${state.id}`;
  }

  /** Asks for news until the page is left. */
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

  /** Asks for news once. */
  async refresh() {
    const known = this.state;
    try {
      const { body, headers } = await this.app.api.call(this.path, {
        headers: this.#etag ? { "If-None-Match": this.#etag } : {},
        patience: 2500,
      });
      if (body) {
        // An answer that nothing overtook is the referee's last word, even if its database was put back to an older move.
        const isLastWord = known === this.state;
        this.#etag = isLastWord ? headers.get("ETag") : null;
        this.take(body, isLastWord);
      }
    } catch (error) {
      this.#failed(asTrouble(error));
      return;
    }
    this.#failures = 0;
    this.#away = document.hidden;
    this.onTrouble("");
  }

  /** @param {Trouble} trouble */
  #failed({ status, message }) {
    this.#failures += 1;
    if (status === 0 && this.#failures === 1) return; // one lost poll is ordinary on Wi-Fi
    this.#away = true;
    const silence = this.app.laptop ? "No connection to the laptop. Trying again…" : "No connection. Trying again…";
    this.onTrouble(status ? message : silence);
  }

  /**
   * Sends a tap until the referee has logged it, or throws its refusal.
   * Every try carries the same request id, so a move whose answer was lost still applies once.
   * @param {Tap} tap @param {(trouble: Trouble) => void} onDoubt Called if that is taking long.
   */
  async send(tap, onDoubt) {
    const isLogged = () => this.state.log.some((entry) => entry.request_id === tap.request_id);
    for (let tries = 1; !isLogged(); tries++) {
      try {
        return this.take(await this.app.api.post(`${this.path}/moves`, tap));
      } catch (error) {
        const trouble = asTrouble(error);
        if (trouble.status === 409) await this.refresh();
        if (trouble.status !== 0) throw trouble;
        if (tries === TRIES_BEFORE_DOUBT) onDoubt(trouble);
      }
      await this.app.pause(POLL_EVERY);
    }
  }

  /** Takes a state, however it came, unless a newer one is here already. @param {S} state */
  take(state, isLastWord = false) {
    const before = this.state;
    const isNews = isLastWord ? JSON.stringify(state) !== JSON.stringify(before) : isNewer(state, before);
    if (!isNews) return;
    this.state = state;
    this.onState(before, this.#away);
  }
}

/** @param {State} state @param {State} other */
function isNewer(state, other) {
  if (state.version !== other.version) return state.version > other.version;
  return (state.watching?.at ?? 0) > (other.watching?.at ?? 0);
}
