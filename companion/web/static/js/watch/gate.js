// Decides which frames are worth reading: one each time the table settles after a change, and more only if the
// referee asks. It knows nothing of cards, cameras or clocks, so the benchmark runs this very file.

import { difference } from "./motion.js";

/** @typedef {import("./motion.js").Glance} Glance */
/** @typedef {import("./motion.js").Box} Box */
/**
 * A spell of stillness, with its latest frame that has not been sent.
 * @template Frame
 * @typedef {{ frame: Frame | null, tries: number, taken: number }} Spell
 */

export const BETWEEN_GLANCES = 60; // ms
const STILL_FOR = 170; // ms
const MOVED = 0.002; // of the picture
const CHANGED = 0.004;
const RESTLESS = 0.01; // more that may move for each second of waiting, so that a fidget cannot hold up the game
const SPARE_AFTER = 160; // ms, doubling from the third try
const MOST_WAITING = 40; // spells, while the referee is out of reach
/** @type {Box} */
const EVERYWHERE = [0, 0, 1, 1];

/** @template Frame */
export class Gate {
  /** @type {Spell<Frame>[]} oldest first, until the referee has done with them */
  #spells = [];
  /** @type {Spell<Frame> | null} the one that is going on */
  #spell = null;
  /** @type {{ glance: Glance, since: number } | null} */
  #steady = null;
  /** @type {Glance | null} what the table looked like when it last settled; null once it has changed */
  #settled = null;
  #changedAt = 0;
  #box = EVERYWHERE;
  overflowed = false;

  /** @param {() => Frame} capture takes the camera's present frame */
  constructor(capture) {
    this.capture = capture;
  }

  /** @param {Glance} glance @param {number} now in ms */
  see(glance, now) {
    if (this.#settled && difference(this.#settled, glance, 1, this.#box) > CHANGED) this.wake(now);
    if (this.#settled) return this.#keepSpare(now);
    const allowed = MOVED + RESTLESS * Math.min(3, Math.max(0, (now - this.#changedAt) / 1000 - 1.5));
    if (!this.#steady || difference(this.#steady.glance, glance, 0.4, this.#box) > allowed) {
      this.#steady = { glance, since: now };
    } else if (now - this.#steady.since >= STILL_FOR) {
      this.#settled = glance;
      this.#spell = { frame: this.capture(), tries: 0, taken: now };
      if (this.#spells.push(this.#spell) > MOST_WAITING) this.overflowed = Boolean(this.#spells.splice(1, 1));
    }
  }

  /** Treats the table as changed. @param {number} now */
  wake(now) {
    this.#settled = this.#steady = this.#spell = null;
    this.#changedAt = now;
  }

  /** The frame to send, if any. Answer it with `heard` before asking for another. */
  next() {
    while (this.#spells.length && this.#spells[0].frame === null && this.#spells[0] !== this.#spell) this.#spells.shift();
    const spell = this.#spells[0];
    if (!spell || spell.frame === null) return null;
    const { frame } = spell;
    spell.frame = null;
    return { frame, tries: spell.tries++ };
  }

  /** @param {{ again: boolean, spot: Box | null }} answer whether to read this spell again, and where to look */
  heard({ again, spot }) {
    this.#box = spot ?? EVERYWHERE;
    if (!again && this.#spells.shift() === this.#spell) this.#spell = null;
  }

  /** A first frame may be out of focus, and the next hand may come before the referee has said so. @param {number} now */
  #keepSpare(now) {
    const spell = this.#spell;
    if (!spell || now - spell.taken < SPARE_AFTER * 2 ** Math.max(0, spell.tries - 2)) return;
    if (spell.frame !== null && spell !== this.#spells[0] && now - this.#changedAt > 3000) return;
    Object.assign(spell, { frame: this.capture(), taken: now });
  }
}
