// Starts and stops this phone's watching. Only a tap takes the table over: a reload resumes it only if nobody else has.

import { asTrouble } from "../api.js";
import { goLive } from "../scan/go-live.js";
import { Eye } from "./eye.js";
import { Viewfinder } from "./viewfinder.js";
import { Watcher, keptName } from "./watcher.js";

/** @import {Table} from "../rumble/faces.js" */

const AFTER_THE_HOP = "watch"; // the fragment that carries a tap on Watch over to HTTPS
const TAP_FOR_SOUND = "Tap here for sound.";
const TAKEN_OVER = "Another phone is watching now, so this one has stopped.";

export class ThisPhone {
  #table;
  #onGlance;
  /** @type {Watcher | null} */
  #watcher = null;
  #withdrawTakenOver = () => {};

  /** @param {Table} table @param {() => void} onGlance Called after each glance. */
  constructor(table, onGlance) {
    this.#table = table;
    this.#onGlance = onGlance;
    this.eye = new Eye(table.app);
    this.viewfinder = new Viewfinder(table.app, this.eye);
    table.on("move", ({ moves }) => {
      if (moves.some(({ card, request_id: tapped }) => card && !tapped)) this.viewfinder.itWorks();
    });
    table.show(({ watching }) => {
      if (!watching?.on) this.#withdrawTakenOver();
    });
  }

  get watching() {
    return this.#watcher !== null;
  }

  get aiming() {
    return this.watching && this.viewfinder.wanted;
  }

  get seesThePile() {
    return this.watching && !this.aiming && !this.#watcher?.isCutOff;
  }

  /** Carries on after a reload, or after the hop to HTTPS. */
  resume() {
    const { app } = this.#table;
    const name = keptName(this.#table);
    if (app.fragment === AFTER_THE_HOP) {
      history.replaceState(history.state, "", app.link(app.path)); // or a restored tab would pass for a tap
      this.takeOver();
    } else if (name) {
      this.#watch(name);
    }
    if (this.watching && !app.prefs.isOn("mute")) this.#askForATap();
  }

  /** A page is silent until it has been tapped, and nobody touches a phone that is propped up. */
  #askForATap() {
    const withdraw = this.#table.notify(TAP_FOR_SOUND, { lasting: true });
    window.addEventListener("click", withdraw, { once: true, signal: this.#table.app.signal });
  }

  takeOver() {
    if (!isSecureContext) goLive(this.#table.app, AFTER_THE_HOP);
    else if (!this.watching) this.#watch();
  }

  /** Goes back to taps. A phone that never got a picture leaves another's watching alone. */
  async stop() {
    const table = this.#table;
    const watcher = this.#watcher;
    watcher?.stop();
    if (watcher && !(await watcher.tookTheTable())) return;
    try {
      table.connection.take(await table.app.api.post(`${table.connection.path}/watch`, {}, "DELETE"));
    } catch (error) {
      table.notify(asTrouble(error).message);
    }
  }

  /** @param {string} [name] */
  async #watch(name) {
    const table = this.#table;
    const watcher = new Watcher(table, this.eye, name);
    table.notify("");
    this.viewfinder.aim();
    this.#become(watcher, true);
    const ending = await watcher.run(() => this.#updateViewfinder(watcher));
    if (ending === "refused") await table.connection.refresh();
    const wasTakenOver = ending === "refused" && table.state.watching?.on;
    this.#become(null, !wasTakenOver);
    if (wasTakenOver) this.#withdrawTakenOver = table.notify(TAKEN_OVER, { lasting: true });
  }

  /** @param {Watcher | null} watcher @param {boolean} keepsScore */
  #become(watcher, keepsScore) {
    this.#watcher = watcher;
    this.#table.isCamera = this.watching;
    this.#table.keepScoreHere(keepsScore);
  }

  /** @param {Watcher} watcher */
  #updateViewfinder({ hasTheTable, refusal }) {
    this.viewfinder.update(hasTheTable ? this.#table.state.watching : null, refusal);
    this.#onGlance();
  }
}
