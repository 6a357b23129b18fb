// Browsers allow a live camera only over HTTPS. This takes a phone from the laptop's plain address to its private one.
/* eslint no-restricted-globals: off -- only the laptop's edition has a second address */

import { asTrouble } from "../api.js";
import { button, icon } from "../dom.js";

/** @import {App} from "../app.js" */

const CERTIFICATE_HELP =
  "A live camera needs a private connection, and the laptop makes its own certificate for that. " +
  "So your browser will show a warning. Tap “Advanced” or “Show details”, then go on to the page.";

/**
 * Leaves for this page over HTTPS, and explains the browser's warning the first time.
 * @param {App} app @param {string} [fragment] For the page to find on arrival. Without one, the phone's camera comes on.
 */
export function goLive(app, fragment = "") {
  function leave() {
    if (!fragment) app.prefs.turn("live", true);
    hop(app, fragment);
  }

  if (app.prefs.isOn("certificate")) leave();
  else app.sheets.offer("Before the live camera", CERTIFICATE_HELP, [["Go on", leave], ["Not now"]]);
}

/** Returns a button that shows only where going live is needed, and the laptop offers it. @param {App} app */
export function goLiveButton(app) {
  const control = button([icon("eye"), "Use the live camera"], () => goLive(app), ".small.go-live");
  control.hidden = true;
  isOffered(app).then((offered) => (control.hidden = !offered));
  return control;
}

/** Hops with no tap, if this phone's live camera is on and has worked before. @param {App} app */
export async function stayLive(app) {
  if (app.prefs.isOn("live") && app.prefs.isOn("certificate") && (await isOffered(app))) await hop(app, "");
}

/** @param {App} app @returns {Promise<boolean>} */
async function isOffered(app) {
  if (isSecureContext) return false;
  return app.api.get("api/live").then(({ offered }) => offered, () => false);
}

/** @param {App} app @param {string} fragment */
async function hop(app, fragment) {
  try {
    const { body } = await app.api.call("api/live", { method: "POST", patience: 30_000 });
    // The camera sets this again when it opens. So a phone that turns back at the warning is not sent there again.
    app.prefs.turn("certificate", false);
    const address = new URL(location.href);
    address.protocol = "https:";
    address.port = body.port;
    address.hash = fragment;
    location.replace(address); // or Back would lead to a page that hops again
  } catch (error) {
    app.sheets.offer("No live camera", asTrouble(error).message, [["OK"]]);
  }
}
