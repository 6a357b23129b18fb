// Decides which frames are worth reading: one each time a pile settles after a change, and more only if the
// referee asks. It knows nothing of cameras or clocks, so the benchmark runs this very file.

import { difference, likeness, warmth } from "./motion.js";

/** @import {Box, Glance} from "./motion.js" */
/** @typedef {{ again: boolean, spot: Box | null, draw_spot?: Box | null }} Answer */
/**
 * A spell of stillness, with its latest frame that has not been sent.
 * @template Frame
 * @typedef {{ frame: Frame | null, glance: Glance, taken: number, tries: number, captures: number, onlyDraws: boolean }} Spell
 */

export const BETWEEN_GLANCES = 60; // ms
const STILL_FOR = 170; // ms
const MOVED = 0.002; // of the picture
const CHANGED = 0.004;
const RESTLESS = 0.01; // more that may move for each second of waiting, so that a fidget cannot hold up the game
const UNCHANGED = 0.9; // the likeness of the draw pile to itself
const SKIN = 0.06; // the warmth that a fingertip adds to a code
const GRIP = 1200; // ms that a hand may take over drawing a card; after that it is resting
const SPARE_AFTER = 160; // ms, doubling from the third try
const MOST_WAITING = 60; // spells, while the referee is out of reach
/** @type {Box} */
const EVERYWHERE = [0, 0, 1, 1];

class Discards {
  box = EVERYWHERE;
  /** @type {Glance | null} how they looked when they last settled; null once they have changed */
  settled = null;
  /** @type {{ glance: Glance, since: number } | null} */
  #steady = null;
  #changedAt = 0;

  /** Whether they have just come to rest. @param {Glance} glance @param {number} now @param {boolean} notYet */
  settles(glance, now, notYet) {
    if (this.settled && difference(this.settled, glance, 1, this.box) > CHANGED) this.wake(now);
    if (this.settled) return false;
    const allowed = MOVED + RESTLESS * Math.min(3, Math.max(0, (now - this.#changedAt) / 1000 - 1.5));
    if (!this.#steady || difference(this.#steady.glance, glance, 0.4, this.box) > allowed) this.#steady = { glance, since: now };
    else if (now - this.#steady.since >= STILL_FOR && !notYet) this.settled = glance;
    return this.settled !== null;
  }

  /** @param {number} now */
  wake(now) {
    this.settled = this.#steady = null;
    this.#changedAt = now;
  }
}

/**
 * A quick child leaves no time to wait for stillness. But a code is black and white, and all skin is redder than that,
 * so the colour there tells when the next back shows.
 */
class DrawPile {
  /** @type {{ box: Box, warmth: number } | null} the last back that the referee read */
  back = null;
  /** @type {Glance | null} how it looked in the last frame; null once it has changed */
  settled = null;
  /** @type {Glance | null} */
  #last = null;
  /** @type {number | null} */
  #coveredAt = null;
  #uncoveredAt = 0;

  /** Whether a back has just been uncovered, or a change has come to stay. @param {Glance} glance @param {number} now */
  settles(glance, now) {
    const last = this.#last ?? glance;
    this.#last = glance;
    const covered = this.back !== null && Math.abs(warmth(glance, this.back.box) - this.back.warmth) > SKIN;
    if (covered !== (this.#coveredAt !== null)) {
      this.#coveredAt = covered ? now : null;
      this.#uncoveredAt = now;
      this.settled = null;
    }
    if (!this.back || (this.settled && likeness(this.settled, glance, this.back.box) > UNCHANGED)) return false;
    this.settled = null;
    if (this.isGripped(now)) return false;
    // The lens may start to hunt as the hand leaves, so the first sight of a back is the sharpest.
    return (!covered && now - this.#uncoveredAt < STILL_FOR) || likeness(last, glance, this.back.box) > UNCHANGED;
  }

  /** @param {number} now */
  isGripped(now) {
    return this.#coveredAt !== null && now - this.#coveredAt < GRIP;
  }
}

/** @template Frame */
export class Gate {
  #discards = new Discards();
  #drawPile = new DrawPile();
  /** @type {Spell<Frame>[]} oldest first, until the referee has done with them */
  #spells = [];
  /** @type {Spell<Frame> | null} the one that is going on */
  #spell = null;
  /** @type {Glance | null} of the frame that the referee is reading */
  #sent = null;
  /** The spell that is going on is one glance at a back, which may have been a card on its way off the pile. */
  #unconfirmed = false;

  /** @param {() => Frame} capture takes the camera's present frame */
  constructor(capture) {
    this.capture = capture;
  }

  get overflowed() {
    return this.#spells.length > MOST_WAITING;
  }

  /** @param {Glance} glance @param {number} now in ms */
  see(glance, now) {
    const drawn = this.#drawPile.settles(glance, now);
    const gripped = this.#drawPile.isGripped(now); // a frame now would show only the arm
    const landed = this.#discards.settles(glance, now, gripped);
    if (this.#spell && !(this.#spell.onlyDraws ? this.#drawPile : this.#discards).settled) {
      if (this.#unconfirmed) this.#spell.frame = null;
      this.#spell = null;
    }
    if (landed || drawn) {
      // Frames must keep their order, so a new spell takes over the reading of the discards from one that it ends.
      const onlyDraws = !landed && (this.#spell?.onlyDraws ?? true);
      this.#spell = { frame: this.capture(), glance, taken: now, tries: 0, captures: 1, onlyDraws };
      this.#spells.push(this.#spell);
      this.#drawPile.settled = glance;
    } else if (this.#spell && !gripped && needsSpare(this.#spell, now)) {
      Object.assign(this.#spell, { frame: this.capture(), glance, taken: now, captures: this.#spell.captures + 1 });
    }
    this.#unconfirmed = drawn && Boolean(this.#spell?.onlyDraws);
  }

  /** Treats the discards as changed. @param {number} now */
  wake(now) {
    this.#discards.wake(now);
  }

  /** The frame to send, if any. Answer it with `heard` before asking for another. */
  next() {
    while (this.#spells.length && this.#spells[0].frame === null && this.#spells[0] !== this.#spell) this.#spells.shift();
    const spell = this.#spells[0];
    if (!spell || spell.frame === null || (spell === this.#spell && this.#unconfirmed)) return null;
    const { frame, onlyDraws } = spell;
    spell.frame = null;
    this.#sent = spell.glance;
    return { frame, onlyDraws, tries: spell.tries++ };
  }

  /** @param {Answer} answer whether to read this spell again, and where the piles are */
  heard({ again, spot, draw_spot: box }) {
    this.#discards.box = spot ?? EVERYWHERE;
    // While a hand hides the back, the referee repeats its last box.
    if (String(box) !== String(this.#drawPile.back?.box)) this.#drawPile.back = box && this.#sent ? { box, warmth: warmth(this.#sent, box) } : null;
    if (!again && this.#spells.shift() === this.#spell) this.#spell = null;
  }
}

/**
 * A first frame may be out of focus, and the next hand may come before the referee has said so. An unsent spare is
 * replaced ever more rarely, or encoding them would starve a slow phone.
 * @param {Spell<unknown>} spell @param {number} now
 */
function needsSpare({ frame, taken, tries, captures }, now) {
  return now - taken >= SPARE_AFTER * 2 ** Math.max(0, (frame === null ? tries : captures) - 2);
}
