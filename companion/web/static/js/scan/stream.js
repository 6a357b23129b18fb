// The camera stays open until the page is left, since iOS asks again for one that was stopped.

import { button } from "../dom.js";

/** @import {App} from "../app.js" */

const SIZE = { width: { ideal: 1920 }, height: { ideal: 1440 }, resizeMode: "none" };

/** @type {WeakMap<App, Promise<MediaStream>>} */
const streams = new WeakMap();

/** The page's one stream, opened afresh only if it has ended. Rejects if there is no camera to be had. @param {App} app */
export function openCamera(app) {
  const ask = async () => {
    const open = (/** @type {MediaTrackConstraints} */ which) => navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...which } });
    const openRear = () => open({ facingMode: { ideal: "environment" } });
    const chosen = app.prefs.get("lens");
    const stream = await (chosen ? open({ deviceId: { exact: chosen } }).catch(openRear) : openRear());
    if (app.signal.aborted) stop(stream);
    app.signal.addEventListener("abort", () => stop(stream));
    return stream;
  };
  const opening = streams.get(app)?.then((stream) => (stream.active ? stream : ask()), ask) ?? ask();
  streams.set(app, opening);
  return opening.then((stream) => rest(stream, false));
}

/** A resting camera sees nothing, and its light goes out. @param {MediaStream} stream */
export function rest(stream, resting = true) {
  stream.getTracks().forEach((track) => (track.enabled = !resting));
  return stream;
}

/** @param {App} app */
export function closeCamera(app) {
  streams.get(app)?.then(stop, () => {});
}

/**
 * A button that chooses the next camera and closes this one, for its user to open again. Some phones start with a lens
 * that is too wide, or that cannot focus so near.
 * @param {App} app @param {HTMLVideoElement} video
 */
export function cameraSwitch(app, video) {
  const cameras = async () => (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
  const control = button("Switch camera", async () => {
    const [all, stream] = await Promise.all([cameras(), openCamera(app)]);
    const present = all.findIndex(({ deviceId }) => deviceId === stream.getVideoTracks()[0].getSettings().deviceId);
    app.prefs.set("lens", all[(present + 1) % all.length].deviceId);
    stop(stream);
  }, ".small.switch-camera");
  control.hidden = true;
  // A browser lists its cameras only once one is open.
  video.addEventListener("playing", async () => (control.hidden = (await cameras()).length < 2));
  return control;
}

/** @param {MediaStream} stream */
const stop = (stream) => stream.getTracks().forEach((track) => track.stop());
