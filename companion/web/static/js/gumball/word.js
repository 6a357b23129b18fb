// From cards in view, or the keyboard, to a word that is played.

import { count } from "../dom.js";
import { draft } from "../last-time.js";
import { firstBlank, nameBlanks } from "./blanks.js";
import { cardText, spelling } from "./tiles.js";
import { Typing } from "./typing.js";

/** @import {Choice} from "../ui/sheets.js" */
/** @import {Table} from "./screen.js" */
/** @import {Tile} from "./tiles.js" */

/** Plays these cards. Naming the last wild is what plays a word that has any. @param {Table} table @param {Tile[]} tiles */
export function playCards(table, tiles) {
  withEveryLetter(table, tiles, (named) => playWord(table, named));
}

/** Opens the keyboard on the cards in view. With none, a word that was left half typed this turn comes back. @param {Table} table @param {Tile[]} inView */
export function typeWord(table, inView) {
  const name = `word-${table.state.id}`;
  const turn = table.state.last_turn?.version ?? 0;
  const kept = JSON.parse(draft(name) || "null");
  const halfTyped = kept?.turn === turn ? kept.tiles : [];
  withEveryLetter(table, inView.length ? inView : halfTyped, (tiles) => new Typing(table, tiles, {
    onChange: (typed) => draft(name, JSON.stringify({ turn, tiles: typed })),
    onPlay: (typed) => playWord(table, typed),
  }));
}

/** Calls `goOn` once every blank has been given a letter. @param {Table} table @param {Tile[]} tiles @param {(tiles: Tile[]) => unknown} goOn */
function withEveryLetter(table, tiles, goOn) {
  if (!firstBlank(tiles)) return void goOn(tiles);
  const sheet = table.app.sheets.open("", null, { aboutThisTurn: true });
  // At the bottom, a second tap on the last letter would land on Pass.
  sheet.body.closest("dialog")?.classList.add("typing");
  nameBlanks(sheet.body, tiles, sheet.retitle, (named) => {
    sheet.close();
    goOn(named);
  });
}

/** Sends a word, once any slip that would cost its player dear has been asked about. @param {Table} table @param {Tile[]} tiles */
function playWord(table, tiles) {
  const { winning_word: winning, shortest_word: shortest, house_words: houseWords, just_traded: trader, turn } = table.state;
  const word = spelling(tiles);
  const isHouseWord = houseWords.some((agreed) => agreed.word === word && agreed.allow);
  /** @param {string} title @param {string} message @param {Choice[]} choices */
  const ask = (title, message, choices) => table.app.sheets.offer(title, message, choices, { aboutThisTurn: true });
  const send = (sameTurn = false) => table.send({ type: "word", cards: tiles.map(cardText), same_turn: sameTurn });

  if (tiles.length < shortest && !isHouseWord) {
    ask(`Only ${count(tiles.length)}`, `A word needs ${shortest} letters. Is this really all?`, [
      ["Go back and add more"],
      ["Yes, take the penalty", () => send()],
    ]);
  } else if (word === `${winning}S`) {
    ask("Drop the S?", `${winning} wins on the spot. ${word} is just a word.`, [
      ["Drop the S and win", () => playWord(table, tiles.slice(0, -1))],
      ["Keep the S", () => send()],
    ]);
  } else if (word === winning && trader != null) {
    ask(`Whose ${winning}?`, "It can be played straight after your own Give and Take.", [
      [table.name(trader), () => send(true)],
      [table.name(turn), () => send()],
    ]);
  } else {
    send();
  }
}
