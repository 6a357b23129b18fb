// Turns the live camera's readings, which flicker as hands and blur come and go, into one that can be shown.
// A card that was seen a moment ago is evidence: a row never loses one without a warning.

/** @import {CardView} from "../views.js" */
/** @import {Reading} from "./picture.js" */

const PATIENCE = 6; // frames in a row for which a card must be missing before that is believed
const COMPARED = 3; // frames of one row, of which the least doubtful is shown

const CARD_GONE = { code: "card_gone", message: "A card has gone from view. Is this all of them?" };
const CARD_HIDDEN = { code: "card_hidden", message: "A card is hidden now. Is it still there?" };
const SIGNS_OF_A_CARD = ["gap", "unread_end", "unread_row", "unread_cards", "cut_off"];

/** @type {Reading} */
const NOTHING = { cards: [], warnings: [], choices: [] };

export class Steady {
  reading = NOTHING;
  /** Whether another frame of the same scene could change the reading. */
  unsettled = true;
  #deck;
  /** The last few frames that showed the present row, newest first. @type {Reading[]} */
  #frames = [];
  /** For how many frames some of its cards have been missing. */
  #missingFor = 0;
  /** What became of cards that the row has lost. @type {Reading["warnings"]} */
  #losses = [];

  /** @param {CardView[]} deck Cards are compared by face, since a fanned one may be read as its twin. */
  constructor(deck) {
    this.#deck = deck;
  }

  /** Takes in one frame's reading, and returns whether the steady one has changed. @param {Reading} frame */
  add(frame) {
    const before = gist(this.reading);
    this.#follow(frame);
    const clearest = this.#frames.reduce((best, other) => (other.warnings.length < best.warnings.length ? other : best), this.#frames[0]);
    this.reading = { ...clearest, warnings: [...this.#losses, ...clearest.warnings] };
    const waitingForACard = this.#missingFor > 0 && this.#missingFor < PATIENCE;
    const waitingForAClearView = this.#missingFor === 0 && clearest.warnings.length > 0 && this.#frames.length < COMPARED;
    this.unsettled = waitingForACard || waitingForAClearView;
    return gist(this.reading) !== before;
  }

  /** @param {Reading} frame */
  #follow(frame) {
    const shown = this.#faces(this.reading.cards);
    const seen = this.#faces(frame.cards);
    if (seen.join() === shown.join()) {
      this.#frames = [frame, ...this.#frames].slice(0, COMPARED);
      this.#missingFor = 0;
      this.#losses = this.#losses.filter((loss) => loss !== CARD_HIDDEN);
      return;
    }
    const lost = without(shown, seen);
    const gained = without(seen, shown);
    if (!lost.length) return this.#startRow(frame, []);

    this.#missingFor++;
    const kept = shown.length - lost.length;
    const isAnotherRow = kept === 0 || kept < Math.min(lost.length, gained.length);
    // New cards are stronger evidence than missing ones, so they are believed sooner.
    const patience = gained.length ? PATIENCE / 3 : PATIENCE;
    if (this.#missingFor < patience) return;
    if (isAnotherRow) this.#startRow(frame, []);
    else if (!gained.length && frame.warnings.some(({ code }) => SIGNS_OF_A_CARD.includes(code))) this.#losses = [CARD_HIDDEN];
    else this.#startRow(frame, [CARD_GONE]);
  }

  /** @param {Reading} frame @param {Reading["warnings"]} losses */
  #startRow(frame, losses) {
    this.#frames = [frame];
    this.#missingFor = 0;
    this.#losses = losses;
  }

  /** @param {string[]} ids */
  #faces(ids) {
    return ids.map((id) => this.#deck.find((card) => card.id === id)?.name ?? id);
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
