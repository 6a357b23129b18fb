// Turns the live camera's readings, which flicker as hands and blur come and go, into one that can be shown.
// A card that was seen a moment ago is evidence: the row never gets shorter without a warning.

/** @import {Reading} from "./picture.js" */

const HIDDEN_FRAMES = 6; // in a row for which a card must be missing before it is given up
const DOUBTFUL_FRAMES = 3; // in a row for which a doubt must last before it is shown
const CARD_GONE = { code: "card_gone", message: "A card has gone from view. Check that this is all of them." };
const SIGNS_OF_A_CARD = ["gap", "unread_end", "unread_row", "unread_cards", "cut_off"];

/** @type {Reading} */
const NOTHING = { cards: [], warnings: [], choices: [] };

export class Steady {
  reading = NOTHING;
  /** Whether another frame of the same scene could change the reading. */
  unsettled = true;
  #faceOf;
  #missingFor = 0;
  #doubtedFor = 0;
  /** Whether some frame showed just these cards, and left no doubt. */
  #seenWhole = false;
  /** Whether cards have left this row since it last grew. */
  #shrank = false;

  /** @param {import("../views.js").CardView[]} deck Cards are compared by face, as a fanned one may be read as its twin. */
  constructor(deck) {
    this.#faceOf = (/** @type {string} */ id) => deck.find((card) => card.id === id)?.name ?? id;
  }

  /** Takes in one frame's reading, and returns whether the steady one has changed. @param {Reading} frame */
  add(frame) {
    const before = gist(this.reading);
    this.#follow(frame);
    return gist(this.reading) !== before;
  }

  /** @param {Reading} frame */
  #follow(frame) {
    const shown = this.reading.cards.map(this.#faceOf);
    const seen = frame.cards.map(this.#faceOf);
    const lost = without(shown, seen);
    const gained = without(seen, shown);
    const isPartOfRow = lost.length > 0 && gained.length === 0;
    this.#missingFor = isPartOfRow ? this.#missingFor + 1 : 0;

    if (isPartOfRow && this.#mayBeHidden(frame)) {
      this.unsettled = this.#missingFor < HIDDEN_FRAMES;
      return;
    }
    if (seen.join() !== shown.join()) {
      const keptMost = lost.length <= shown.length / 2;
      this.#shrank = seen.length > 0 && lost.length > 0 && (isPartOfRow || keptMost);
      this.#seenWhole = false;
      this.#doubtedFor = 0;
    }
    this.#take(frame);
  }

  /** Whether the cards that this frame lacks may still be there. @param {Reading} frame */
  #mayBeHidden({ cards, warnings }) {
    const somethingIsThere = cards.length > 0 && warnings.some(({ code }) => SIGNS_OF_A_CARD.includes(code));
    return somethingIsThere || this.#missingFor < HIDDEN_FRAMES;
  }

  /** @param {Reading} frame */
  #take(frame) {
    this.#seenWhole ||= frame.warnings.length === 0;
    this.#doubtedFor = frame.warnings.length ? this.#doubtedFor + 1 : 0;
    const doubtsLast = this.#doubtedFor >= DOUBTFUL_FRAMES;
    const doubts = this.#seenWhole && !doubtsLast ? [] : frame.warnings;
    this.reading = { ...frame, warnings: this.#shrank ? [CARD_GONE, ...doubts] : doubts };
    this.unsettled = frame.warnings.length > 0 && !doubtsLast;
  }
}

/** Returns what is left of `faces` once each of `others` has taken away one like it. @param {string[]} faces @param {string[]} others */
function without(faces, others) {
  const left = [...faces];
  for (const face of others) {
    if (left.includes(face)) left.splice(left.indexOf(face), 1);
  }
  return left;
}

/** @param {Reading} reading */
const gist = ({ cards, choices, warnings }) => JSON.stringify([cards, choices, warnings]);
