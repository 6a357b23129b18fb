// The old way to ask for one reading, until its last callers use a Camera.

import { Camera } from "./camera.js";

/** @param {{app: any, table?: any, pile?: boolean, onReading: (reading: import("./picture.js").Reading) => void, [more: string]: any}} request */
export function scan({ app, table, pile, onReading }) {
  const sheet = app.sheets.open("Camera", null);
  /** @param {import("./picture.js").Reading} reading */
  const deliver = (reading) => {
    if (!reading.cards.length && !reading.choices.length) return;
    sheet.close();
    onReading(reading);
  };
  const camera = new Camera(app, { table, of: pile ? "pile" : "word", signal: sheet.signal, label: "Scan", onReading: deliver });
  sheet.refill(camera.element);
  camera.start();
}

/** @param {any[]} _ */
export function hopToHttps(..._) {}

/** @param {any[]} _ */
export function setUpLiveSwitch(..._) {}
