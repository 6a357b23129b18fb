// The header's two buttons: the menu, with the actions that both games share, and the sound.

import { asTrouble } from "../api.js";
import { $, fill, h, icon, keepWords, press } from "../dom.js";
import { drawGuide } from "../guide.js";
import { form, textField } from "../ui/fields.js";
import { hush } from "../ui/speech.js";
import { openEndGame } from "./counts.js";
import { showJoinCode } from "./join.js";
import { openPlayers } from "./players.js";

/** @import {App} from "../app.js" */
/** @import {Entry} from "../views.js" */
/** @import {Table} from "./table.js" */

/** @param {HTMLElement} page @param {Table} table */
export function setUpMenu(page, table) {
  const { app, connection: { path } } = table;
  $(page, "#rules").onclick = () => showRules(table);
  $(page, "#players").onclick = () => openPlayers(table);
  $(page, "#end-game").onclick = () => openEndGame(table);
  $(page, "#history").onclick = () => app.sheets.fetch("History", `${path}/log`, drawHistory);
  $(page, "#name-table").onclick = () => nameTable(table);
  $(page, "#download").onclick = () => app.api.save(`${path}/download`).catch((error) => regret(app, "Not downloaded", error));
  page.querySelector("#delete")?.addEventListener("click", () => offerToDelete(table)); // only with the key
  $(page, "a#print").href = app.link(`print?game=${table.state.game}&sets=${table.state.sets.join()}`);
  if (app.laptop) $(page, "#add-phone").onclick = () => showJoinCode(app, table.state.id);
  $(page, "dialog#menu").onclose = () => $(page, "#menu details").removeAttribute("open");
  table.show(({ winner }) => ($(page, "#end-game").hidden = winner != null));
}

/** One switch for the tones and the voice. @param {HTMLElement} control @param {App} app */
export function setUpSound(control, { prefs }) {
  function draw() {
    press(control, !prefs.isOn("mute"));
    fill(control, icon(prefs.isOn("mute") ? "mute" : "speak"));
  }
  control.onclick = () => {
    prefs.turn("mute", !prefs.isOn("mute"));
    hush();
    draw();
  };
  draw();
}

/** @param {Table} table */
function showRules({ app, connection, deck, state: { players, order, young = [] } }) {
  const youngNames = young.filter((seat) => order.includes(seat)).map((seat) => players[seat]);
  app.sheets.fetch(`How to play ${deck.title}`, `${connection.path}/guide`, (guide) =>
    h("div.rules", { tabindex: 0, role: "region", "aria-label": "The rules" }, drawGuide(app, guide, deck.rumblers, youngNames)));
}

/** @param {Table} table */
function offerToDelete({ app, connection }) {
  const remove = () => app.api.call(connection.path, { method: "DELETE" })
    .then(() => app.go("?deleted", "replace"), (error) => regret(app, "Not deleted", error));
  app.sheets.offer("Delete this table?", "It goes to the bin, where it can be brought back for 30 days.", [["Keep it"], ["Delete it", remove]]);
}

/** @param {App} app @param {string} title @param {unknown} error */
const regret = (app, title, error) => app.sheets.offer(title, asTrouble(error).message, [["OK"]]);

/** @param {{log: Entry[]}} answer */
function drawHistory({ log }) {
  if (!log.length) return h("p", null, "Nothing has been played yet.");
  const lines = log.reverse().map(({ version, text, details, orders, undone }) =>
    h("li", { value: version },
      h(undone ? "s" : "strong", null, keepWords(text)),
      h("small", null, undone ? "Undone" : keepWords([...details, ...orders].join(" ")))));
  return h("ol.history", { tabindex: 0, "aria-label": "Moves, newest first" }, lines);
}

/** @param {Table} table */
function nameTable({ app, state, connection }) {
  const { element, input } = textField("Name", state.name);
  input.required = false;
  const save = () => app.api.post(`${connection.path}/name`, { name: input.value }).then(async () => {
    await connection.refresh();
    sheet.close();
  }, (error) => regret(app, "Not so fast", error));
  const sheet = app.sheets.open("Name this table", form(save, element, h("button.primary.big", null, "Save")));
  input.select();
}
