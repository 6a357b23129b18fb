// Takes one photo with the phone's camera app.

import { h } from "../dom.js";

/** @import {App} from "../app.js" */

const LOST =
  "This phone closed the page while its camera was open, so the photo never arrived. " +
  "Try again, close some other apps, or go live, which never leaves the page.";

/**
 * Resolves to null if the player comes back without one, in browsers that say so.
 * @param {App} app @returns {Promise<File | null>}
 */
export function takePhoto(app) {
  document.querySelector("input#photo")?.remove();
  const input = h("input", { id: "photo", type: "file", accept: "image/*", capture: "environment", hidden: true });
  document.body.append(input); // iOS forgets an input that is not on the page
  // Android may kill the page behind the camera app. This mark then outlives it, as nothing else would.
  app.prefs.set("camera", app.path);
  const back = () => document.hidden || unmark();
  const unmark = () => {
    app.prefs.set("camera", "");
    document.removeEventListener("visibilitychange", back);
    app.signal.removeEventListener("abort", unmark);
  };
  document.addEventListener("visibilitychange", back);
  app.signal.addEventListener("abort", unmark);
  return new Promise((resolve) => {
    for (const name of ["change", "cancel"]) {
      input.addEventListener(name, () => {
        unmark();
        resolve(input.files?.[0] ?? null);
      });
    }
    input.click();
  });
}

/** Says so if the page was closed behind the camera app. @param {App} app */
export function noticeLostPhoto(app) {
  if (app.prefs.get("camera") !== app.path) return;
  app.prefs.set("camera", "");
  app.sheets.offer("Your photo was lost", LOST, [["OK"]]);
}
