// Keeps the camera's picture coming for as long as a phone watches.

import { h } from "../dom.js";
import { glance } from "../scan/picture.js";
import { closeCamera, openCamera } from "../scan/stream.js";
import { GLANCE_SIDE } from "./movement.js";

/** @import {App} from "../app.js" */

// Counted in glances that found no new frame, since a phone that is only slow or asleep takes no glances either.
const FROZEN_AFTER = 9;
const REOPEN_EVERY = 18;

export class Eye {
  /** Whether frames are coming. */
  seeing = false;
  /** Why no camera could be opened, in players' words, or "". */
  trouble = "";
  #app;
  #opening = false;
  #refused = false;
  #counted = 0;
  #lastFrame = 0;
  #misses = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.video = Object.assign(h("video", { "aria-hidden": true }), { muted: true, playsInline: true });
    this.#countFrames();
  }

  /** Returns whether a new frame has come since the last call. It opens a camera again that has stopped or frozen. */
  hasNewFrame() {
    if (document.hidden || this.#opening) return false;
    const frame = this.video.requestVideoFrameCallback === undefined ? this.video.currentTime : this.#counted;
    const isNew = frame !== this.#lastFrame && this.#isRunning();
    this.#lastFrame = frame;
    if (isNew) {
      this.seeing = true;
      this.trouble = "";
      this.#misses = 0;
      return true;
    }
    this.#misses++;
    if (this.#misses >= FROZEN_AFTER) this.seeing = false;
    if (this.#misses % REOPEN_EVERY === 0 && !this.#refused) this.open();
    return false;
  }

  /** Opens the camera afresh. After a call, iOS can leave a track muted or frozen for good, and only a new one helps. */
  async open() {
    if (this.#opening) return;
    this.#opening = true;
    if (this.video.srcObject) this.close();
    try {
      this.video.srcObject = await openCamera(this.#app);
      this.video.play().catch(() => {}); // a picture that never starts is opened again
      this.#refused = false;
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      this.trouble = message;
      this.#refused = name === "NotAllowedError"; // asking again unbidden would nag
    }
    this.#misses = 0;
    this.#opening = false;
  }

  close() {
    closeCamera(this.#app);
    this.video.srcObject = null;
    this.seeing = false;
  }

  /** Returns the present frame, small. */
  glance() {
    return glance(this.video, GLANCE_SIDE);
  }

  /** On iOS a frozen camera's clock runs on, so the clock serves only in a browser that cannot count frames. */
  #countFrames() {
    this.video.requestVideoFrameCallback?.(() => {
      this.#counted++;
      this.#countFrames();
    });
  }

  #isRunning() {
    const { srcObject, paused, videoWidth } = this.video;
    const track = srcObject instanceof MediaStream ? srcObject.getVideoTracks()[0] : null;
    return track?.readyState === "live" && !track.muted && !paused && videoWidth > 0;
  }
}
