// The one camera: live where the browser allows, and a photo where it does not. Once it is on, it stays on.

import { asTrouble } from "../api.js";
import { button, h, icon, say } from "../dom.js";
import { GLANCES_A_SECOND, GLANCE_SIDE, Movement } from "../watch/movement.js";
import { goLiveButton } from "./go-live.js";
import { noticeLostPhoto, takePhoto } from "./photo.js";
import { glance, read, shrink, shrinkFile } from "./picture.js";
import { Steady } from "./steady.js";
import { NoCamera, cameraSwitch, closeCamera, openCamera } from "./stream.js";

/** @import {App} from "../app.js" */
/** @import {Reading, Subject} from "./picture.js" */

/**
 * @typedef {object} Options
 * @property {Subject} of
 * @property {(reading: Reading) => void} onReading For each photo, and each time that the steady live reading changes.
 * @property {() => void} [onChange] Hears that `live` or `broken` may have changed.
 * @property {import("../table/table.js").Table<any>} [table]
 * @property {import("../views.js").DeckView} [deck] The cards to expect, where there is no table.
 * @property {AbortSignal} [signal] Ends this camera before the page is left.
 * @property {string} [label] Of the button that starts it. Without one, its owner calls `start`.
 */

const LONGEST_REST = 4000; // ms between frames of a still table, in case the focus or the light has come right

/** A page's cameras share its stream, and only the newest reads. @type {Camera[]} */
const cameras = [];

export class Camera {
  live = false;
  /** Whether the live picture failed, so that `start` takes a photo. */
  broken = false;
  #app;
  #options;
  #signal;
  #steady;
  #movement = new Movement();
  #moving = false;
  #readAt = 0;
  #video = Object.assign(h("video", { "aria-hidden": true }), { muted: true, playsInline: true });
  #message = h("p.note", { role: "alert" });

  /** @param {App} app @param {Options} options */
  constructor(app, options) {
    this.#app = app;
    this.#options = options;
    this.#signal = options.signal ?? app.signal;
    this.#steady = this.#freshMemory();
    this.element = h("div.camera", { "data-state": "off" },
      h("div.live-picture", null, this.#video),
      this.#message,
      h("progress", { "aria-label": "Reading the cards" }),
      h("div.row", null,
        options.label && button([icon("camera"), options.label], () => this.start(), ".start"),
        goLiveButton(app),
        cameraSwitch(app, this.#video, () => this.#goLive()),
        button("Try again", () => this.#goLive(), ".small.try-again")));
    cameras.push(this);
    this.#signal.addEventListener("abort", () => cameras.splice(cameras.indexOf(this), 1));
    noticeLostPhoto(app);
    if (isSecureContext && app.prefs.isOn("live")) this.#goLive();
    this.#keepLooking();
  }

  /** Goes live if it can. Otherwise it takes a photo, which a browser allows only inside a tap. */
  start() {
    return isSecureContext && !this.broken ? this.#goLive() : this.#photograph();
  }

  /** Turns this phone's live camera off until it is next started. */
  stop() {
    this.#app.prefs.turn("live", false);
    closeCamera(this.#app);
    this.#show("off");
  }

  /** Drops the cards that were in view, with any frame that is still being read. Those still there are told again. */
  forget() {
    this.#steady = this.#freshMemory();
  }

  /** Resolves once the live reading has taken in whatever has just moved. */
  async catchUp() {
    if (this.live && this.#moving) await this.#readFrame();
  }

  #freshMemory() {
    const deck = this.#options.deck ?? this.#options.table?.deck;
    return new Steady(deck?.cards ?? []);
  }

  /** @param {"off" | "live" | "broken" | "reading"} state */
  #show(state, message = "") {
    this.live = state === "live";
    this.element.dataset.state = state;
    say(this.#message, message);
    this.#options.onChange?.();
  }

  async #goLive() {
    try {
      const stream = await openCamera(this.#app);
      if (this.#video.srcObject !== stream) this.#video.srcObject = stream;
      this.#video.play().catch(() => {});
      this.broken = false;
      this.#app.prefs.turn("live", true);
      this.#show("live");
    } catch (error) {
      if (!(error instanceof NoCamera)) throw error;
      this.broken = true;
      this.#show("broken", error.message);
    }
  }

  async #photograph() {
    const file = await takePhoto(this.#app);
    if (!file) return;
    this.#show("reading");
    const reading = await this.#read(await shrinkFile(file));
    if (this.#signal.aborted) return;
    const resting = this.broken ? "broken" : "off";
    if (reading instanceof Error) {
      this.#show(resting, reading.message);
    } else if (reading.cards.length || reading.choices.length) {
      this.#show(resting);
      this.#options.onReading(reading);
    } else {
      this.#show(resting, whyNothing(reading));
    }
  }

  /** Reads frames while anything moves, or the reading is unsettled. A still table costs next to nothing. */
  async #keepLooking() {
    const video = this.#video;
    while (!this.#signal.aborted) {
      if (this.live && !document.hidden && cameras.at(-1) === this) {
        if (hasStopped(video)) await this.#goLive();
        else if (video.videoWidth) await this.#look();
      }
      await this.#app.pause(1000 / GLANCES_A_SECOND);
    }
  }

  async #look() {
    this.#moving = this.#movement.see(glance(this.#video, GLANCE_SIDE));
    const rested = performance.now() - this.#readAt > LONGEST_REST;
    if (this.#moving || this.#steady.unsettled || rested) await this.#readFrame();
  }

  async #readFrame() {
    const steady = this.#steady;
    const picture = await shrink(this.#video, this.#video.videoWidth, this.#video.videoHeight);
    if (!picture) return;
    const frame = await this.#read(picture);
    this.#readAt = performance.now();
    if (steady !== this.#steady || !this.live || this.#signal.aborted) return;
    if (frame instanceof Error) {
      steady.unsettled = true;
      return say(this.#message, frame.message);
    }
    const changed = steady.add(frame);
    say(this.#message, steady.reading.cards.length ? "" : (stranger(steady.reading)?.message ?? ""));
    if (changed) this.#options.onReading(steady.reading);
  }

  /** @param {Blob} picture */
  #read(picture) {
    const { of, table } = this.#options;
    return read(this.#app, picture, { of, live: this.live, tableId: table?.state.id }).catch(asTrouble);
  }
}

/** A phone pauses the picture, or ends its stream, when another app comes to the front. @param {HTMLVideoElement} video */
function hasStopped({ paused, srcObject }) {
  return paused || !(srcObject instanceof MediaStream && srcObject.active);
}

/** Returns the warning about a card that was seen but does not belong, if any. @param {Reading} reading */
function stranger({ warnings }) {
  return warnings.find(({ code }) => ["other_game", "not_in_deck", "unknown_pack", "later_edition"].includes(code));
}

/** Advice on light and aim is no help with the wrong deck. @param {Reading} reading */
function whyNothing(reading) {
  return stranger(reading)?.message ?? reading.warnings.map(({ message }) => message).join(" ");
}
