// The live view, which shows only while the phone is being aimed or cannot see the pile.

import { button, h, icon, say } from "../dom.js";

/** @import {App} from "../app.js" */
/** @import {WatchView} from "../views.js" */
/** @import {Eye} from "./eye.js" */

const PROP_IT = "Lay the phone across a cereal box, with its camera over the top card.";
/** A headline and advice, by the referee's word for how the pile is framed. @type {Record<string, string[]>} */
const ADVICE = {
  unheard: ["Getting ready…", PROP_IT], // a lone phone takes seconds over its first frame
  empty: ["Show me the pile", PROP_IT],
  old_pile: ["New game", "Take every card off the pile. Then turn over the first card."],
  higher: ["A bit higher", "Lift the phone, so that it sees more of the table."],
  lower: ["A bit lower", "Lower the phone, so that it can read the cards."],
  edge: ["Slide the pile in", "The cards are at the edge of the picture."],
  good: ["Got it!", "Leave the phone just there."],
};
const NOT_THE_BEST = ["higher", "lower", "edge"];
const COUNTING = "I can see the draw pile too, so I’ll keep count.";
const GOOD_FOR = 1200; // ms, and the viewfinder goes
const BAD_FOR = 4000; // ms, and it comes back. Tidying the pile takes less

export class Viewfinder {
  /** Whether it should be on the screen. */
  wanted = true;
  #eye;
  #title = h("h2");
  #advice = h("p");
  #tryAgain;
  #good = false;
  #framing = "unheard";
  /** A framing that is not the best, but under which a card was read. */
  #goodEnough = "";
  #since = 0;

  /** @param {App} app @param {Eye} eye */
  constructor(app, eye) {
    this.#eye = eye;
    this.#tryAgain = button("Try again", () => eye.open(), ".primary");
    const propped = h("img", {
      src: app.file("static/propped.svg"),
      alt: "A phone lies across a cereal box, with its camera 25 to 30 cm over the cards",
    });
    this.element = h("section.viewfinder", { "aria-label": "The camera" },
      h("div.view", null, eye.video, propped, h("span.tick", null, icon("yes")), h("span.no-picture", null, icon("camera"))),
      h("div.advice", { role: "status" }, this.#title, this.#advice),
      this.#tryAgain);
    this.update(null, "");
  }

  /** Shows it until the pile has been framed well for a moment. */
  aim() {
    this.wanted = true;
    this.#goodEnough = "";
    this.#since = performance.now();
  }

  /** Stops advising on the present aim, since the camera has just logged a card with it. */
  itWorks() {
    if (NOT_THE_BEST.includes(this.#framing)) this.#goodEnough = this.#framing;
  }

  /**
   * @param {WatchView | null} view What the referee sees through this camera.
   * @param {string} refusal Why it will not take the frames, or "".
   */
  update(view, refusal) {
    const framing = view?.framing ?? "unheard";
    this.#framing = framing;
    const { seeing, trouble } = this.#eye;
    const blind = !seeing || Boolean(refusal);
    const good = !blind && ["good", this.#goodEnough].includes(framing);
    const now = performance.now();
    if (good !== this.#good) this.#since = now;
    this.#good = good;
    if (blind) this.wanted = true;
    else if (now - this.#since > (good ? GOOD_FOR : BAD_FOR)) this.wanted = !good;

    const reason = trouble || refusal;
    const [title, advice] = blind ? [reason ? "I can’t see" : "Waking the camera…", reason] : ADVICE[framing];
    say(this.#title, title);
    say(this.#advice, good && view?.counting ? COUNTING : advice);
    const look = blind ? "blind" : framing;
    if (this.element.dataset.look !== look) this.element.dataset.look = look;
    this.#tryAgain.toggleAttribute("hidden", !trouble);
  }
}
