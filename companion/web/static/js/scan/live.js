// The live view: outlines the cards that it finds, and locks when the reading is steady.

import { asTrouble } from "../api.js";
import { button, count, h, say } from "../dom.js";
import { Merger } from "./merge.js";
import { read, shrink } from "./picture.js";
import { cameraSwitch, openCamera, rest } from "./stream.js";

const BETWEEN_FRAMES = 150;

/**
 * Resolves to the reading, or to null if the player closes the view. Rejects if there is no camera to be had.
 * @param {import("./camera.js").Request} request @param {() => void} takePhoto
 */
export async function readLive(request, takePhoto) {
  const { app } = request;
  const video = Object.assign(h("video", { "aria-hidden": true }), { muted: true, playsInline: true });
  const overlay = svg("svg", { "aria-hidden": "true" });
  const hint = h("p", { role: "status" }, "Point the camera at the cards.");
  const merger = new Merger();
  let accepted = false;
  const useIt = Object.assign(button("Use this", () => (accepted = true), ".primary"), { disabled: true });
  const usePhoto = button("Take a photo", () => {
    sheet.close();
    takePhoto();
  });
  const sheet = app.sheets.open("Live camera", [h("div.live", null, video, overlay), hint, h("div.row", null, usePhoto, useIt), cameraSwitch(app, video)]);
  const open = () => !sheet.signal.aborted;
  let stream;
  try {
    while (open() && !accepted) {
      if (!stream?.active) {
        video.srcObject = stream = await openCamera(app);
        await video.play();
      }
      const picture = await shrink(video, video.videoWidth, video.videoHeight);
      const frame = picture && (await read(picture, request).catch((error) => say(hint, asTrouble(error).message)));
      if (frame) {
        accepted ||= merger.add(frame);
        outline(overlay, video, frame.outlines);
        const { cards, warnings, choices } = merger.reading;
        useIt.disabled = !cards.length && !choices.length;
        say(hint, warnings[0]?.message ?? `Found ${count(cards.length)}. Hold still…`);
      }
      await app.pause(BETWEEN_FRAMES);
    }
    return open() ? merger.reading : null;
  } catch (error) {
    if (open()) throw error;
    return null;
  } finally {
    // The view may have been opened again while this one's last frame was being read.
    if (stream && (open() || !document.querySelector(".live"))) rest(stream);
    sheet.close();
  }
}

/** @param {string} tag @param {Record<string, string>} attributes */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {Element} overlay @param {HTMLVideoElement} video @param {[number, number][][]} outlines */
function outline(overlay, { videoWidth: width, videoHeight: height }, outlines) {
  overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
  overlay.replaceChildren(...outlines.map((corners) =>
    svg("polygon", { points: corners.map(([x, y]) => [x * width, y * height]).join(" ") })));
}
