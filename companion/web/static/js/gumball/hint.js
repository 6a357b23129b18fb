// Help me: a young player shows or types their hand, and gets a word a step at a time.

import { asTrouble } from "../api.js";
import { button, capital, count, fill, h, icon, warning } from "../dom.js";
import { Camera } from "../scan/camera.js";
import { form } from "../ui/fields.js";
import { drawTiles } from "./tiles.js";

/** @import {Sheet} from "../ui/sheets.js" */
/** @import {CardView, Hint} from "../views.js" */
/** @import {Table} from "./screen.js" */

const ONLY_LETTERS = "Type only the letters on your cards, with ? for a wild.";

/** @param {Table} table */
export function helpMe(table) {
  const cameraLife = new AbortController();

  // The camera only fills in this box, so a card that it misses can be typed.
  const letters = h("input.word", {
    autocomplete: "off", autocorrect: "off", autocapitalize: "characters", spellcheck: "false", translate: "no",
  });
  const advice = h("p.clue", { role: "status" }, "Show me your cards.");
  /** @type {CardView[]} */
  let seen = [];
  /** @type {Camera} */
  const camera = new Camera(table.app, {
    table,
    of: "hand",
    label: "Show my cards",
    signal: cameraLife.signal,
    onReading({ cards }) {
      const held = table.deck.cards.filter(({ id }) => cards.includes(id) && !table.state.played.includes(id));
      // Lowering the cards to tap the button must not empty the box, and nor may a live camera undo typing.
      const isTyping = camera.live && document.activeElement === letters;
      if (isTyping || held.every((card) => seen.includes(card))) return;
      seen = held;
      letters.value = held.map(typedAs).join("");
      fill(advice, `I see ${count(held.length)}. Type any that I missed.`);
    },
  });
  const trouble = h("div", { role: "alert" });
  const find = h("button.primary.big.wide", null, icon("search"), "Find a word");

  async function ask() {
    const cards = [...letters.value.normalize("NFKC").toUpperCase().replace(/[\s,.]/g, "").replaceAll("?", "*")];
    if (!cards.length) return letters.focus();
    if (cards.some((card) => !/[A-Z*]/.test(card))) return void fill(trouble, warning(ONLY_LETTERS));
    find.disabled = true;
    try {
      /** @type {Hint} */
      const hint = await table.app.api.post(`api/tables/${table.state.id}/hints`, { cards });
      cameraLife.abort();
      if (hint.word) giveInSteps(sheet, hint.word, hint);
      else sayNoWord(sheet);
    } catch (error) {
      fill(trouble, warning(asTrouble(error).message));
      find.disabled = false;
    }
  }

  const typing = h("label.field", null, "Or type your letters, with ? for a wild", letters);
  const sheet = table.app.sheets.open("Help me", form(ask, advice, camera.element, typing, trouble, find), {
    aboutThisTurn: true,
    onClose: () => cameraLife.abort(),
  });
}

/** What a player would type for a card. A Give and Take card spells nothing. @param {CardView} card */
const typedAs = ({ kind, letter }) => (kind === "wild" ? "?" : (letter ?? ""));

/** @param {Sheet} sheet */
function sayNoWord(sheet) {
  sheet.retitle("Tricky cards!");
  sheet.refill(
    h("p", { role: "status" }, "I can’t find a word either. Pass, and swap two cards."),
    button("OK", sheet.close, ".primary.big"),
  );
}

/** Gives the meaning, then the first letter, then the word. @param {Sheet} sheet @param {string} word @param {Hint} hint */
function giveInSteps(sheet, word, { definition, star }) {
  const tiles = h("div", { role: "status" });
  const buttons = h("div.row");

  /** @param {number} shown How many of its letters. @param {HTMLButtonElement} [more] */
  function step(shown, more) {
    const gotIt = button("Got it!", sheet.close, ".primary.big");
    fill(tiles, drawTiles([...word].map((letter, at) => (at < shown ? { letter } : {}))));
    fill(buttons, more, gotIt);
    (more ?? gotIt).focus();
  }
  const wholeWord = button("The word", () => step(word.length), ".big");
  const firstLetter = button("First letter", () => step(1, wholeWord), ".big");

  sheet.retitle("You have a word!");
  sheet.refill(
    tiles,
    definition && h("p.clue", null, capital(definition)),
    star && h("p.clue", null, h("small", null, "★ One of this week’s spellings")),
    buttons,
  );
  step(0, firstLetter);
}
