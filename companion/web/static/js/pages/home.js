// The home page: its list of tables, and importing one.

import { asTrouble } from "../api.js";
import { $, button, fill, h, icon, warning } from "../dom.js";
import { offerPdfs } from "../print/ready-made.js";
import { showJoinCode } from "../table/join.js";

/** @import {App} from "../app.js" */
/** @import {TableSummary} from "../views.js" */

const SHOWN_ON_A_PHONE = 1; // so that a new game is still in sight
const A_PAGE = 20;

/** @type {Record<string, string>} */
const IMPORTED = {
  new: "is now here.",
  continued: "was here already, and now has the file’s later moves.",
  same: "was here already, so nothing changed.",
  behind: "is here already, with later moves than the file. Nothing changed.",
  restored: "is back from the bin.",
  beside: "was played differently here, so the file is now a table of its own.",
};

/** @type {import("../app.js").Mount} */
export function mount(page, app) {
  listTables($(page, "#tables"), app);
  $(page, "#deleted").hidden = !app.query.has("deleted");
  offerPdfs(page, app);
  const firstTime = $(page, "#first-time");
  firstTime.ontoggle = () => firstTime.scrollIntoView({ block: "nearest" });

  const picker = $(page, "input#table-file");
  page.querySelector("#import")?.addEventListener("click", () => picker.click()); // only with the key
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    await importTable(app, file).catch((error) => app.sheets.offer("Not imported", asTrouble(error).message, [["OK"]]));
    picker.value = "";
  };
}

/** Fills in the list once the referee answers. The rest of the page needs none. @param {HTMLElement} list @param {App} app */
function listTables(list, app) {
  let shown = matchMedia("(min-width: 52em)").matches ? A_PAGE : SHOWN_ON_A_PHONE;

  /** @param {TableSummary[]} tables */
  function draw(tables) {
    function showMore() {
      shown += A_PAGE;
      draw(tables);
    }
    fill(list, tables.length > 0 && [
      h("h2", null, "Your tables"),
      h("ul.stack.plain", null, tables.slice(0, shown).map((table) => drawTable(app, table))),
      tables.length > shown && button(`Show ${tables.length - shown} more`, showMore, ".flat.small"),
    ]);
  }

  function refresh() {
    if (document.hidden) return;
    app.api.call("api/tables", { patience: 60_000 })
      .then(({ body }) => draw(body.tables), (error) => fill(list, warning(asTrouble(error).message)));
  }
  refresh();
  for (const type of ["visibilitychange", "awake"]) document.addEventListener(type, refresh, { signal: app.signal });
}

/** Imports a table and says what that did, with a word about any pack of its deck that is not here. @param {App} app @param {File} file */
async function importTable(app, file) {
  const { body: state, headers } = await app.api.call("api/tables/import", { method: "POST", body: file, patience: 60_000 });
  /** @type {import("../views.js").GameOffer} */
  const here = await app.api.get(`api/games/${state.game}`);
  /** @type {string[]} */
  const lacking = state.sets.filter((/** @type {string} */ set) => !here.sets.some(({ slug }) => slug === set));
  const outcome = headers.get("Cardside-Imported") ?? "new";
  const done = `“${state.name}” ${IMPORTED[outcome]}`;
  const title = ["same", "behind"].includes(outcome) ? "Already here" : "Imported";
  /** @type {import("../ui/sheets.js").Choice} */
  const play = ["Play", () => app.go(`t/${state.id}`)];
  if (!lacking.length) return app.sheets.offer(title, done, [play]);
  const advice = `It plays as it is. For its pictures, share the pack “${lacking.join("” and “")}” from the other Cardside and import it here.`;
  return app.sheets.offer(title, `${done} ${advice}`, [play, ["Import a pack", () => app.go("packs")]]);
}

/** A join code shows only on request, since the laptop may be on a projector. @param {App} app @param {TableSummary} table */
function drawTable(app, { id, game, name, last_played: played, players, order, turn, winner }) {
  const names = order.map((seat, at) => [at > 0 && ", ", h("bdi", null, players[seat])]);
  return h("li.listed", null,
    h("a.button.resume", { href: app.link(`t/${id}`), "data-game": game },
      h("span", null,
        h("strong", null, h("bdi", null, name), ": ", h("bdi", null, players[turn ?? winner ?? 0]), winner == null ? "’s turn" : " won"),
        h("small", null, names, " · ", when(new Date(played)))),
      icon(winner == null ? "right" : "cup")),
    app.laptop && h("button", { "aria-label": `Join code for ${name}`, onclick: () => showJoinCode(app, id) }, icon("phone")));
}

/** @param {Date} date */
function when(date) {
  const now = new Date();
  if (date.toDateString() === now.toDateString()) return date.toLocaleTimeString([], { timeStyle: "short" });
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { day: "numeric", month: "long", year });
}
