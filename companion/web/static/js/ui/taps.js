// The second half of a double tap must not land on whatever the first half put under the finger, even a new page.
// Inside `data-tap-once`, where a tap logs a move, it must not land on the same button either.
// `data-never-quick` marks a move that real cards cannot repeat within seconds.

import { draft } from "../last-time.js";

const DOUBLE_TAP = 650;
// Longer than a slow double tap, and shorter than it takes to play a real card.
const SLOW_DOUBLE_TAP = 1000;
// A child taps again when the first tap seemed to do nothing, and nobody aims at a move that was not there yet.
const SECOND_TRY = 2200;

const CONTROLS = "button, a, label, select";
const MOVES = "[data-tap-once] button";
const FINGER = [[0, 0], [-10, 0], [10, 0], [0, -10], [0, 10]];

/** A control that is drawn afresh keeps its `data-key`, and is still the same control. @param {Element} control */
const identity = (control) => control.getAttribute("data-key") ?? control;

/** @param {number} x @param {number} y */
const under = (x, y) => FINGER.flatMap(([dx, dy]) => document.elementFromPoint(x + dx, y + dy)?.closest(CONTROLS) ?? []);

/**
 * Swallows second taps, and fires "doubletap" at their control. Returns a function to call once the page takes taps.
 * @param {HTMLElement} page @param {import("../app.js").App} app
 */
export function guardDoubleTaps(page, app) {
  /** @type {Set<Element>} */
  const shielded = new Set();
  let end = () => {};

  /** @param {Element} control */
  function release(control) {
    shielded.delete(control);
    control.removeAttribute("aria-disabled");
  }

  /**
   * Shields each control that is or comes under a finger, until its time is up.
   * @param {number} x @param {number} y @param {(control: Element) => number} timeFor In milliseconds from now.
   */
  function guard(x, y, timeFor) {
    end();
    const began = performance.now();
    /** @type {(() => void)[]} */
    const timers = [];
    function shield() {
      for (const control of under(x, y)) {
        const left = began + timeFor(control) - performance.now();
        if (left <= 0 || shielded.has(control)) continue;
        shielded.add(control);
        control.setAttribute("aria-disabled", "true");
        timers.push(app.after(left, () => release(control)));
      }
    }
    const changes = new MutationObserver(shield);
    changes.observe(page, { subtree: true, childList: true, attributeFilter: ["open", "hidden", "class", "aria-disabled"] });
    page.addEventListener("animationend", shield);
    timers.push(app.after(SECOND_TRY, () => end()));
    end = () => {
      timers.forEach((cancel) => cancel());
      changes.disconnect();
      page.removeEventListener("animationend", shield);
      shielded.forEach(release);
    };
    shield();
  }

  /** @param {MouseEvent} tap */
  function onTap(tap) {
    const tapped = tap.target instanceof Element && tap.target.closest(CONTROLS);
    if (!tapped || !tap.isTrusted || !tap.detail) return; // a key, or a script
    if (shielded.has(tapped)) {
      tap.stopImmediatePropagation();
      tap.preventDefault();
      tapped.dispatchEvent(new Event("doubletap", { bubbles: true }));
      return;
    }
    const { clientX: x, clientY: y } = tap;
    draft("tap", [x, y, Date.now()].join());
    const wereThere = new Set([tapped, ...under(x, y)].map(identity));
    const isInSheet = Boolean(tapped.closest("dialog"));
    guard(x, y, (control) => {
      if (control === tapped && control.matches("[data-never-quick]")) return SECOND_TRY;
      if (control === tapped && control.matches(MOVES)) return SLOW_DOUBLE_TAP;
      if (wereThere.has(identity(control))) return 0;
      if (control.matches(MOVES)) return SECOND_TRY;
      return isInSheet ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
    });
  }

  window.addEventListener("click", onTap, { capture: true, signal: app.signal });
  app.signal.addEventListener("abort", () => end());

  return () => {
    const [x, y, at] = draft("tap").split(",").map(Number);
    const since = Date.now() - at;
    if (since >= 0 && since < DOUBLE_TAP) guard(x, y, () => DOUBLE_TAP - since);
  };
}
