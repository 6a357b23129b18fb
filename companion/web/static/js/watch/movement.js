// Tells whether anything on the table has moved. It knows no camera or clock, so the benchmarks run it over films.

/** @typedef {{width: number, height: number, data: ArrayLike<number>}} Glance A small picture, in RGBA. */

export const GLANCES_A_SECOND = 6;
export const GLANCE_SIDE = 256; // px, the longer side

const CELL = 4; // px that are averaged, to drown the sensor's noise
const NOISE = 0.12; // in the logarithm of a cell's brightness
const MOVED = 0.003; // of the cells: about half of one code
const GLANCES_TO_SETTLE = 6; // a lens may hunt for a second after the hand has left

// Cells are kept row after row in one typed array. Nested arrays, six times a second, swell a phone's heap by 30 MB.
export class Movement {
  /** The table when it last moved. Comparing with this, and not with the last glance, also catches a slow creep. */
  #before = new Float32Array();
  #stillFor = 0;

  /** Returns whether anything has moved in this glance, or in the few before it. @param {Glance} glance */
  see(glance) {
    const across = Math.floor(glance.width / CELL);
    const down = Math.floor(glance.height / CELL);
    const cells = brightness(glance, across, down);
    if (differ(this.#before, cells, across, down)) {
      this.#before = cells;
      this.#stillFor = 0;
    } else {
      this.#stillFor++;
    }
    return this.#stillFor <= GLANCES_TO_SETTLE;
  }
}

/**
 * Returns the cells as logarithms, so that a change of light adds the same to all of them.
 * @param {Glance} glance @param {number} across @param {number} down
 */
function brightness(glance, across, down) {
  const cells = new Float32Array(across * down);
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const mean = cellSum(glance, column * CELL, row * CELL) / (3 * CELL * CELL);
      cells[row * across + column] = Math.log(20 + mean); // the 20 keeps noise in the dark from counting for much
    }
  }
  return cells;
}

/** @param {Glance} glance @param {number} left @param {number} top */
function cellSum({ width, data }, left, top) {
  let sum = 0;
  for (let y = top; y < top + CELL; y++) {
    for (let x = left; x < left + CELL; x++) {
      const at = 4 * (y * width + x);
      sum += data[at] + data[at + 1] + data[at + 2];
    }
  }
  return sum;
}

/**
 * Returns whether two pictures differ by more than their light.
 * @param {Float32Array} before @param {Float32Array} after @param {number} across @param {number} down
 */
function differ(before, after, across, down) {
  if (before.length !== after.length) return true;
  const change = after.slice();
  for (let at = 0; at < change.length; at++) change[at] -= before[at];
  // A flickering lamp draws bands, across or down as the phone is turned.
  for (let row = 0; row < down; row++) takeOutMedian(change, row * across, 1, across);
  for (let column = 0; column < across; column++) takeOutMedian(change, column, across, down);
  let changed = 0;
  for (const cell of change) if (Math.abs(cell) > NOISE) changed++;
  return changed > MOVED * change.length;
}

/**
 * Takes from each cell of a row or a column their median.
 * @param {Float32Array} cells @param {number} first @param {number} stride @param {number} length
 */
function takeOutMedian(cells, first, stride, length) {
  const line = new Float32Array(length);
  for (let at = 0; at < length; at++) line[at] = cells[first + at * stride];
  const median = line.sort()[length >> 1];
  for (let at = 0; at < length; at++) cells[first + at * stride] -= median;
}
