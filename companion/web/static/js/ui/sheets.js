// Sheets slide up over the page. They are <dialog>s, so the focus stays inside them.

import { asTrouble } from "../api.js";
import { $, $$, button, fill, h, icon, warning } from "../dom.js";

/** @import {Child, Children} from "../dom.js" */

/**
 * @typedef {object} Sheet
 * @property {HTMLElement} body
 * @property {AbortSignal} signal Aborts once the sheet has closed.
 * @property {() => void} close
 * @property {(title: string) => void} retitle
 * @property {(...children: Children) => void} refill
 */

/**
 * A sheet that is `aboutThisTurn` closes when it has sent its move or any turn is logged, since its answer would go to the wrong turn.
 * It also lets a moment pass before it takes a tap, or a finger that was already on its way would answer it.
 * @typedef {{aboutThisTurn?: boolean, onClose?: () => void}} SheetOptions
 */

/** @typedef {[label: Child, action?: () => unknown]} Choice */

const SETTLE = 300;

export class Sheets {
  #page;
  #app;
  #made = 0;
  /** Whether the history is at the entry that a sheet added for Back to take off. */
  #atSheetEntry = history.state?.entry === "sheet";

  /** @param {HTMLElement} page @param {import("../app.js").App} app */
  constructor(page, app) {
    this.#page = page;
    this.#app = app;
    page.addEventListener("click", ({ target }) => {
      const control = target instanceof Element && target.closest("[data-open], [data-close], .menu button:not([aria-pressed])");
      if (!(control instanceof HTMLElement)) return;
      control.closest("dialog")?.close();
      if (control.dataset.open) this.#show($(page, `dialog#${control.dataset.open}`));
    }, { capture: true, signal: app.signal });
    window.addEventListener("popstate", () => this.#onBack(), { signal: app.signal });
  }

  /** @param {HTMLDialogElement} dialog */
  #show(dialog) {
    if (!dialog.open) dialog.showModal();
    if (this.#atSheetEntry) return;
    history.replaceState({ ...history.state, entry: "page" }, "");
    history.pushState({ ...history.state, entry: "sheet" }, "");
    this.#atSheetEntry = true;
  }

  /** Closes the top sheet. Closing one otherwise leaves its entry in the history, since going back then could cancel a link. Back skips it instead. */
  #onBack() {
    const tookItOff = this.#atSheetEntry && history.state?.entry === "page";
    this.#atSheetEntry = history.state?.entry === "sheet";
    if (!tookItOff) return;
    const [top, beneath] = $$(this.#page, "dialog[open]").reverse();
    if (!top) return history.back();
    top.close();
    if (beneath) this.#show(beneath);
  }

  /** @param {string} title @param {Child} content @param {SheetOptions} [options] @returns {Sheet} */
  open(title, content, { aboutThisTurn = false, onClose } = {}) {
    const heading = h("h2", { id: `sheet-${++this.#made}` }, title);
    const body = h("div.stack");
    let cancel = () => {};
    /** @param {Children} children */
    const refill = (...children) => {
      fill(body, children).setAttribute("aria-disabled", String(aboutThisTurn));
      cancel();
      cancel = this.#app.after(SETTLE, () => body.removeAttribute("aria-disabled"));
    };
    refill(content);
    const dialog = h("dialog.sheet", { "aria-labelledby": heading.id, "data-this-turn": aboutThisTurn },
      h("header.bar", null, heading, h("button.flat", { "data-close": true, "aria-label": "Close" }, icon("no"))),
      body,
    );
    // With the keyboard up, the bottom of the screen is out of sight.
    dialog.classList.toggle("typing", Boolean(body.querySelector("input:not([type])")));
    // Behind a pinned button, a sheet that scrolls can look complete.
    const hint = () => dialog.classList.toggle("more", dialog.scrollHeight - dialog.scrollTop - dialog.clientHeight > 24);
    const sizes = new ResizeObserver(hint);
    sizes.observe(body);
    dialog.onscroll = hint;

    const life = new AbortController();
    const close = () => {
      if (life.signal.aborted) return;
      life.abort();
      sizes.disconnect();
      dialog.close();
      dialog.remove();
      onClose?.();
    };
    dialog.onclose = close;
    this.#app.signal.addEventListener("abort", close, { signal: life.signal });
    this.#page.append(dialog);
    this.#show(dialog);
    return { body, signal: life.signal, close, refill, retitle: (text) => void fill(heading, text) };
  }

  /**
   * Opens a message with ways on from it. The first choice is the likeliest.
   * @param {string} title @param {Child} message @param {Choice[]} choices @param {SheetOptions} [options]
   */
  offer(title, message, choices, options) {
    const buttons = choices.map(([label, action], at) => button(label, () => {
      sheet.close();
      action?.();
    }, at ? "" : ".primary"));
    const sheet = this.open(title, [h("p", { role: "alert" }, message), buttons], options);
    return sheet;
  }

  /** Opens a sheet at once, and fills it when the referee answers. @param {string} title @param {string} path @param {(answer: any) => Child} draw */
  async fetch(title, path, draw) {
    const sheet = this.open(title, h("p", null, "Loading…"));
    sheet.refill(await this.#app.api.get(path).then(draw, (error) => warning(asTrouble(error).message)));
  }

  /** Closes the sheets that are `aboutThisTurn`, and returns whether there were any. */
  closeThoseAboutThisTurn() {
    const open = $$(this.#page, "dialog[data-this-turn][open]");
    open.forEach((dialog) => dialog.close());
    return open.length > 0;
  }
}
