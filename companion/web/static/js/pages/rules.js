// The Rules page. It carries the standard rules with it, and asks the referee only about other sets.

import { $, fill } from "../dom.js";
import { drawGuide } from "../guide.js";

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  const standard = JSON.parse($(page, "#guide").textContent ?? "");
  const { game } = standard;
  const sets = app.query.get("sets");
  const ask = (/** @type {string} */ what) => app.api.get(`api/games/${game}/${what}?sets=${encodeURIComponent(sets ?? "")}`);
  const [guide, { rumblers }] = sets ? await Promise.all([ask("guide"), ask("deck")]) : [standard.guide, standard];
  fill($(page, ".rules"), drawGuide(app, guide, rumblers));
  if (app.query.get("from") !== "new") return;
  $(page, "a#back").href = app.link(`new/${game}`);
  $(page, "#back").setAttribute("aria-label", "Back");
}
