// The home page: its list of tables, importing one, and the ready-made PDFs.

import { asTrouble } from "../api.js";
import { $, $$, button, fill, h, icon, warning } from "../dom.js";
import { joinCode, joinPicture } from "../table/join.js";

/** @import {App} from "../app.js" */
/** @typedef {import("../views.js").TableSummary & {join?: string}} Listed The laptop's own list has each address to join at. */

const SHOWN_ON_A_PHONE = 3; // so that a new game is still in sight
const A_PAGE = 20;

/** @type {import("../app.js").Mount} */
export function mount(page, app) {
  const list = $(page, "#tables");
  let shown = matchMedia("(min-width: 52em)").matches ? A_PAGE : SHOWN_ON_A_PHONE;

  /** @param {Listed[]} tables */
  function draw(tables) {
    const more = () => {
      shown += A_PAGE;
      draw(tables);
    };
    fill(list, tables.length > 0 && [
      h("h2", null, "Your tables"),
      h("ul.stack.plain", null, tables.slice(0, shown).map((table) => drawTable(app, table))),
      tables.length > shown && button(`Show more (${tables.length - shown})`, more, ".flat"),
    ]);
  }

  // Not awaited: the rest of the page needs no referee.
  const refresh = () => app.api.call("api/tables", { patience: 60_000 })
    .then(({ body }) => draw(body.tables), (error) => fill(list, warning(asTrouble(error).message)));
  refresh();
  for (const type of ["visibilitychange", "awake"]) document.addEventListener(type, () => document.hidden || refresh(), { signal: app.signal });

  offerPdfs(page, app);
  const firstTime = $(page, "#first-time");
  firstTime.ontoggle = () => firstTime.scrollIntoView({ block: "nearest" });
  const file = $(page, "input#table-file");
  $(page, "#import").onclick = () => file.click();
  file.onchange = async () => {
    const [body] = file.files ?? [];
    if (!body) return;
    try {
      await importTable(app, body);
    } catch (error) {
      app.sheets.offer("Not imported", asTrouble(error).message, [["OK"]]);
    }
    file.value = "";
  };
}

/** Opens the table, after a word about any pack of its deck that is not here. @param {App} app @param {File} body */
async function importTable(app, body) {
  const { id, game } = (await app.api.call("api/tables/import", { method: "POST", body, patience: 60_000 })).body;
  /** @type {[{sets: string[]}, import("../views.js").GameOffer]} */
  const [deck, here] = await Promise.all([app.api.get(`api/tables/${id}/deck`), app.api.get(`api/games/${game}`)]);
  const lacking = deck.sets.filter((set) => !here.sets.some(({ slug }) => slug === set));
  const play = () => app.go(`t/${id}`);
  if (!lacking.length) play();
  else app.sheets.offer("Bring its pack too",
    `This game plays as it is. For its pictures, and to start new games with its cards, share the pack “${lacking.join("” and “")}” from the other Cardside and import it here.`,
    [["Play", play], ["Import a pack", () => app.go("packs")]]);
}

/** Shows the links for one paper and ink. Both are remembered with the Print page's. @param {HTMLElement} page @param {App} app */
function offerPdfs(page, app) {
  const form = $(page, "form#printer");
  const printer = new URLSearchParams(app.prefs.get("printer") ?? "");
  const country = /-([A-Z]{2})\b/.exec(navigator.language)?.[1] ?? "US";
  const local = form.dataset.letterCountries?.includes(country) ? "letter" : "a4";
  form.paper.value = printer.get("paper") || local;
  form.low_ink.checked = Boolean(printer.get("low_ink"));
  function show() {
    for (const link of $$(page, "a.pdf")) link.hidden = link.dataset.paper !== form.paper.value || link.hasAttribute("data-low-ink") !== form.low_ink.checked;
  }
  form.onchange = () => {
    printer.set("paper", form.paper.value);
    printer.set("low_ink", form.low_ink.checked ? form.low_ink.value : "");
    app.prefs.set("printer", String(printer));
    show();
  };
  show();
}

/** @param {App} app @param {Listed} table */
function drawTable(app, { id, game, name, last_played: played, players, order, hands, turn, winner, join }) {
  const counts = order.map((seat, at) => [at > 0 && ", ", h("bdi", null, players[seat]), "\u00a0", h("b", null, hands[seat])]);
  const enlarge = (/** @type {string} */ url) => app.sheets.open("Add a phone", joinCode(app, id, url));
  return h("li.listed", null,
    h("a.button.resume", { href: app.link(`t/${id}`), "data-game": game },
      h("span", null,
        h("strong", null, h("bdi", null, name), ": ",
          h("bdi", null, players[turn ?? winner ?? 0]), winner == null ? "’s turn" : " won"),
        h("small", null, counts),
        h("small.hint", null, when(new Date(played)))),
      icon(winner == null ? "right" : "cup")),
    join && h("button.code", { "aria-label": `Join code for ${name}`, onclick: () => enlarge(join) },
      h("img", { src: joinPicture(app, id, join), alt: "", loading: "lazy" })));
}

/** @param {Date} date */
function when(date) {
  const now = new Date();
  if (date.toDateString() === now.toDateString()) return `Today, ${date.toLocaleTimeString([], { timeStyle: "short" })}`;
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { weekday: "long", day: "numeric", month: "long", year });
}
