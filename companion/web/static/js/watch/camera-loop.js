// Keeps the camera's picture coming, and says when it goes and when it comes back.

import { closeCamera, openCamera } from "../scan/stream.js";
import { BETWEEN_GLANCES } from "./gate.js";
import { LONG_SIDE, glanceAt } from "./motion.js";

/** @import {App} from "../app.js" */
/** @import {Glance} from "./motion.js" */

/**
 * @typedef {object} Listener
 * @property {(glance: Glance, now: number) => void} onGlance
 * @property {() => void} onBlind
 * @property {() => void} onSight At the first picture, and after each gap.
 * @property {() => Promise<unknown>} onRefused Resolves when it is worth asking for the camera again.
 */

const STALLED = 1500; // ms with no new picture, in which a card could come and go
const RETRY_AFTER = 1000;

/** Runs until the page is left. @param {HTMLVideoElement} video @param {App} app @param {Listener} listener */
export async function keepLooking(video, app, listener) {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser has no memory left for pictures.");
  const isFrozen = countFrames(video);
  let [sawAt, shown, blind, tried] = [0, -1, true, -Infinity];
  for (;;) {
    const now = performance.now();
    const running = isRunning(video) && !isFrozen(now);
    if (running && video.currentTime !== shown) {
      if (blind || now - sawAt > STALLED) listener.onSight();
      [sawAt, shown, blind] = [now, video.currentTime, false];
      listener.onGlance(glance(video, pen), now);
    } else if (!running || now - sawAt > STALLED) {
      if (!blind) listener.onBlind();
      if (!blind || document.hidden) tried = now - RETRY_AFTER;
      blind = true;
      if (!document.hidden && now - tried >= RETRY_AFTER) {
        // iOS can leave a track muted or frozen for good after a call. Only a new one helps.
        if (sawAt && now - sawAt > 2 * STALLED && now - tried < STALLED) closeCamera(app);
        await reopen(video, app).catch((error) => error.name === "NotAllowedError" && listener.onRefused());
        tried = performance.now();
      }
    }
    await app.pause(Math.max(10, BETWEEN_GLANCES - (performance.now() - now)));
  }
}

/**
 * Returns a test of whether frames have stopped coming. On iOS a frozen camera's clock runs on.
 * @param {HTMLVideoElement} video @returns {(now: number) => boolean}
 */
function countFrames(video) {
  let lastAt = Infinity; // for good, in a browser that cannot count them
  const awaitFrame = () =>
    video.requestVideoFrameCallback?.(() => {
      lastAt = performance.now();
      awaitFrame();
    });
  awaitFrame();
  return (now) => now - lastAt > STALLED;
}

/** @param {HTMLVideoElement} video */
function isRunning({ srcObject, paused, videoWidth }) {
  const [track] = srcObject instanceof MediaStream ? srcObject.getVideoTracks() : [];
  return track?.readyState === "live" && track.enabled && !track.muted && !paused && videoWidth > 0 && !document.hidden;
}

/** @param {HTMLVideoElement} video @param {App} app */
async function reopen(video, app) {
  const stream = await openCamera(app);
  if (video.srcObject !== stream) video.srcObject = stream;
  await Promise.race([video.play().catch(() => {}), app.pause(STALLED)]);
}

/** @param {HTMLVideoElement} video @param {CanvasRenderingContext2D} pen */
function glance(video, pen) {
  const scale = LONG_SIDE / Math.max(video.videoWidth, video.videoHeight);
  const [width, height] = [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  pen.drawImage(video, 0, 0, width, height);
  return glanceAt(pen.getImageData(0, 0, width, height));
}
