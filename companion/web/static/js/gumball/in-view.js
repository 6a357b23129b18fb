// The cards under the camera, as tiles that one tap plays. Nothing here may hint at the verdict.

import { $, button, fill, h, icon, keepWords, warning } from "../dom.js";
import { Camera } from "../scan/camera.js";
import { stayLive } from "../scan/go-live.js";
import { drawTiles, drawTrade, tilesOf } from "./tiles.js";
import { playCards, typeWord } from "./word.js";

/** @import {Table} from "./screen.js" */

/** @type {ReturnType<typeof tilesOf>} */
const NONE = { tiles: [], warnings: [] };

/** Runs the camera, Play it! and Type, on the phone that keeps score. @param {HTMLElement} page @param {Table} table */
export function showCardsInView(page, table) {
  const { app } = table;
  let inView = NONE;
  /** @type {Camera | null} */
  let camera = null;
  // What the camera first sees after a hint is the player's hand, and no word.
  let justHinted = false;
  let hand = "";
  let looking = new AbortController();
  app.signal.addEventListener("abort", () => looking.abort());

  /** @param {typeof inView} cards */
  function show(cards) {
    inView = cards;
    draw();
  }

  /** @param {import("../scan/picture.js").Reading} reading */
  function onReading(reading) {
    const row = reading.cards.join();
    if (justHinted) hand = row;
    justHinted = false;
    if (camera?.live && row && row === hand) return;
    hand = "";
    show(tilesOf(reading, table.deck.cards));
  }

  function draw() {
    const { pending, recovering, ruling } = table.state;
    const { tiles, trade, warnings } = inView;
    const live = Boolean(camera?.live);
    const broken = Boolean(camera?.broken);
    const playable = Boolean(tiles.length || trade) && !pending && !recovering;
    fill($(page, "#in-view"), playable && [
      h("p.before", null, keepWords(stillToDo(table))),
      trade ? drawTrade(trade) : drawTiles(tiles),
      warnings[0] && warning(warnings[0].message),
    ]);
    $(page, "#news").hidden = playable;
    $(page, "#scan").hidden = playable || live;
    fill($(page, "#scan span"), broken ? "Take a photo" : "Scan word");
    $(page, "#play").hidden = !playable && !live;
    $(page, "button#play").disabled = !playable;
    fill($(page, "#play"), playable ? "Play it!" : "Lay your word");
    fill($(page, "#type span"), tiles.length ? "Change" : "Type");
    $(page, "#camera-menu").hidden = !live;
    $(page, "#retake").hidden = !playable || live;
    $(page, "#trade").hidden = playable && !live;
    $(page, "#camera").classList.toggle("live", live);
    $(page, "#camera").classList.toggle("broken", broken);
    // Overrule and the camera's own button share one place among the screen's twelve.
    const showsRuling = Boolean(ruling) && (live || !playable);
    $(page, "#overrule").hidden = !showsRuling;
    $(page, "#camera").classList.toggle("no-buttons", showsRuling || Boolean(pending));
  }

  /** @param {boolean} wanted */
  function look(wanted) {
    looking.abort();
    looking = new AbortController();
    camera = null;
    if (wanted) {
      stayLive(app);
      camera = new Camera(app, { table, of: "word", signal: looking.signal, onReading, onChange: draw });
    }
    fill($(page, "#camera"), camera?.element);
    show(NONE);
  }

  /** Plays the tiles that were tapped, unless the camera finds that a card has only just been laid. */
  async function play() {
    const tapped = inView;
    const { last_turn: turnWhenTapped } = table.state;
    await camera?.catchUp();
    if (table.state.last_turn?.version !== turnWhenTapped?.version) return;
    if (cardsOf(inView) !== cardsOf(tapped)) table.notify("The cards have changed. Check them, and tap again.");
    else if (tapped.trade) table.send({ type: "trade", card: tapped.trade.id });
    else playCards(table, tapped.tiles);
  }

  function turnCameraOff() {
    camera?.stop();
    show(NONE);
  }

  $(page, "#play").onclick = play;
  $(page, "#type").onclick = () => typeWord(table, inView.tiles);
  $(page, "#scan").onclick = () => camera?.start();
  $(page, "#retake").onclick = () => camera?.start();
  $(page, "#camera-menu").onclick = () => showCameraSheet(table, turnCameraOff);
  table.showPart(({ winner }) => table.keepsScore && winner == null, look);
  table.on("change", ({ before, moves }) => {
    const turnLogged = table.state.last_turn?.version !== before.last_turn?.version;
    // A word is often laid before anyone notices that the phone has the wrong player.
    const cardsAreSpent = turnLogged && moves.at(-1)?.kind !== "turn";
    const hinted = table.state.log.some(({ kind, version }) => kind === "hint" && version > before.version);
    justHinted ||= hinted;
    if (cardsAreSpent || hinted) {
      inView = NONE;
      camera?.forget();
    }
    draw();
  });
}

/** Returns what players may still need of the last move, now that tiles have taken its place. @param {Table} table */
function stillToDo(table) {
  const { ruling, turn } = table.state;
  const move = table.movesSince(0).at(-1);
  const isRetry = ruling?.stands === false && ruling.seat === turn;
  if (isRetry) return ruling.suggestions.length ? `Did you mean ${ruling.suggestions[0]}?` : "";
  return move?.orders.length ? `${move.text}: ${move.orders.join(" ")}` : "";
}

/** Returns a key that differs whenever the cards do. @param {typeof NONE} inView */
function cardsOf({ tiles, trade }) {
  return trade?.name ?? tiles.map(({ letter, color, wild }) => [letter, color, wild]).join();
}

/** Shows the live picture large, with Switch camera, and a way to turn it off. @param {Table} table @param {() => void} turnOff */
function showCameraSheet(table, turnOff) {
  const sheet = table.app.sheets.open("Camera", null);
  const camera = new Camera(table.app, { table, of: "word", signal: sheet.signal, onReading() {} });
  sheet.refill(
    camera.element,
    h("p.hint", null, "Prop the phone up so that it can see a whole word."),
    button([icon("no"), "Turn it off"], () => {
      sheet.close();
      turnOff();
    }));
}
