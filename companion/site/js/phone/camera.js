// What the browser does for the scanner: decoding pictures, and reading QR codes with zxing-wasm.

import { same } from "./indexeddb.js";

const LONG_SIDE = 2800; // as the scanner would shrink it

export class Camera {
  /** This request's files that are pictures. @type {[Uint8Array, ImageData | "scrambled"][]} */
  #pictures = [];
  /** iOS counts every canvas ever made against its memory. @type {OffscreenCanvas | undefined} */
  #canvas;

  /** @param {any} zxing The module. @param {any} reader Its WebAssembly, ready to use. */
  constructor(zxing, reader) {
    this.reader = reader;
    // The module's own `readBarcodes` is asynchronous, and the scanner asks again and again in one call.
    const numbered = { binarizer: 0, eanAddOnSymbol: 0, textMode: 2, characterSet: 0 };
    this.options = { ...zxing.defaultReaderOptions, ...numbered, formats: zxing.encodeFormats(["QRCode"]), tryInvert: false };
  }

  /** @param {string} folder */
  static async open(folder) {
    const zxing = await import(`${folder}es/reader/index.js`);
    const overrides = { locateFile: () => `${folder}reader/zxing_reader.wasm` };
    return new Camera(zxing, await zxing.prepareZXingModule({ overrides, fireImmediately: true }));
  }

  /** @param {Blob[]} files */
  async decode(files) {
    // Never detach the last pixels to free them: Chromium keeps them all the same, and its collector stops counting them.
    this.#pictures = [];
    for (const file of files) {
      const bitmap = await createImageBitmap(file).catch(() => null);
      if (bitmap) this.#pictures.push([new Uint8Array(await file.arrayBuffer()), this.#pixelsOf(bitmap)]);
    }
  }

  /** @param {any} photo Python's bytes. */
  decoded = (photo) => {
    const bytes = photo.toJs();
    return this.#pictures.find(([file]) => same(file, bytes))?.[1];
  };

  /** As JSON: each code's text and corners. @param {any} grey Python's buffer. @param {number} width @param {number} height */
  readQr = (grey, width, height) => {
    const [{ reader }, pixels] = [this, grey.getBuffer("u8")];
    const found = [];
    const place = reader._malloc(width * height);
    reader.HEAPU8.set(pixels.data, place);
    pixels.release();
    const codes = reader.readBarcodesFromPixmap(place, width, height, this.options);
    reader._free(place);
    for (let at = 0; at < codes.size(); at++) {
      const { isValid, text, position: { topLeft, topRight, bottomRight, bottomLeft } } = codes.get(at);
      if (isValid) found.push([text, [topLeft, topRight, bottomRight, bottomLeft].map(({ x, y }) => [x, y])]);
    }
    codes.delete();
    return JSON.stringify(found);
  };

  /** @param {ImageBitmap} bitmap */
  #pixelsOf(bitmap) {
    const shrink = Math.ceil(Math.max(bitmap.width, bitmap.height) / LONG_SIDE);
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / shrink));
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
