// Tells whether anything on the table has moved. It knows no camera or clock, so the benchmarks run it over films.

/** @typedef {{width: number, height: number, data: ArrayLike<number>}} Glance A small picture, in RGBA. */

export const GLANCES_A_SECOND = 6;
export const GLANCE_SIDE = 256; // px, the longer side

const CELL = 4; // px that are averaged, to drown the sensor's noise
const NOISE = 0.12; // in the logarithm of a cell's brightness
const MOVED = 0.003; // of the cells: about half of one code
const GLANCES_TO_SETTLE = 6; // a lens may hunt for a second after the hand has left

export class Movement {
  /** The table when it last moved. Comparing with this, and not with the last glance, also catches a slow creep. */
  #before = /** @type {number[][]} */ ([]);
  #stillFor = 0;

  /** Returns whether anything has moved in this glance, or in the few before it. @param {Glance} glance */
  see(glance) {
    const cells = brightness(glance);
    if (differ(this.#before, cells)) {
      this.#before = cells;
      this.#stillFor = 0;
    } else {
      this.#stillFor++;
    }
    return this.#stillFor <= GLANCES_TO_SETTLE;
  }
}

/** Returns rows of cells, as logarithms, so that a change of light adds the same to all of them. @param {Glance} glance */
function brightness({ width, height, data }) {
  /** @param {number} left @param {number} top */
  function cell(left, top) {
    let sum = 0;
    for (let y = top; y < top + CELL; y++) {
      for (let x = left; x < left + CELL; x++) {
        const at = 4 * (y * width + x);
        sum += data[at] + data[at + 1] + data[at + 2];
      }
    }
    return Math.log(20 + sum / (3 * CELL * CELL)); // the 20 keeps noise in the dark from counting for much
  }
  const starts = (/** @type {number} */ pixels) => Array.from({ length: Math.floor(pixels / CELL) }, (_, at) => at * CELL);
  const lefts = starts(width);
  return starts(height).map((top) => lefts.map((left) => cell(left, top)));
}

/** Returns whether two pictures differ by more than their light. @param {number[][]} before @param {number[][]} after */
function differ(before, after) {
  if (before.length !== after.length) return true;
  const change = after.map((row, y) => row.map((cell, x) => cell - before[y][x]));
  // A flickering lamp draws bands, across or down as the phone is turned.
  const rows = change.map(lessItsMedian);
  const columns = rows[0].map((_, x) => lessItsMedian(rows.map((row) => row[x])));
  const cells = columns.flat();
  return cells.filter((cell) => Math.abs(cell) > NOISE).length > MOVED * cells.length;
}

/** @param {number[]} line */
function lessItsMedian(line) {
  const median = Float32Array.from(line).sort()[line.length >> 1];
  return line.map((cell) => cell - median);
}
