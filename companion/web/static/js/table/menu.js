// The menu's actions that both games share.

import { asTrouble } from "../api.js";
import { $, fill, h, icon, press, warning } from "../dom.js";
import { drawGuide } from "../guide.js";
import { setUpLiveSwitch } from "../scan/camera.js";
import { form, textField } from "../ui/fields.js";
import { canSpeak, speak } from "../ui/speech.js";
import { finishNow } from "./counts.js";
import { joinCode } from "./join.js";
import { openPlayers } from "./players.js";

/** @import {App} from "../app.js" */
/** @import {Child} from "../dom.js" */
/** @import {Entry} from "../views.js" */
/** @import {Table} from "./table.js" */

/** @param {HTMLElement} page @param {Table} table */
export async function setUpMenu(page, table) {
  const { app, connection: { path } } = table;
  $(page, "#rules").onclick = () => showFetched(app, `How to play ${table.deck.title}`, `${path}/guide`, (guide) =>
    h("div.rules", { tabindex: 0, role: "region", "aria-label": "The rules" }, drawGuide(app, guide, table.deck.rumblers)));
  $(page, "#history").onclick = () => showFetched(app, "History", `${path}/log`, drawHistory);
  $(page, "#players").onclick = () => openPlayers(table);
  $(page, "#name-table").onclick = () => nameTable(table);
  $(page, "a#watch").href = app.link(`t/${table.state.id}/watch`);
  $(page, "a#print").href = app.link(`print?game=${table.state.game}&sets=${table.state.sets.join()}`);
  $(page, "#bedtime").onclick = () =>
    app.sheets.offer("Bedtime?", "The game ends now, and whoever has the fewest cards wins.", [
      ["Finish now", () => finishNow(table)],
      ["Play on"],
    ]);
  $(page, "#abandon").onclick = () =>
    app.sheets.offer("Deal again?", "This game stops, and nobody wins it.", [
      ["Deal again", () => table.send({ type: "rematch", abandon: true })],
      ["Play on"],
    ]);
  table.show(({ winner }) => ($(page, "#bedtime").hidden = $(page, "#abandon").hidden = winner != null));
  $(page, "dialog#menu").onclose = () => $(page, "#menu details").removeAttribute("open");
  $(page, "#download").onclick = () => app.api.save(`${path}/download`).catch((error) => regret(app, "Not downloaded", error));
  const deleteTable = () =>
    app.api.call(path, { method: "DELETE" }).then(() => app.go("", "replace"), (error) => regret(app, "Not deleted", error));
  $(page, "#delete").onclick = () =>
    app.sheets.offer("Delete this table?", "Its games, tally and house words go for good, on every phone.", [
      ["Keep it"],
      ["Delete it", deleteTable],
    ]);
  const mute = $(page, "#mute");
  setUpSwitch(mute, app, "mute", (on) => fill(mute, icon(on ? "mute" : "note")));
  setUpSwitch($(page, "#speech"), app, "speech");
  $(page, "#speech").hidden = !canSpeak();
  $(page, "#speech").addEventListener("click", () => app.prefs.isOn("speech") && speak("I will read each move aloud."));
  if (app.laptop) $(page, "#add-phone").onclick = () => addPhone(table);
  setUpLiveSwitch($(page, "#live"), table, app.laptop && (await app.api.get(`${path}/join`)).https);
}

/** @param {Table} table */
export const addPhone = ({ app, state, connection }) =>
  showFetched(app, "Add a phone", `${connection.path}/join`, ({ url }) => joinCode(app, state.id, url));

/** @param {App} app @param {string} title @param {unknown} error */
const regret = (app, title, error) => app.sheets.offer(title, asTrouble(error).message, [["OK"]]);

/** @param {App} app @param {string} title @param {string} path @param {(answer: any) => Child} draw */
async function showFetched(app, title, path, draw) {
  const sheet = app.sheets.open(title, h("p", null, "Loading…"));
  sheet.refill(await app.api.get(path).then(draw, (error) => warning(asTrouble(error).message)));
}

/** @param {{log: Entry[]}} answer */
function drawHistory({ log }) {
  if (!log.length) return h("p", null, "Nothing has been played yet.");
  const lines = log.reverse().map(({ version, text, details, orders, undone }) =>
    h("li", { value: version },
      h(undone ? "s" : "strong", null, text),
      h("small", null, undone ? "Undone" : [...details, ...orders].join(" "))));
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

/** @param {HTMLElement} control @param {App} app @param {string} pref @param {(on: boolean) => unknown} [draw] */
function setUpSwitch(control, { prefs }, pref, draw) {
  const show = () => {
    press(control, prefs.isOn(pref));
    draw?.(prefs.isOn(pref));
  };
  control.onclick = () => {
    prefs.turn(pref, !prefs.isOn(pref));
    show();
  };
  show();
}
