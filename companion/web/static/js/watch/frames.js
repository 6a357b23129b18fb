// Sends the frames that the gate lets through, one at a time and in order. They wait while the referee is out of reach.

import { asTrouble } from "../api.js";
import { Gate } from "./gate.js";

/** @import {Table} from "../table/table.js" */
/** @import {Answer} from "./gate.js" */
/** @import {Glance} from "./motion.js" */

const HEARTBEAT = 4000; // ms
const RETRY_AFTER = 600;
const WORTH_RETRYING = [0, 429, 503];

export class Frames {
  #table;
  #capture;
  /** A camera's name stands for an unbroken run of frames. */
  #run;
  /** The name that the referee knows this phone by. */
  #camera = "";
  #beatAt = 0;
  #busy = false;

  /** @param {Table} table @param {() => Promise<Blob | null>} capture takes the camera's present frame */
  constructor(table, capture) {
    this.#table = table;
    this.#capture = capture;
    this.#run = this.#newRun();
    // So that the other phones go back to taps when this one leaves.
    const leave = () => this.#camera && this.#call("", { method: "DELETE", keepalive: true }).catch(asTrouble);
    table.app.signal.addEventListener("abort", leave);
  }

  /** Cards may have gone by unseen. The referee knows that by the new name, and works out what it missed. */
  startOver() {
    this.#run = this.#newRun();
    this.#beatAt = 0; // another phone may have taken over meanwhile, and a new name would take the table back
  }

  lookAgain() {
    this.#run.gate.wake(performance.now());
  }

  /** @param {Glance} glance @param {number} now */
  see(glance, now) {
    if (this.#run.gate.overflowed) this.startOver();
    this.#run.gate.see(glance, now);
    if (!this.#busy) this.#flush(now);
  }

  #newRun() {
    // crypto.randomUUID is missing from older browsers.
    return { camera: crypto.getRandomValues(new Uint32Array(2)).join("-"), gate: new Gate(this.#capture) };
  }

  /** @param {number} now */
  async #flush(now) {
    this.#busy = true;
    const { camera, gate } = this.#run;
    if (this.#camera && now >= this.#beatAt) {
      this.#beatAt = now + HEARTBEAT;
      await this.#send("", { method: "PUT" });
    }
    const next = gate.next();
    if (next) {
      this.#camera = camera;
      const query = `&tries=${next.tries}${next.onlyDraws ? "&only=draws" : ""}`;
      const heard = await this.#send("/frames", { method: "POST", body: await next.frame, patience: 15_000 }, query);
      if (heard) this.#table.connection.take(heard.state);
      gate.heard(heard ?? { again: false, spot: null });
    }
    this.#busy = false;
  }

  /**
   * Tries until the referee answers. Resolves to null if it refuses.
   * @param {string} path @param {RequestInit & {patience?: number}} options @returns {Promise<Answer & Pick<Table, "state"> | null>}
   */
  async #send(path, options, query = "") {
    const table = this.#table;
    for (; ; await table.app.pause(RETRY_AFTER)) {
      try {
        return (await this.#call(path, options, query)).body;
      } catch (error) {
        const { status, code, message } = asTrouble(error);
        if (code === "not_watching") table.app.go(`t/${table.state.id}`, "replace");
        else if (!WORTH_RETRYING.includes(status)) {
          table.notify(message);
          return null;
        }
      }
    }
  }

  /** @param {string} path @param {RequestInit} options */
  #call(path, options, query = "") {
    const { app, connection } = this.#table;
    return app.api.call(`${connection.path}/watch${path}?camera=${this.#camera}${query}`, options);
  }
}
