// The thread that reads the codes in a watched frame, as the laptop does: once as it is, and if need be more closely round the pile.

import { openQrReader } from "./qr.js";

/** @import {Box} from "../watch/watcher.js" */
/** @import {Code, GreyPicture} from "./qr.js" */

const SHARPENING = 1.5;
/** Where to look closely until the pile is found. @type {Box} */
const MIDDLE = [0.1, 0.1, 0.9, 0.9];

const reader = openQrReader({ tryDownscale: false });
/** Each step draws in a buffer of its own, kept for the next frame. @type {Record<string, Uint8ClampedArray>} */
const buffers = {};

const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));

onmessage = async ({ data: { frame, longSide, spot } }) => {
  try {
    const picture = toGrey(shrunk(frame, longSide));
    postMessage(readFrame(await reader, picture, spot));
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

/** @param {(picture: GreyPicture) => Code[]} read @param {GreyPicture} picture @param {Box | null} spot Where the pile is. */
function readFrame(read, picture, spot) {
  const box = inPixels(spot ?? MIDDLE, picture);
  const plain = read(picture);
  const closer = showsAWholeCard(plain, box) ? [] : readClosely(read, picture, box);
  const byText = new Map([...closer, ...plain].map((code) => [code.text, code]));
  return { width: picture.width, height: picture.height, codes: [...byText.values()] };
}

/** @param {Box} spot @param {GreyPicture} picture */
function inPixels([left, top, right, bottom], { width, height }) {
  return [left * width, top * height, right * width, bottom * height].map(Math.round);
}

/** Returns whether both of some card's codes are in the box, so that a closer look would add nothing. @param {Code[]} codes @param {number[]} box */
function showsAWholeCard(codes, [left, top, right, bottom]) {
  const inside = codes.filter(({ corners: [[x, y]] }) => left < x && x < right && top < y && y < bottom);
  const cards = new Set(inside.map(({ text }) => text.slice(0, -1))); // the last letter names the corner
  return cards.size < new Set(inside.map(({ text }) => text)).size;
}

/** @param {(picture: GreyPicture) => Code[]} read @param {GreyPicture} picture @param {number[]} box */
function readClosely(read, picture, [left, top, right, bottom]) {
  if (right <= left || bottom <= top) return [];
  const closer = doubled(sharpened(cropped(picture, left, top, right - left, bottom - top)));
  return read(closer).map(({ text, corners }) => ({ text, corners: corners.map(([x, y]) => [left + x / 2, top + y / 2]) }));
}

/** @param {string} step @param {number} width @param {number} height @returns {GreyPicture} */
function blank(step, width, height) {
  const size = width * height;
  if ((buffers[step]?.length ?? 0) < size) buffers[step] = new Uint8ClampedArray(size);
  return { grey: buffers[step].subarray(0, size), width, height };
}

/** @param {ImageData} frame */
function toGrey({ data, width, height }) {
  const picture = blank("grey", width, height);
  const { grey } = picture;
  for (let at = 0; at < grey.length; at++) grey[at] = (77 * data[4 * at] + 150 * data[4 * at + 1] + 29 * data[4 * at + 2]) >> 8;
  return picture;
}

/** @param {GreyPicture} picture @param {number} left @param {number} top @param {number} width @param {number} height */
function cropped(picture, left, top, width, height) {
  const crop = blank("cropped", width, height);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * picture.width + left;
    crop.grey.set(picture.grey.subarray(start, start + width), y * width);
  }
  return crop;
}

/** Pushes each pixel away from the blur round it. @param {GreyPicture} picture */
function sharpened(picture) {
  const { grey, width, height } = picture;
  const soft = blurred("down", blurred("across", picture, 1), width).grey;
  const sharp = blank("sharpened", width, height);
  for (let at = 0; at < grey.length; at++) sharp.grey[at] = grey[at] + SHARPENING * (grey[at] - soft[at]);
  return sharp;
}

/**
 * Blurs in one direction, nearly as a Gaussian of 1.5 px would. The picture's rim is of no account.
 * @param {string} step @param {GreyPicture} picture @param {number} stride From a pixel to its neighbour.
 */
function blurred(step, { grey, width, height }, stride) {
  const soft = blank(step, width, height);
  soft.grey.set(grey);
  for (let at = 3 * stride; at < grey.length - 3 * stride; at++) {
    const near = grey[at - stride] + grey[at + stride];
    const middling = grey[at - 2 * stride] + grey[at + 2 * stride];
    const far = grey[at - 3 * stride] + grey[at + 3 * stride];
    soft.grey[at] = (18 * grey[at] + 14 * near + 7 * middling + 2 * far) >> 6;
  }
  return soft;
}

/** Puts the mean of its neighbours between every two pixels. @param {GreyPicture} picture */
function doubled({ grey, width, height }) {
  const large = blank("doubled", 2 * width - 1, 2 * height - 1);
  for (let y = 0; y < large.height; y++) {
    const above = (y >> 1) * width;
    const below = ((y + 1) >> 1) * width;
    for (let x = 0; x < large.width; x++) {
      const left = x >> 1;
      const right = (x + 1) >> 1;
      large.grey[y * large.width + x] = (grey[above + left] + grey[above + right] + grey[below + left] + grey[below + right]) >> 2;
    }
  }
  return large;
}
