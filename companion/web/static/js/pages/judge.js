// Ask the referee: a ruling on either game's cards, or on a typed word. It needs no table.

import { asTrouble } from "../api.js";
import { $, button, fill, h, warning } from "../dom.js";
import { firstBlank, nameBlanks } from "../gumball/blanks.js";
import { cardText, drawTiles, tilesOf } from "../gumball/tiles.js";
import { drawCardsAnswer, drawTradeAnswer, drawUnsure, drawWordAnswer } from "../judge/answers.js";
import { Camera } from "../scan/camera.js";
import { stayLive } from "../scan/go-live.js";

/** @import {App} from "../app.js" */
/** @import {Child} from "../dom.js" */
/** @import {Tile} from "../gumball/tiles.js" */
/** @import {Reading} from "../scan/picture.js" */
/** @import {DeckView} from "../views.js" */

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  const input = $(page, "input.word");
  const tableId = app.query.get("table");
  const path = tableId ? `api/tables/${encodeURIComponent(tableId)}` : "api";
  /** Numbers the questions, so that a slow answer to an old one is dropped. */
  let question = 0;
  /** The cards that the answer on screen is about. */
  let answeredFor = "";
  /** Whether the camera has a doubt about those cards. */
  let doubted = false;
  /** Draws the answer on those cards afresh, when a doubt comes or goes. */
  let answerAgain = () => {};
  /** Whether someone is typing, and must not be interrupted by the camera. */
  let halfTyped = false;

  /** @param {Child | Promise<Child>} coming */
  async function answer(coming) {
    const mine = ++question;
    const shown = await Promise.resolve(coming).catch((error) => warning(asTrouble(error).message));
    if (mine === question) fill($(page, "#answer"), shown);
  }

  /** @param {Tile[]} tiles */
  function judgeWord(tiles) {
    const asked = app.api.post(`${path}/lookups`, { cards: tiles.map(cardText) });
    answerAgain = () => answer(asked.then((said) => {
      if (!doubted) return drawWordAnswer(said, tiles);
      // Nobody could check a doubtful reading whose letters are not shown.
      if (!said.may_show) return drawUnsure();
      // A card that the photo may have missed can be added by typing.
      if (!camera.live) input.value = said.word;
      return drawWordAnswer(said, tiles);
    }));
    answerAgain();
  }

  /** A table is told of each look-up, so from one it takes a tap. @param {Tile[]} tiles */
  function offerToJudge(tiles) {
    answer(h("div.verdict", null, drawTiles(tiles), button("Does it count?", () => judgeWord(tiles), ".primary.big")));
  }

  /** @param {Tile[]} tiles */
  function nameThenJudge(tiles) {
    const heading = h("h2");
    const keys = h("div.stack");
    if (firstBlank(tiles)) answer(h("div.naming", null, heading, keys));
    nameBlanks(keys, tiles, (text) => fill(heading, text), tableId ? offerToJudge : judgeWord);
  }

  /** An answer stays up when its cards leave the picture, since the phone is lifted to be read. @param {Reading} reading */
  function onReading(reading) {
    if (!reading.cards.length || (halfTyped && camera.live)) {
      answeredFor = "";
      return;
    }
    const isGumball = gumball.cards.some(({ id }) => id === reading.cards[0]);
    // Trying one RUMBLE card after another against the same card is no cause for doubt.
    const notAWord = { tiles: [], trade: undefined, warnings: reading.warnings.filter(({ code }) => code !== "card_gone") };
    const { tiles, trade, warnings } = isGumball ? tilesOf(reading, gumball.cards) : notAWord;
    fill($(page, "#doubts"), warnings[0] && warning(warnings[0].message));
    const cards = JSON.stringify([reading.cards, tiles.length]);
    // Taking a card out is how a child mends a word, so that is noted but still judged.
    doubted = warnings.some(({ code }) => code !== "card_gone");
    if (cards === answeredFor && camera.live) return answerAgain();
    answeredFor = cards;
    answerAgain = () => {};
    input.value = "";
    if (tiles.length) return nameThenJudge(tiles);
    const ruling = app.api.post("api/rulings", { cards: reading.cards });
    answer(ruling.then((said) => (trade ? drawTradeAnswer(trade, said) : drawCardsAnswer(app, said))));
  }

  $(page, "form#judge").onsubmit = async (event) => {
    event.preventDefault();
    halfTyped = false;
    answerAgain = () => {};
    fill($(page, "#doubts"));
    await answer(app.api.post(`${path}/lookups`, { word: input.value }).then((said) => drawWordAnswer(said)));
    // A phone's keyboard would cover the verdict.
    if (matchMedia("(pointer: coarse)").matches) input.blur();
    else input.select();
    $(page, "#answer").scrollIntoView({ block: "nearest" });
  };
  input.onfocus = () => input.select();
  input.oninput = () => (halfTyped = true);
  input.onblur = () => (halfTyped = false);

  /** @type {DeckView} */
  const gumball = await app.api.get("api/letters");
  const onChange = () => void $(page, "#camera").classList.toggle("live", camera.live);
  const camera = new Camera(app, { of: "word", deck: gumball, label: "Take a photo", onReading, onChange });
  fill($(page, "#camera"), camera.element);
  if (isSecureContext) camera.start();
  else stayLive(app);
  if (tableId) await linkBack(page, app, path);
}

/** Makes Back lead to the table that the question came from. @param {HTMLElement} page @param {App} app @param {string} path */
async function linkBack(page, app, path) {
  const { id, winner } = await app.api.get(path);
  $(page, "a#back").href = app.link(`t/${id}`);
  $(page, "#back").setAttribute("aria-label", "Back to the table");
  $(page, "#game-on").hidden = winner != null;
}
