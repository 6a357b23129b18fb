// The page's one camera stream. It stays open until the page is left, since iOS asks again for one that was stopped.

import { button } from "../dom.js";
import { canvasIsHonest } from "./picture.js";

/** @import {App} from "../app.js" */

const SIZE = { width: { ideal: 1920 }, height: { ideal: 1440 }, resizeMode: "none" };
const REAR = { facingMode: { ideal: "environment" } };

const BUSY = "The camera would not start. Another app may be using it.";
/** By the name of the browser's error. @type {Record<string, string>} */
const REASONS = {
  NotAllowedError: "The camera is not allowed. Allow it in the browser’s settings for this page.",
  NotFoundError: "No camera was found.",
  ScrambledError: "This browser’s fingerprinting protection scrambles the live picture.",
};

/** Its message tells players why there is no live picture, and its name is that of the browser's error. */
export class NoCamera extends Error {
  /** @param {string} name */
  constructor(name) {
    super(REASONS[name] ?? BUSY);
    this.name = name;
  }
}

/** @type {WeakMap<App, Promise<MediaStream>>} */
const streams = new WeakMap();

/** Resolves to the page's stream, opened afresh only if it has ended. Rejects with a NoCamera. @param {App} app */
export function openCamera(app) {
  return replaceStream(app, (stream) => (stream?.active ? stream : openUsualLens(app)));
}

/** @param {App} app */
export function closeCamera(app) {
  streams.get(app)?.then(stop, () => {});
}

/**
 * Returns a button that puts the next lens that works into `video`. Some phones start with one that is dead, too wide,
 * or unable to focus so near. The button hides itself where there is no other lens.
 * @param {App} app @param {HTMLVideoElement} video @param {() => void} [onSwitched]
 */
export function cameraSwitch(app, video, onSwitched) {
  async function switchLens() {
    const stream = await replaceStream(app, (old) => openNextLens(app, old)).catch(() => null);
    if (!stream) return;
    video.srcObject = stream;
    video.play().catch(() => {});
    onSwitched?.();
  }

  async function showIfUseful() {
    control.hidden = (await listLenses()).length < 2;
  }

  const control = button("Switch camera", switchLens, ".small.switch-camera");
  control.hidden = true;
  showIfUseful();
  // Some browsers list their lenses only once the camera has been allowed.
  document.addEventListener("camera-tried", showIfUseful, { signal: app.signal });
  return control;
}

/**
 * Changes the page's stream, after any change that is under way: many phones cannot open two lenses at once.
 * @param {App} app @param {(old: MediaStream | null) => MediaStream | Promise<MediaStream>} change
 */
function replaceStream(app, change) {
  const old = streams.get(app)?.catch(() => null) ?? Promise.resolve(null);
  const next = old.then(change);
  streams.set(app, next);
  return next;
}

/** Opens the lens that this phone last switched to, or else the rear one. @param {App} app */
function openUsualLens(app) {
  const chosen = app.prefs.get("lens");
  if (!chosen) return openLens(app, REAR);
  return openLens(app, { deviceId: { exact: chosen } }).catch(() => openLens(app, REAR));
}

/** Tries each lens in turn, ending with the one that was open. @param {App} app @param {MediaStream | null} old */
async function openNextLens(app, old) {
  const lenses = await listLenses();
  const next = lenses.indexOf(old?.getVideoTracks()[0].getSettings().deviceId ?? "") + 1;
  if (old) stop(old);
  for (const lens of [...lenses.slice(next), ...lenses.slice(0, next)]) {
    const stream = await openLens(app, { deviceId: { exact: lens } }).catch(() => null);
    if (stream) {
      app.prefs.set("lens", lens);
      return stream;
    }
  }
  throw new NoCamera("NotReadableError");
}

/** @param {App} app @param {MediaTrackConstraints} which */
async function openLens(app, which) {
  if (!canvasIsHonest()) throw new NoCamera("ScrambledError");
  if (!navigator.mediaDevices) throw new NoCamera("NotFoundError");
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...which } });
    if (app.signal.aborted) stop(stream);
    app.signal.addEventListener("abort", () => stop(stream));
    if (app.laptop) app.prefs.turn("certificate", true); // this phone has got past the warning
    return stream;
  } catch (error) {
    throw new NoCamera(/** @type {Error} */ (error).name);
  } finally {
    document.dispatchEvent(new Event("camera-tried"));
  }
}

/** Resolves to the lenses' ids. */
async function listLenses() {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
}

/** @param {MediaStream} stream */
function stop(stream) {
  for (const track of stream.getTracks()) track.stop();
}
