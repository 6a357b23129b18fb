// The thread that reads the codes in a watched frame. If the pile needs a closer look, it cuts that part out for the referee.

import { free } from "./memory.js";
import { openQrReader } from "./qr.js";

/** @import {Box} from "../watch/watcher.js" */
/** @import {Code, GreyPicture} from "./qr.js" */

/** Where to look closely until the pile is found. @type {Box} */
const MIDDLE = [0.1, 0.1, 0.9, 0.9];
/** Frames for which a passing hand may hide the pile. A closer look is too slow on a phone to spend on those. */
const PATIENCE = 2;

const reader = openQrReader({ tryDownscale: false });
/** Kept for the next frame, to spare a phone's memory. */
let grey = new Uint8Array();
/** How many frames in a row have shown no whole card on the pile. */
let framesUnread = 0;
/** The referee's first closer look takes seconds, so it is made while the phone is still being aimed. */
let isFirstFrame = true;

const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));

onmessage = async ({ data: { frame, longSide, spot } }) => {
  try {
    const pixels = shrunk(frame, longSide);
    const picture = toGrey(pixels);
    free(pixels.data.buffer);
    const body = readFrame(await reader, picture, spot);
    postMessage(body, { transfer: [body] });
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};

/** Returns a frame's pixels, and closes it. @param {ImageBitmap} frame @param {number} longSide */
function shrunk(frame, longSide) {
  const scale = Math.min(1, longSide / Math.max(frame.width, frame.height));
  const width = Math.round(frame.width * scale);
  const height = Math.round(frame.height * scale);
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  pen.drawImage(frame, 0, 0, width, height);
  frame.close();
  return pen.getImageData(0, 0, width, height);
}

/**
 * Returns the body that `watch/codes` takes.
 * @param {(picture: GreyPicture) => Code[]} read @param {GreyPicture} picture @param {Box | null} spot Where the pile is.
 */
function readFrame(read, picture, spot) {
  const box = inPixels(spot ?? MIDDLE, picture);
  const codes = read(picture);
  framesUnread = showsAWholeCard(codes, box) ? 0 : framesUnread + 1;
  const [left, top, right] = box;
  const looksCloser = left < right && (isFirstFrame || framesUnread > PATIENCE);
  isFirstFrame = false;
  const crop = looksCloser ? { left, top, width: right - left } : null;
  const json = JSON.stringify({ width: picture.width, height: picture.height, codes, crop });
  // Pixels go as bytes. As text, they would swell the heap of each thread that they pass through.
  return joined([new TextEncoder().encode(`${json}\0`), ...(crop ? rowsOf(picture, box) : [])]);
}

/** @param {Box} spot @param {GreyPicture} picture */
function inPixels([left, top, right, bottom], { width, height }) {
  return [left * width, top * height, right * width, bottom * height].map(Math.round);
}

/** Returns whether both of some card's codes are in the box, so that a closer look would add little. @param {Code[]} codes @param {number[]} box */
function showsAWholeCard(codes, [left, top, right, bottom]) {
  const inside = codes.filter(({ corners: [[x, y]] }) => left < x && x < right && top < y && y < bottom);
  const cards = new Set(inside.map(({ text }) => text.slice(0, -1))); // the last letter names the corner
  return cards.size < new Set(inside.map(({ text }) => text)).size;
}

/** @param {ImageData} frame @returns {GreyPicture} */
function toGrey({ data, width, height }) {
  if (grey.length !== width * height) grey = new Uint8Array(width * height);
  for (let at = 0; at < grey.length; at++) grey[at] = (77 * data[4 * at] + 150 * data[4 * at + 1] + 29 * data[4 * at + 2]) >> 8;
  return { grey, width, height };
}

/** Returns each row of a box's pixels. @param {GreyPicture} picture @param {number[]} box */
function rowsOf({ grey, width }, [left, top, right, bottom]) {
  const starts = Array.from({ length: bottom - top }, (_, row) => (top + row) * width);
  return starts.map((start) => grey.subarray(start + left, start + right));
}

/** @param {ArrayLike<number>[]} parts */
function joined(parts) {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes.buffer;
}
