// Reads a watched frame's codes in a thread of its own, so that neither taps nor Python wait for pixels.

import { Trouble } from "../api.js";

/** @import {Box} from "../watch/watcher.js" */

const BROKEN = "This phone could not read the picture. Reload the page, or use taps.";

export class FrameReader {
  #worker = new Worker(new URL("frame-worker.js", import.meta.url), { type: "module" });
  /** Settles the frame that is being read. @type {(body: ArrayBuffer | null) => void} */
  #settle = () => {};
  #broken = false;

  /** @param {AbortSignal} signal Ends the thread, which gives its memory back. */
  constructor(signal) {
    this.#worker.onmessage = ({ data }) => this.#settle(data);
    this.#worker.onerror = () => {
      this.#broken = true;
      this.#settle(null);
    };
    signal.addEventListener("abort", () => this.#worker.terminate());
  }

  /**
   * Resolves to the body that `watch/codes` takes, or rejects with a Trouble. Read one frame at a time.
   * @param {HTMLVideoElement} video @param {number} longSide in px @param {Box | null} spot Where the pile is.
   */
  async read(video, longSide, spot) {
    const frame = this.#broken ? null : await createImageBitmap(video).catch(() => null);
    const body = frame && (await new Promise((resolve) => {
      this.#settle = resolve;
      this.#worker.postMessage({ frame, longSide, spot }, [frame]);
    }));
    if (!body) throw new Trouble(503, BROKEN);
    return body;
  }
}
