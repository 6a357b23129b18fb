// RUMBLE's buttons, in quick mode or scan mode. Each phone picks its own.

import { $, $$, button, fill, h, icon, press } from "../dom.js";
import { draft } from "../last-time.js";
import { DOUBLE_TAP } from "../ui/taps.js";
import { portrait } from "./faces.js";
import { pickCard, scanPile } from "./pile.js";
import { askInTurn, questionsFor } from "./questions.js";

/** @import {Table} from "./faces.js" */

/** @param {HTMLElement} page @param {Table} table */
export function mountActions(page, table) {
  const { prefs, sheets } = table.app;
  const draws = $$(page, "[data-drew]");
  const thisTurn = () => `${table.state.id} ${table.playsSince(0).at(-1)?.version} ${table.state.turn}:`;
  // This turn, counting the card that is then played. A reload keeps it.
  let drew = Number(draft("drew").split(thisTurn())[1] ?? 0);
  let setAt = -Infinity; // a second tap on the number clears it, but not the second half of a double tap
  let scanning = false;

  /** @param {number} cards */
  function setDrew(cards) {
    [drew, setAt] = [cards, performance.now()];
    draft("drew", thisTurn() + cards);
    render();
  }

  /** @param {import("../views.js").RumblerView} rumbler */
  function playCombo({ name, combo }) {
    const questions = questionsFor(table.state, name, drew, false);
    const send = (answers = {}) => table.send({ type: "play", combo: name, drew, ...answers });
    if (questions.length) sheets.open(`${combo}!`, askInTurn(table, questions, send), { aboutThisTurn: true });
    else send();
  }

  function askDrew() {
    const numbers = Array.from({ length: table.state.most_draws + 1 }, (_, cards) => button(cards, () => {
      sheet.close();
      setDrew(cards);
    }));
    const sheet = sheets.open("How many were drawn?", h("div.keys", null, numbers), { aboutThisTurn: true });
  }

  function render() {
    const { rules, most_draws: most, may_pass: mayPass, winner, asking } = table.state;
    const scanMode = prefs.isOn("scanning");
    page.toggleAttribute("data-scan-mode", scanMode); // the tips are about quick mode
    $(page, "#turn").hidden = Boolean(asking);
    $(page, "#combos").hidden = $(page, "#played").hidden = scanMode;
    $(page, "#scan").hidden = $(page, "#pick").hidden = !scanMode;
    $(page, "#pass").hidden = !mayPass && drew < most;
    $(page, "#mode").hidden = winner != null || Boolean(asking);
    fill($(page, "#mode"), icon(scanMode ? "bolt" : "camera"),
      h("span", null, scanMode ? "Quick" : "Scan", h("span.what", null, " mode")));
    $(page, "#mode").setAttribute("aria-label", scanMode ? "Quick mode" : "Scan mode");
    fill($(page, "#played"), drew ? `Drew ${drew}, played` : "Played");
    draws.forEach((control, at) => {
      press(control, drew === at + 1);
      control.hidden = Boolean(rules.draw_limit) && at >= most;
    });
    const [more, many] = [$(page, "#drew-more"), drew > draws.length];
    more.hidden = Boolean(rules.draw_limit);
    more.setAttribute("aria-label", many ? `Drew ${drew}` : "Drew more");
    press(fill(more, many ? drew : icon("plus")), many);
  }

  // Rivals come in pairs, which share a column.
  $(page, "#combos").prepend(...[...table.deck.rumblers].sort((a, b) => Number(!a.rival) - Number(!b.rival)).map((rumbler) =>
    h("button", { "aria-label": `${rumbler.title}: ${rumbler.combo}`, onclick: () => playCombo(rumbler) },
      portrait(table.app, rumbler), h("small", null, rumbler.title))));
  // Two rows of seven are all that fit across a phone.
  $(page, "#combos").classList.toggle("many", $(page, "#combos").childElementCount > 14);
  draws.forEach((control, at) => (control.onclick = () => setDrew(drew === at + 1 && performance.now() - setAt > DOUBLE_TAP ? 0 : at + 1)));
  $(page, "#drew-more").onclick = askDrew;
  $(page, "#played").onclick = () => table.send({ type: "play", drew });
  $(page, "#pass").onclick = () => table.send({ type: "pass", drew: table.state.most_draws });
  $(page, "#pick").onclick = () => pickCard(table, drew);
  $(page, "#scan").onclick = async () => {
    scanning = true;
    await scanPile(table, drew, () => setDrew(0));
    scanning = false;
  };
  $(page, "#mode").onclick = () => {
    prefs.turn("scanning", !prefs.isOn("scanning"));
    render();
  };

  // What was drawn belongs to one turn. But a move that arrives while the camera is open is most likely the turn before it.
  table.on("move", ({ before, mine }) => {
    const turnIsOver = table.playsSince(before.version).length > 0 || table.state.turn !== before.turn;
    if (!turnIsOver || (scanning && !mine)) return;
    const loggedToo = table.playsSince(before.version)[0]?.drew === drew;
    if (drew && !mine && !loggedToo) table.notify(`Another phone logged that turn, so your “drew ${drew}” was not used. Check the count.`, { lasting: true });
    scanning = false;
    setDrew(0);
  });
  table.show(render);
}
