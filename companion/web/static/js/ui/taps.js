// The second half of a double tap must not land on whatever the first half put under the finger, even a new page.
// Inside `data-tap-once`, where a tap logs a move, it must not land on the same button either.

import { draft } from "../last-time.js";

const DOUBLE_TAP = 650;
// Longer than a slow double tap, and shorter than it takes to play a real card.
const SLOW_DOUBLE_TAP = 1000;

const CONTROLS = "button, a, label, select";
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

  /**
   * For a while, shields each control that is under a finger, except those that are `open` to another tap.
   * @param {number} x @param {number} y @param {Element[]} open @param {number} time
   */
  function guard(x, y, open, time) {
    end();
    const stillOpen = new Set(open.map(identity));
    function shield() {
      for (const control of under(x, y)) {
        if (stillOpen.has(identity(control))) continue;
        shielded.add(control);
        control.setAttribute("aria-disabled", "true");
      }
    }
    const changes = new MutationObserver(shield);
    changes.observe(page, { subtree: true, childList: true, attributeFilter: ["open", "hidden"] });
    page.addEventListener("animationend", shield);
    const cancel = app.after(time, () => end());
    end = () => {
      cancel();
      changes.disconnect();
      page.removeEventListener("animationend", shield);
      shielded.forEach((control) => control.removeAttribute("aria-disabled"));
      shielded.clear();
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
    const isOnce = tapped.matches("[data-tap-once] button");
    const neighbours = under(x, y).filter((control) => control !== tapped);
    // A sheet hides what is behind it, so a tap soon after one of its buttons cannot have been aimed there.
    const time = isOnce || tapped.closest("dialog") ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
    guard(x, y, isOnce ? neighbours : [tapped, ...neighbours], time);
  }

  window.addEventListener("click", onTap, { capture: true, signal: app.signal });
  app.signal.addEventListener("abort", () => end());

  return () => {
    const [x, y, at] = draft("tap").split(",").map(Number);
    const since = Date.now() - at;
    if (since >= 0 && since < DOUBLE_TAP) guard(x, y, [], DOUBLE_TAP - since);
  };
}
