// Has the service worker store the whole site, and tells the home page how that is going.

import { $, $$, fill } from "../dom.js";

/** @import {Answer, Asked} from "./transport.js" */

/** @type {Record<string, string>} */
const SAID = {
  storing: "Downloading, so that you can play offline…",
  stored: "Ready to play offline",
  interrupted: "The download stopped, so Cardside is not stored on this phone yet. Check the connection.",
  full: "This phone has no room to store Cardside, so it needs a connection.",
  unable: "This browser cannot store Cardside, so it needs a connection. Private browsing and plain HTTP both do that.",
};

/** Whether iOS is known to be 18.4 or later. Before that, a wake lock does nothing in a home-screen app. */
function canStayAwake() {
  const [, major, minor] = (/(?:OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent) ?? []).map(Number);
  return major > 18 || (major === 18 && minor >= 4);
}

export class Offline {
  #state = "storing";
  #part = 0;
  #otherTabs = false;
  #changed = new EventTarget();
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #settle = () => {};
  /** Answers the service worker, for pictures that only the referee has. @type {((asked: Asked) => Promise<Answer>) | undefined} */
  onAsked;

  /** @param {string} root */
  constructor(root) {
    this.root = root;
    /** Resolves when there is no download to wait for. @type {Promise<void>} */
    this.settled = new Promise((resolve) => (this.#settle = resolve));
    this.#begin().catch(() => this.#set("unable"));
  }

  /** Keeps the page's offline panel, if it has one, up to date. @param {HTMLElement} page @param {import("../app.js").App} app */
  showIn(page, { signal }) {
    const [panel] = $$(page, "#offline");
    if (!panel) return;
    const draw = () => {
      panel.dataset.state = this.#state;
      if ($(panel, "#stored").textContent !== SAID[this.#state]) fill($(panel, "#stored"), SAID[this.#state]);
      Object.assign($(panel, "progress"), { hidden: this.#state !== "storing", value: this.#part });
      $(panel, "#retry").hidden = !["interrupted", "full"].includes(this.#state);
      $(panel, "#update").hidden = !this.#registration?.waiting || !this.#registration.active;
      $(panel, "#other-tabs").hidden = !this.#otherTabs;
    };
    $(panel, "#retry").onclick = () => location.reload(); // Python may have failed to download too
    $(panel, "#update").onclick = () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      this.#registration?.waiting?.postMessage("take over");
    };
    // Only Safari has this property. It is true in an app that was added to the home screen.
    const standalone = "standalone" in navigator && navigator.maxTouchPoints > 0 ? navigator.standalone : null;
    $(panel, "#home-screen").hidden = standalone !== false;
    $(panel, "#auto-lock").hidden = standalone !== true || canStayAwake();
    this.#changed.addEventListener("change", draw, { signal });
    draw();
  }

  async #begin() {
    const workers = navigator.serviceWorker;
    if (workers.controller) this.#settle();
    workers.onmessage = async ({ data, ports: [port], source }) => {
      if (data.news === "asked") return port.postMessage(await this.onAsked?.(data));
      this.#otherTabs ||= data.news === "other tabs";
      // An update that is on its way changes nothing about the release that is stored.
      const aboutAnUpdate = this.#registration?.active && source !== this.#registration.active;
      this.#part = data.part ?? this.#part;
      this.#set(aboutAnUpdate || !(data.news in SAID) ? this.#state : data.news);
    };
    workers.addEventListener("controllerchange", () => workers.controller?.postMessage("check"));
    addEventListener("online", () => this.#register());
    await this.#register();
  }

  async #register() {
    const workers = navigator.serviceWorker;
    this.#registration = await workers.getRegistration(this.root);
    if (this.#registration?.scope !== this.root) this.#registration = undefined;
    if (this.#registration?.active) this.#settle();
    this.#registration?.active?.postMessage("check");
    if (this.#state !== "stored") this.#set("storing");
    try {
      const registration = (this.#registration = await workers.register(`${this.root}service-worker.js`, { updateViaCache: "none" }));
      registration.onupdatefound = () => this.#follow(registration);
      this.#follow(registration);
      if (registration.active) await registration.update();
    } catch (error) {
      if (!this.#registration?.active) this.#set(error instanceof TypeError ? "interrupted" : "unable");
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  #follow(registration) {
    const arriving = registration.installing;
    arriving?.addEventListener("statechange", () => {
      const failed = arriving.state === "redundant" && !registration.active && this.#state === "storing";
      this.#set(failed ? "interrupted" : this.#state);
    });
  }

  /** @param {string} state */
  #set(state) {
    this.#state = state;
    if (state !== "storing") this.#settle();
    this.#changed.dispatchEvent(new Event("change"));
  }
}
