// The table screen that both games share.

import { $, $$, button, fill, h, icon } from "../dom.js";
import { remember } from "../last-time.js";
import { noticeLostPhoto } from "../scan/photo.js";
import { announceMoves } from "../table/announce.js";
import { showMaybeOut } from "../table/counts.js";
import { fitScreen } from "../table/fit.js";
import { openFix } from "../table/fix.js";
import { gameOf } from "../table/game.js";
import { addPhone, setUpMenu } from "../table/menu.js";
import { showMoments } from "../table/moments.js";
import { showConnection, showNews, showNotices, showPrompt, showTips, showWinner } from "../table/news.js";
import { countOnce } from "../table/once.js";
import { openSeat } from "../table/players.js";
import { showSeats } from "../table/seats.js";
import { openTable } from "../table/table.js";
import { stayAwake } from "../ui/awake.js";
import { showWatching } from "../watch/panel.js";

/** @import {Table} from "../table/table.js" */

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  await showTable(page, app);
}

/** Also for a page that extends table.html. @param {HTMLElement} page @param {import("../app.js").App} app */
export async function showTable(page, app) {
  /** @type {Table} */
  const table = await openTable(app);
  const game = await gameOf(table);
  // The page holds every game's parts, since its address does not say which is played.
  for (const part of $$(page, "template[data-game]")) part.replaceWith(part.dataset.game === table.state.game ? part.content : "");
  page.dataset.game = table.state.game;
  $(page, "#watch").hidden = !game.watch;

  $(page, "#fix").onclick = table.fix = () => openFix(table, game);
  $(page, "#undo").onclick = () => table.send({ type: "undo" });
  $(page, "#rematch").onclick = () => table.send({ type: "rematch" });
  table.show(({ version, name, game, players, order, rules, sets, young = [], winner, undo, next_starter: starter }) => {
    document.title = `${name} · Cardside`;
    fill($(page, "h1"), name);
    $(page, "#table").dataset.version = String(version);
    $(page, "#moves").hidden = winner != null;
    $(page, "#rematch").hidden = winner == null;
    fill($(page, "#rematch"), h("span", null, `Rematch: ${players[starter]} starts`));
    $(page, "button#undo").disabled = !undo;
    $(page, "#undo").setAttribute("aria-label", undo ? `Undo ${undo}` : "Nothing to undo");
    fill($(page, "#undo span"), undo ? ["Undo ", h("span.what", null, undo)] : "Undo");
    const names = (/** @type {number[]} */ seats) => seats.map((seat) => players[seat]);
    if (!document.hidden) remember(app, game, { names: names(order), young: names(young), rules, sets });
  });

  showConnection($(page, "#connection"), table);
  showNotices($(page, "#notice"), table);
  showSeats($(page, "#seats"), table, (seat) => openSeat(table, game, seat));
  showNews($(page, "#news"), table, game, () => page.dataset.page === "table" && waysToStart(table, game));
  showPrompt($(page, "#prompt"), table, game);
  showWinner($(page, "#winner"), table, game);
  showMoments($(page, "#moment"), table, game);
  announceMoves($(page, "#announcer"), table);
  countOnce($(page, "#actions"), table);
  game.mount(page);
  showWatching(page, table);
  showMaybeOut($(page, "#out"), table);
  if (page.dataset.page === "table") showTips($(page, "#coach"), table, game);
  fitScreen(page, table);
  stayAwake(app);
  noticeLostPhoto(app);
  table.resumeWaitingTap();
  await setUpMenu(page, table);
  return { table, game };
}

/** @param {Table} table @param {import("../table/game.js").Game} game */
const waysToStart = (table, { watch }) => h("div.row.starts", null,
  watch && h(`a.button.watch.${watch}`, { href: table.app.link(`t/${table.state.id}/watch`) },
    icon("eye"), h("span", null, "Watch", h("small", null, " Let this phone call the game"))),
  table.app.laptop && button([icon("phone"), "Add a phone"], () => addPhone(table), ".small"));
