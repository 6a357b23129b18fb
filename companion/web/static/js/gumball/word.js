// From a scan, the keyboard or a watching phone to a word that is played.

import { $, button, count, fill, h } from "../dom.js";
import { draft } from "../last-time.js";
import { scan } from "../scan/camera.js";
import { shortNames } from "../table/names.js";
import { TIME_TO_NOTICE } from "../table/once.js";
import { ALPHABET, Editor } from "./editor.js";
import { cardText, drawTile, drawTiles, spelling, tileName, tilesOf } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */
/** @typedef {import("../table/table.js").Table<import("../views.js").GumballState>} Table */

/** A word that was left half typed comes back, until a turn is played. @param {Table} table */
export function typeWord(table) {
  const name = `word-${table.state.id}`;
  const kept = JSON.parse(draft(name) || "null");
  const onChange = (/** @type {Tile[]} */ tiles) => draft(name, JSON.stringify({ version: table.state.version, tiles }));
  editWord(table, { tiles: kept && !table.playsSince(kept.version).length ? kept.tiles : [], onChange });
}

/** The word as a watching phone sees it grow, and the names that play it. @param {HTMLElement} page @param {Table} table */
export function showLaid(page, table) {
  const [laid, names] = [$(page, "button#laid"), $(page, "#whose")];
  const tiles = () => tilesOf({ cards: table.state.watching?.tiles ?? [], warnings: [] }, table.deck.cards).tiles;
  laid.onclick = () => editWord(table, { tiles: tiles() });
  table.showPart(({ order, players }) => ({ order, players }), ({ order, players }) => {
    const short = shortNames(players);
    fill(names, order.map((seat) => h("button.primary.big", {
      "aria-label": `${players[seat]} plays it`, onclick: () => nameWildsAndPlay(table, tiles(), seat),
    }, h("bdi", null, short[seat]))));
  });
  table.show(({ watching, maybe_out: maybeOut }) => {
    const word = tiles();
    laid.hidden = !watching?.on;
    names.hidden = laid.hidden || (maybeOut != null && !word.length); // that question needs the room
    for (const each of [laid, ...names.querySelectorAll("button")]) each.disabled = !word.length;
    laid.setAttribute("aria-label", word.length ? `Change the word: ${word.map(tileName).join(", ")}` : "No cards yet");
    fill(laid, word.length ? drawTiles(word) : "Lay a word, then tap your name");
  });
}

/** Naming the last wild is what plays the word. @param {Table} table @param {Tile[]} tiles @param {number} seat */
function nameWildsAndPlay(table, tiles, seat) {
  const [wild, ...others] = tiles.filter(({ letter }) => !letter);
  if (!wild) return playWord(table, tiles, { seat });
  const name = (/** @type {string} */ letter) => {
    sheet.close();
    nameWildsAndPlay(table, tiles.map((tile) => (tile === wild ? { ...tile, letter } : tile)), seat);
  };
  const sheet = table.app.sheets.open("Which letter is the wild?", [
    h("div.tiles", null, tiles.map((tile) => drawTile(tile, "span", { "aria-current": tile === wild }))),
    h("p", null, others.length ? "Name the wilds from left to right." : "Tap its letter to play the word."),
    h("div.keys", { role: "group", "aria-label": "Letters" }, ALPHABET.map((letter) => button(letter, () => name(letter)))),
  ], { aboutThisTurn: true });
}

/** @param {Table} table @param {Editor} [old] Stays open until there is something to take its place. */
export function scanWord(table, old) {
  /** @param {Partial<import("./editor.js").Options>} start */
  const open = (start) => {
    old?.sheet.close();
    return editWord(table, start);
  };
  scan({
    app: table.app,
    table,
    onReading(reading) {
      /** @type {Editor} */
      const editor = open({ ...tilesOf(reading, table.deck.cards), onRetake: () => scanWord(table, editor) });
    },
    onAlreadyLogged: () => old?.sheet.close(),
    byHand: ["Type the word", () => open({})],
  });
}

/** @param {Table} table */
export function claimLateWin(table) {
  const { winning_word: word, just_traded: trader } = table.state;
  const win = () => table.send({ type: "word", cards: [...word], same_turn: true });
  const message = `Did ${table.name(trader)} lay down ${word} straight after the swap?`;
  table.app.sheets.offer(`${word}?`, message, [["Yes, it wins!", win], ["No"]], { aboutThisTurn: true });
}

/** @param {Table} table @param {Partial<import("./editor.js").Options>} start */
function editWord(table, start) {
  const title = () => {
    if (table.state.turn == null) return "The game is over";
    return table.state.watching?.on ? "Your word" : `${table.name(table.state.turn)}’s word`;
  };
  /** @type {Editor} */
  const editor = new Editor(table.app, {
    title: title(),
    label: "Play it!",
    colors: table.deck.colors,
    longest: table.state.longest_word,
    onDone: (tiles) => playWord(table, tiles, { onCounted: editor.sheet.close }),
    ...start,
  });
  // The word outlives a move from another phone, or a fix, but the player must see whose it has become.
  table.on("move", ({ mine, moves }) => {
    editor.sheet.retitle(title());
    if (mine) return;
    const ids = (/** @type {Tile[]} */ tiles) => tiles.map(({ id }) => id).join();
    const same = editor.tiles.some(({ id }) => id) && moves.find(({ tiles, undone }) => tiles && !undone && ids(tiles) === ids(editor.tiles));
    if (!same) return editor.interrupt(`Just logged on another phone: ${moves.at(-1)?.text}`, TIME_TO_NOTICE);
    editor.sheet.close();
    table.notify(`Another phone has logged this word: ${same.text}`);
  }, editor.sheet.signal);
  return editor;
}

/**
 * Sends a word, once any slip that would cost its player dear has been asked about.
 * @param {Table} table @param {Tile[]} tiles @param {{seat?: number, onCounted?: () => void}} options
 */
function playWord(table, tiles, { seat, onCounted }) {
  const { winning_word: winning, shortest_word: shortest, house_words: agreed, just_traded: trader, turn } = table.state;
  const word = spelling(tiles);
  /** @param {string} title @param {string} message @param {import("../ui/sheets.js").Choice[]} choices */
  const ask = (title, message, choices) => table.app.sheets.offer(title, message, choices, { aboutThisTurn: true });
  const send = async (same_turn = false) =>
    (await table.send({ type: "word", cards: tiles.map(cardText), same_turn, seat })) && onCounted?.();

  if (seat == null && table.state.watching?.on) {
    ask("Whose word is it?", "Tap your name.",
      table.state.order.map((each) => [table.name(each), () => playWord(table, tiles, { seat: each, onCounted })]));
  } else if (tiles.length < shortest && !agreed.some((each) => each.word === word && each.allow)) {
    ask(`Only ${count(tiles.length)}`, `A word needs ${shortest} letters. Is this really all that was laid down?`, [
      ["Go back and add more"],
      ["Yes, take the penalty", () => send()],
    ]);
  } else if (word === `${winning}S`) {
    ask("Drop the S?", `${winning} wins on the spot. ${word} is just a word.`, [
      ["Drop the S and win", () => playWord(table, tiles.slice(0, -1), { seat, onCounted })],
      ["Keep the S", () => send()],
    ]);
  } else if (word === winning && trader != null && seat == null) {
    ask(`Whose ${winning}?`, "It can be played straight after your own Give and Take.", [
      [table.name(trader), () => send(true)],
      [table.name(turn), () => send()],
    ]);
  } else {
    send();
  }
}
