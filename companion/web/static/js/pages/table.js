// The table screen that both games share.

import { $, $$, fill } from "../dom.js";
import { rememberTable } from "../last-time.js";
import { announceMoves } from "../table/announce.js";
import { showButtons } from "../table/buttons.js";
import { gameOf } from "../table/game.js";
import { setUpMenu, setUpSound } from "../table/menu.js";
import { showMoments } from "../table/moments.js";
import { showConnection, showNews, showNotices, showPrompt, showWinner } from "../table/news.js";
import { openSeat } from "../table/seat-sheet.js";
import { showSeats } from "../table/seats.js";
import { openTable } from "../table/table.js";
import { stayAwake } from "../ui/awake.js";

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  /** @type {import("../table/table.js").Table} */
  const table = await openTable(app);
  const game = await gameOf(table);
  // The page holds every game's parts, since its address does not say which is played.
  for (const part of $$(page, "template[data-game]")) part.replaceWith(part.dataset.game === table.state.game ? part.content : "");
  page.dataset.game = table.state.game;

  table.show((state) => {
    document.title = `${state.name} · Cardside`;
    fill($(page, "h1"), state.name);
    $(page, "#table").dataset.version = String(state.version);
    $(page, "#starts").hidden = state.begun || Boolean(state.watching?.on) || !table.keepsScore;
    page.toggleAttribute("data-won", state.winner != null);
    if (!document.hidden) rememberTable(app, state);
  });
  setUpMenu(page, table);
  setUpSound($(page, "#sound"), app);
  showConnection($(page, "#connection"), table);
  showSeats($(page, "#seats"), table, (seat) => openSeat(table, game, seat));
  showNews($(page, "#news"), table, game);
  showWinner($(page, "#winner"), table);
  showMoments($(page, "#moment"), table, game);
  showNotices($(page, "#notice"), table);
  showPrompt($(page, "#prompt"), table);
  showButtons(page, table);
  announceMoves($(page, "#announcer"), table);
  game.mount(page);
  stayAwake(app);
  table.resumeWaitingTap();
}
