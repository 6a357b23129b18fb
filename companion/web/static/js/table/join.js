// How another phone joins a table.

import { h } from "../dom.js";

/** Opens a sheet with the table's address, as a QR code and in words. @param {import("../app.js").App} app @param {string} id */
export const showJoinCode = (app, id) => app.sheets.fetch("Add a phone", `api/tables/${id}/join`, ({ url }) => [
  h("p", null, "Join the laptop’s Wi-Fi, then point the phone’s camera here."),
  // The query only keeps the browser from showing the code of an address that the laptop had before.
  h("img.join", { src: app.file(`t/${id}/join.svg?${encodeURIComponent(new URL(url).host)}`), alt: "QR code for this table’s address" }),
  h("p.address", null, url),
]);
