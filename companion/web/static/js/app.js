// All that a page may know of where it runs. No path here starts with a slash: "t/abc", "api/tables".

import { Api, asTrouble } from "./api.js";
import { fill, h } from "./dom.js";
import { Prefs } from "./prefs.js";
import { Sheets } from "./ui/sheets.js";
import { guardDoubleTaps } from "./ui/taps.js";

/**
 * What differs between editions.
 * @typedef {object} Edition
 * @property {import("./api.js").Transport} transport
 * @property {string} address The page's path, query and fragment, such as "judge?table=abc".
 * @property {(path: string) => string} link The address of a page.
 * @property {(path: string) => string} file The address of a picture or another file.
 * @property {(path: string, how?: "replace") => void} go Leaves for another page; with "replace", Back skips this one.
 * @property {AbortSignal} signal Aborts when this page is left.
 * @property {boolean} laptop Whether a laptop is the referee, so that other phones can join.
 */

/** @typedef {(element: HTMLElement, app: App) => void | Promise<void>} Mount */

export class App {
  /** @param {HTMLElement} element @param {Edition} edition */
  constructor(element, { transport, address, link, file, go, signal, laptop }) {
    const url = new URL(address, "https://cardside.invalid/");
    this.path = url.pathname.slice(1);
    this.query = url.searchParams;
    this.fragment = url.hash.slice(1);
    this.link = link;
    this.file = file;
    this.go = go;
    this.signal = signal;
    this.laptop = laptop;
    this.api = new Api(transport, signal, (saved) => this.saveFile(saved));
    this.prefs = new Prefs();
    this.sheets = new Sheets(element, this);
  }

  /**
   * Starts a timer that ends with the page, and returns a function that cancels it.
   * @param {number} milliseconds @param {() => void} action
   */
  after(milliseconds, action) {
    const cancel = () => {
      clearTimeout(timer);
      this.signal.removeEventListener("abort", cancel);
    };
    const timer = setTimeout(() => {
      cancel();
      if (!this.signal.aborted) action();
    }, milliseconds);
    this.signal.addEventListener("abort", cancel);
    return cancel;
  }

  /**
   * Waits. It never resolves once the page is left, so a loop that pauses ends with it.
   * @param {number} milliseconds @returns {Promise<void>}
   */
  pause(milliseconds) {
    return new Promise((resolve) => this.after(milliseconds, resolve));
  }

  /**
   * Hands a file to the player. A phone gets its share sheet, since a download may do nothing in an iPhone's home-screen app.
   * A computer's share sheet cannot save, so it gets a download.
   * @param {File} file
   */
  async saveFile(file) {
    const download = () => {
      const href = URL.createObjectURL(file);
      h("a", { href, download: file.name }).click();
      this.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    };
    // Android offers to share some kinds of file, such as JSON, and then refuses. AbortError is a change of mind.
    const share = () => navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download());
    if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files: [file] })) download();
    // The sheet opens only just after a tap, and the file may have taken longer than that.
    else if (navigator.userActivation?.isActive === false) this.sheets.offer("Ready to save", file.name, [["Save", share]]);
    else await share();
  }
}

/**
 * Runs the module that the page's `data-page` names, if it has one.
 * @param {HTMLElement} element @param {App} app
 */
export async function mountPage(element, app) {
  const guardTheTapThatLedHere = guardDoubleTaps(element, app);
  try {
    if (element.dataset.page) {
      /** @type {{mount: Mount}} */
      const { mount } = await import(`./pages/${element.dataset.page}.js`);
      if (!app.signal.aborted) await mount(element, app);
    }
  } catch (error) {
    showProblem(element, app, error instanceof Error ? error.message : String(error));
    asTrouble(error);
  } finally {
    element.removeAttribute("aria-disabled");
    guardTheTapThatLedHere();
  }
}

/** @param {HTMLElement} element @param {App} app @param {string} message */
function showProblem(element, app, message) {
  element.className = "page";
  fill(element, h("main.stack.centred", null,
    h("img.mascot", { src: app.file("art/figures/bigfoot.svg"), alt: "" }),
    h("h1", null, "Oops!"),
    h("p", { role: "alert" }, message),
    h("button", { onclick: () => location.reload() }, "Try again"),
    h("a.button.primary", { href: app.link("") }, "Go to the home page")));
}
