// A table's words, to keep or print.

import { asTrouble } from "../api.js";
import { $, count, fill, h, icon, mark, warning } from "../dom.js";
import { menu } from "../ui/fields.js";

/** @import {SheetPlayer, SheetSpelling, SheetWord, WordSheet} from "../views.js" */

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  const id = app.path.split("/")[1];
  const path = `api/tables/${id}/words`;
  $(page, "a#back").href = app.link(`t/${id}`);
  $(page, "#print").onclick = () => print();
  $(page, "#csv").onclick = () => app.api.save(`${path}.csv`).catch((error) => fill($(page, "#trouble"), warning(asTrouble(error).message)));

  /** @type {WordSheet} */
  const { name, games } = await app.api.get(path);
  $(page, "#keep").hidden = !games.length;
  $(page, "#none").hidden = games.length > 0;
  if (!games.length) return;

  /** @param {number} at */
  function show(at) {
    const { number, played, players, spellings } = games[at];
    const day = new Date(played).toLocaleDateString(undefined, { dateStyle: "long" });
    fill($(page, "#about"), h("bdi", null, name), games.length > 1 && `, game ${number}`, ` · ${day}`);
    fill($(page, "#players"), spellings.length > 0 && drawSpellings(spellings), players.map(drawPlayer));
  }
  if (games.length > 1) {
    const { element, input } = menu("Which game?", games.map(({ number }, at) => [`Game ${number}`, at]), games.length - 1);
    input.onchange = () => show(Number(input.value));
    fill($(page, "#which"), element);
  }
  show(games.length - 1);
}

const star = () => h("span.star", { role: "img", "aria-label": "Star" }, "★");

/** @param {string} word */
const spelled = (word) => h("strong", { translate: "no" }, word);

/** Says who found which of this week's spellings. @param {SheetSpelling[]} spellings */
function drawSpellings(spellings) {
  const found = spellings.filter(({ found_by: names }) => names.length);
  const others = spellings.filter(({ found_by: names }) => !names.length).map(({ word }) => word);
  /** @param {SheetSpelling} spelling */
  const line = ({ word, found_by: names }) =>
    h("li", null, star(), h("div", null, spelled(word), " ", names.map((name, at) => [at > 0 && ", ", h("bdi", null, name)])));
  return h("section.player.spellings", null,
    h("h2", null, "This week’s spellings ", h("small", null, `${found.length} of ${spellings.length}`)),
    found.length > 0 && h("ul.plain", null, found.map(line)),
    others.length > 0 && [h("h3", null, "Still to find"), h("p", { translate: "no" }, others.join(", "))],
  );
}

/** @param {SheetPlayer} player */
function drawPlayer({ name, counted, words, to_learn: toLearn }) {
  return h("section.player", null,
    h("h2", null, h("bdi", null, name), " ", counted > 0 && h("small", null, count(counted, "word"))),
    words.length > 0 && h("ul.plain", null, words.map((word) => drawWord(word, word.star ? star() : mark("valid")))),
    toLearn.length > 0 && [
      h("h3", null, "Spellings to learn"),
      h("ul.plain", null, toLearn.map((word) => drawWord(word, h("span.to-learn", null, icon("pencil"))))),
    ],
  );
}

/** @param {SheetWord} word @param {HTMLElement} badge */
function drawWord({ word, meaning, boost }, badge) {
  return h("li", null, badge, h("div", null,
    spelled(word), " ", boost && h("small.earned", null, boost),
    h("p.definition", null, meaning)));
}
