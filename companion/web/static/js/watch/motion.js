// A glance is the camera's picture as a few thousand cells: enough to tell that something moved.

/** @typedef {{ columns: number, rows: number, cells: Float32Array, reds: Float32Array, blues: Float32Array }} Glance */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box as fractions of the picture */

export const LONG_SIDE = 256; // px of the picture that a glance is made from
const CELL = 4; // px
const STEP = 0.11; // in the logarithm of a cell's grey; less is noise

/**
 * @param {{ width: number, height: number, data: ArrayLike<number> }} picture in RGBA
 * @returns {Glance}
 */
export function glanceAt({ width, height, data }) {
  const [columns, rows] = [Math.floor(width / CELL), Math.floor(height / CELL)];
  const [greys, reds, blues] = Array.from({ length: 3 }, () => new Float32Array(columns * rows));
  for (let y = 0; y < rows * CELL; y++) {
    for (let x = 0; x < columns * CELL; x++) {
      const at = 4 * (y * width + x);
      const cell = Math.floor(y / CELL) * columns + Math.floor(x / CELL);
      // The weakest channel tells pale skin from white paper.
      greys[cell] += Math.min(data[at], data[at + 1], data[at + 2]) / CELL ** 2;
      reds[cell] += data[at] / CELL ** 2;
      blues[cell] += data[at + 2] / CELL ** 2;
    }
  }
  return { columns, rows, cells: greys.map((grey) => Math.log(20 + grey)), reds, blues };
}

/**
 * The share of the picture that differs within `box`. Exposure and flicker do not count, nor does blur or a shift
 * of up to `slack` cells.
 * @param {Glance} was @param {Glance} now @param {number} slack @param {Box} box
 */
export function difference(was, now, slack, box) {
  const { columns, rows, cells } = was;
  if (columns !== now.columns || rows !== now.rows) return 1;
  const change = now.cells.map((cell, at) => cell - cells[at]);
  // A rolling shutter draws flicker as bands, across or down as the phone is turned.
  for (let y = 0; y < rows; y++) level(change, y * columns, 1, columns);
  for (let x = 0; x < columns; x++) level(change, x, columns, rows);
  let differing = 0;
  for (const at of cellsIn(was, box)) {
    if (Math.abs(change[at]) <= STEP) continue;
    const way = Math.sign(change[at]);
    const reach = Math.max(0, ...[-columns, -1, 1, columns].map((step) => way * (cells[at + step] - cells[at])));
    if (way * change[at] > STEP + slack * reach) differing++;
  }
  return differing / cells.length;
}

/**
 * How alike two glances are within `box`, up to 1. It is a correlation, so the light does not count, nor does anything
 * outside the box.
 * @param {Glance} was @param {Glance} now @param {Box} box
 */
export function likeness(was, now, box) {
  if (was.columns !== now.columns || was.rows !== now.rows) return 0;
  const [before, after] = [was, now].map((glance) => cellsIn(glance, box).map((at) => glance.cells[at]));
  /** With a little added, so that two blank patches are alike whatever their noise. @param {number[]} one @param {number[]} other */
  const covariance = (one, other) => mean(one.map((cell, at) => cell * other[at])) - mean(one) * mean(other) + (STEP / 2) ** 2;
  return covariance(before, after) / Math.sqrt(covariance(before, before) * covariance(after, after));
}

/** The logarithm of red over blue in the middle third of `box`. @param {Glance} glance @param {Box} box */
export function warmth(glance, [left, top, right, bottom]) {
  const [across, down] = [(right - left) / 3, (bottom - top) / 3];
  const middle = cellsIn(glance, [left + across, top + down, right - across, bottom - down]);
  return mean(middle.map((at) => Math.log((8 + glance.reds[at]) / (8 + glance.blues[at]))));
}

/** Their places, leaving out the picture's rim. @param {Glance} glance @param {Box} box */
function cellsIn({ columns, rows }, [left, top, right, bottom]) {
  const places = [];
  for (let y = Math.max(1, Math.floor(top * rows)); y < Math.min(rows - 1, bottom * rows); y++) {
    for (let x = Math.max(1, Math.floor(left * columns)); x < Math.min(columns - 1, right * columns); x++) places.push(y * columns + x);
  }
  return places;
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * Takes its median from a line of cells.
 * @param {Float32Array} values @param {number} start @param {number} step @param {number} length
 */
function level(values, start, step, length) {
  const line = new Float32Array(length);
  for (let at = 0; at < length; at++) line[at] = values[start + at * step];
  const median = line.sort()[length >> 1];
  for (let at = 0; at < length; at++) values[start + at * step] -= median;
}
