// What the browser does for the scanner: decoding pictures, and reading their QR codes.

import { same } from "./indexeddb.js";
import { free } from "./memory.js";
import { openQrReader } from "./qr.js";

const LONG_SIDE = 2800; // as the scanner would shrink it

export class Camera {
  /** This request's files that are pictures. @type {[Uint8Array, ImageData | "scrambled"][]} */
  #pictures = [];
  /** iOS counts every canvas ever made against its memory. @type {OffscreenCanvas | undefined} */
  #canvas;
  /** Opened for the first picture. @type {Awaited<ReturnType<typeof openQrReader>> | undefined} */
  #read;

  /** Decodes a request's files before Python asks for them, since a browser cannot do so while Python waits. @param {Blob[]} files */
  async decode(files) {
    for (const [, pixels] of this.#pictures) {
      if (pixels !== "scrambled") free(pixels.data.buffer);
    }
    this.#pictures = [];
    for (const file of files) {
      const bitmap = await createImageBitmap(file).catch(() => null);
      if (!bitmap) continue;
      this.#pictures.push([new Uint8Array(await file.arrayBuffer()), this.#pixelsOf(bitmap)]);
      this.#read ??= await openQrReader();
    }
  }

  /** Returns the pixels of one of this request's files, if it is a picture. @param {any} photo Python's bytes. */
  decoded = (photo) => {
    const bytes = photo.toJs();
    return this.#pictures.find(([file]) => same(file, bytes))?.[1];
  };

  /** Returns each code's text and corners, as JSON. @param {any} grey Python's buffer. @param {number} width @param {number} height */
  readQr = (grey, width, height) => {
    const pixels = grey.getBuffer("u8");
    const codes = this.#read?.({ grey: pixels.data, width, height }) ?? [];
    pixels.release();
    return JSON.stringify(codes.map(({ text, corners }) => [text, corners]));
  };

  /** @param {ImageBitmap} bitmap */
  #pixelsOf(bitmap) {
    const shrink = Math.ceil(Math.max(bitmap.width, bitmap.height) / LONG_SIDE);
    const width = Math.ceil(bitmap.width / shrink);
    const height = Math.ceil(bitmap.height / shrink);
    const canvas = (this.#canvas ??= new OffscreenCanvas(1, 1));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    // Firefox, when it resists fingerprinting, answers with noise for whatever was drawn.
    const honest = pen.getImageData(0, 0, Math.min(width, 8), 1).data.every((value) => value > 247);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return honest ? pen.getImageData(0, 0, width, height) : "scrambled";
  }
}
