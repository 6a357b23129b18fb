// Shrinks a picture and has the referee read it.

/**
 * @typedef {object} Reading
 * @property {string[]} cards Ids in reading order; of a pile, just the top card.
 * @property {{code: string, message: string, at?: number}[]} warnings
 * @property {string[]} choices Ids to offer when the top of a pile is unsure.
 */

// By the upload benchmark: twice the size at which long words get lost. More only makes the upload bigger.
const LONG_SIDE = 1920;
const QUALITY = 0.8;

// There is one canvas of each size, since iOS counts every canvas against its memory until it is collected.
/** @type {HTMLCanvasElement | undefined} */
let pictureCanvas;
/** @type {HTMLCanvasElement | undefined} */
let glanceCanvas;

/**
 * Gives a canvas this size, and returns its pen.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
function penFor(canvas, width, height, settings) {
  // Setting a size takes new memory, even if it is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser has no memory left for pictures.");
  return pen;
}

/** @param {number} width @param {number} height @param {string} color */
function blankCanvas(width, height, color) {
  pictureCanvas ??= document.createElement("canvas");
  const pen = penFor(pictureCanvas, width, height);
  pen.fillStyle = color;
  pen.fillRect(0, 0, width, height);
  return pen;
}

/** Returns whether a canvas gives back what was drawn. Firefox, when it resists fingerprinting, answers with noise. */
export function canvasIsHonest() {
  const { data } = blankCanvas(4, 4, "#808080").getImageData(0, 0, 4, 4);
  return data.every((value, at) => at % 4 === 3 || Math.abs(value - 128) < 8);
}

/**
 * Resolves to a JPEG of an upright bitmap or a video frame.
 * @param {CanvasImageSource} source @param {number} width @param {number} height @returns {Promise<Blob | null>}
 */
export function shrink(source, width, height, longSide = LONG_SIDE) {
  const scale = Math.min(1, longSide / Math.max(width, height));
  // JPEG would turn a transparent background black.
  const pen = blankCanvas(Math.round(width * scale), Math.round(height * scale), "white");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  return new Promise((resolve) => pen.canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

/** Returns a live picture's pixels, small. @param {HTMLVideoElement} video @param {number} longSide */
export function glance(video, longSide) {
  const scale = longSide / Math.max(video.videoWidth, video.videoHeight);
  const width = Math.round(video.videoWidth * scale);
  const height = Math.round(video.videoHeight * scale);
  glanceCanvas ??= document.createElement("canvas");
  const pen = penFor(glanceCanvas, width, height, { willReadFrequently: true });
  pen.drawImage(video, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

/** Resolves to a small JPEG, or to the file itself if it is small already or this browser cannot shrink it. @param {Blob} file */
export async function shrinkFile(file) {
  let bitmap;
  try {
    if (!canvasIsHonest()) return file;
    bitmap = await createImageBitmap(file); // turns it upright by its EXIF
    if (Math.max(bitmap.width, bitmap.height) <= LONG_SIDE && file.type === "image/jpeg") return file;
    return (await shrink(bitmap, bitmap.width, bitmap.height)) ?? file;
  } catch {
    return file;
  } finally {
    bitmap?.close();
  }
}

/** @typedef {"word" | "pile" | "hand"} Subject */

/**
 * Has the referee read a picture. A table tells it which deck to look for, and which cards are played already.
 * @param {import("../app.js").App} app @param {Blob} picture @param {{of: Subject, live: boolean, tableId?: string}} asked
 * @returns {Promise<Reading>}
 */
export async function read(app, picture, { of, live, tableId }) {
  const body = new FormData();
  body.append("photo", picture, "photo.jpg");
  body.append("pile", String(of === "pile"));
  body.append("spread", String(of === "hand"));
  body.append("live", String(live));
  if (tableId) body.append("table", tableId);
  return (await app.api.call("api/scan", { method: "POST", body, patience: 30_000 })).body;
}
