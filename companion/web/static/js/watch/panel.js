// What every phone shows while one of them is watching: the referee's questions, and a way to stop it.

import { asTrouble } from "../api.js";
import { $, button, fill, h, say } from "../dom.js";
import { playSound } from "../ui/sound.js";

/** @import {Table} from "../table/table.js" */

const GONE_QUIET = "The watching phone has gone quiet. Watch again, or tap the moves in here.";

/** @param {HTMLElement} page @param {Table} table */
export function showWatching(page, table) {
  const { app, connection } = table;
  const [element, stop] = [$(page, "#ask"), $(page, "#stop-watching")];
  /** @param {string} path @param {object} sent @param {string} [method] */
  const tell = (path, sent, method) =>
    app.api.post(`${connection.path}/${path}`, sent, method).then((state) => connection.take(state), (error) => table.notify(asTrouble(error).message));

  stop.onclick = () => tell("watch", {}, "DELETE");
  table.show(({ watching }) => {
    page.toggleAttribute("data-watched", Boolean(watching?.on));
    stop.hidden = !watching?.on && !watching?.silent;
    say($(page, "#quiet"), watching?.silent && page.dataset.page !== "watch" ? GONE_QUIET : "");
  });
  table.showPart(({ watching }) => watching?.ask ?? null, (ask) => {
    element.hidden = !ask;
    if (!ask) return;
    const choices = ask.choices.map((choice) => button(choice, () => tell("watch/choices", { asked: ask.text, choice })));
    element.toggleAttribute("data-alarm", ask.alarm);
    fill(element, h("p", { role: "alert" }, ask.text), choices);
    if (ask.alarm || choices.length) playSound(app, ask.alarm ? "wrong" : "ask");
  });
}
