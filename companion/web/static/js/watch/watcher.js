// Shows the table to the referee: a few frames a second while anything moves, and otherwise only a heartbeat.

import { asTrouble } from "../api.js";
import { draft } from "../last-time.js";
import { shrink } from "../scan/picture.js";
import { randomName } from "../table/table.js";
import { GLANCES_A_SECOND, Movement } from "./movement.js";

/** @import {Table} from "../rumble/faces.js" */
/** @import {Eye} from "./eye.js" */

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box As fractions of the frame. */
/** @typedef {"stopped" | "refused"} Ending The referee refuses a camera once another phone has taken over or tapped Stop. */

const FRAME_SIDE = 1600; // px
const HEARTBEAT = 3000; // ms
const GAP = 1500; // ms unseen, in which a card could be laid and covered
const RETRY_AFTER = 1000;

/** Returns the name by which the referee knows this tab's camera, if it was watching when it was reloaded or left. @param {Table} table */
export const keptName = (table) => draft(`camera-${table.state.id}`);

/** One spell of watching, under one camera name. */
export class Watcher {
  #table;
  #eye;
  #name;
  #movement = new Movement();
  /** @type {Ending | null} */
  #ending = null;
  #running = new AbortController();
  /** @type {import("../phone/frame-reader.js").FrameReader | undefined} */
  #reader;
  #busy = false;
  /** Settles once the last frame that was sent has its answer. @type {Promise<unknown>} */
  #lastFrame = Promise.resolve();
  #heardAt = -Infinity;
  /** Since when the referee has been owed a frame, or null. @type {number | null} */
  #owedSince = -Infinity;
  /** Where the referee last saw the pile. @type {Box | null} */
  #spot = null;
  /** Why the last frame could not be read, or "". */
  refusal = "";
  /** Whether the referee has had a frame under this name. */
  hasTheTable;

  /**
   * Without a `name` it takes the table over, so make one like that only for a tap.
   * @param {Table} table @param {Eye} eye @param {string} [name]
   */
  constructor(table, eye, name) {
    this.#table = table;
    this.#eye = eye;
    this.#name = name ?? randomName();
    this.hasTheTable = name !== undefined;
  }

  /** Whether the referee has missed frames, as when it is out of reach. */
  get isCutOff() {
    return this.#owedSince === -Infinity;
  }

  /** Watches, and resolves to how that ended. @param {() => void} onGlance */
  async run(onGlance) {
    const { app } = this.#table;
    app.signal.addEventListener("abort", () => this.#leave(), { signal: this.#running.signal });
    this.#table.on("change", ({ before }) => this.#follow(before), this.#running.signal);
    if (this.hasTheTable) await this.#attempt(() => this.#beat());
    if (!this.#ending) this.#eye.open();
    let lookedAt = performance.now();
    while (!this.#ending) {
      const now = performance.now();
      if (this.#eye.hasNewFrame()) {
        if (now - lookedAt > GAP) this.#owe(lookedAt);
        lookedAt = now;
        this.#glance(now);
      }
      onGlance();
      await app.pause(1000 / GLANCES_A_SECOND - (performance.now() - now));
    }
    this.#running.abort();
    this.#eye.close();
    return this.#ending;
  }

  /** @param {Ending} ending */
  stop(ending = "stopped") {
    this.#ending ??= ending;
    draft(`camera-${this.#table.state.id}`, "");
  }

  /** Resolves to whether the referee has had a frame, which may be a first one that is still on its way. */
  async tookTheTable() {
    if (!this.hasTheTable) await this.#lastFrame;
    return this.hasTheTable;
  }

  /** Tells the other phones at once that this page has closed. It keeps its name, in case it is only reloading. */
  #leave() {
    this.#running.abort();
    if (this.hasTheTable) this.#call("", { method: "DELETE", keepalive: true }).catch(asTrouble);
  }

  /** Sends what is due. It sends nothing while a request is out, so a slow phone drops frames and never queues them. @param {number} now */
  #glance(now) {
    if (this.#movement.see(this.#eye.glance())) this.#owe(now);
    if (this.#busy) return;
    const owedSince = this.#owedSince;
    if (owedSince !== null) this.#lastFrame = this.#attempt(() => this.#sendFrame(now - owedSince > GAP));
    else if (now - this.#heardAt > HEARTBEAT) this.#attempt(() => this.#beat());
  }

  /** Asks for a frame to be sent, about whatever has happened `since`. @param {number} since */
  #owe(since) {
    this.#owedSince = Math.min(since, this.#owedSince ?? Infinity);
  }

  /** Looks again after a tap, which may change what the cards on a still table mean, or may have been Stop. @param {Table["state"]} before */
  #follow(before) {
    const { version, watching } = this.#table.state;
    if (!watching?.on) this.#heardAt = -Infinity;
    else if (version !== before.version) this.#owe(performance.now());
  }

  /** Makes a request. One that fails leaves a gap. @param {() => Promise<void>} request */
  async #attempt(request) {
    this.#busy = true;
    try {
      await request();
      this.#heardAt = performance.now();
      this.refusal = "";
    } catch (error) {
      const { status, code, message } = asTrouble(error);
      if (code === "not_watching") return this.stop("refused");
      this.refusal = status ? message : ""; // the page has its own banner for a referee that is out of reach
      this.#owe(-Infinity);
      await this.#table.app.pause(RETRY_AFTER);
    } finally {
      this.#busy = false;
    }
  }

  async #beat() {
    await this.#call("", { method: "PUT" });
  }

  /** @param {boolean} gap */
  async #sendFrame(gap) {
    // Another phone may have taken over in the gap. A heartbeat finds that out, and never takes the table back.
    if (gap && this.hasTheTable) await this.#beat();
    this.#owedSince = null;
    const query = gap ? "&gap=true" : "";
    const { route, ...sent } = await (this.#table.app.laptop ? this.#asPicture() : this.#asCodes());
    if (this.#ending) return;
    const { body } = await this.#call(route, { method: "POST", ...sent }, query);
    this.hasTheTable = true;
    if (this.#ending) return;
    draft(`camera-${this.#table.state.id}`, this.#name);
    this.#spot = body.spot;
    if (body.again) this.#owe(performance.now());
    this.#table.connection.take(body.state);
  }

  async #asPicture() {
    const { video } = this.#eye;
    return { route: "/frames", body: await shrink(video, video.videoWidth, video.videoHeight, FRAME_SIDE) };
  }

  /** Reads the codes in the browser, so that a lone phone's Python need never hold a whole picture. */
  async #asCodes() {
    const { FrameReader } = await import("../phone/frame-reader.js");
    this.#reader ??= new FrameReader(this.#running.signal);
    return { route: "/codes", body: await this.#reader.read(this.#eye.video, FRAME_SIDE, this.#spot) };
  }

  /** @param {string} route @param {RequestInit} options */
  #call(route, options, query = "") {
    const { app, connection } = this.#table;
    return app.api.call(`${connection.path}/watch${route}?camera=${this.#name}${query}`, options);
  }
}
