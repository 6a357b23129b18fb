// The maker's RUMBLE half: one character at a time, under its card.

import { asTrouble } from "../api.js";
import { button, capital, count, fill, h, icon, say } from "../dom.js";
import { group, menu } from "../ui/fields.js";
import { COLORS, drawCard, pictureOf } from "./card.js";
import { asRequest, drop, isBlank, newCharacter, pair, rivalOf, unpair, usualCombo } from "./draft.js";
import { pictureEditor } from "./picture.js";

/** @import {Character, Draft, Effect} from "./draft.js" */

const CARDS_OFFERED = 5;

/**
 * Returns a function that opens a character.
 * @param {HTMLElement} element @param {import("../app.js").App} app @param {Draft} draft
 * @param {import("../views.js").MakerView} maker @param {(work?: Promise<unknown>) => void} onChange
 */
export function castEditor(element, app, draft, maker, onChange) {
  const card = h("div");
  const tabs = h("div.cast", { role: "group", "aria-label": "The pack’s cards" });
  const form = h("div.stack");
  const renamed = h("p.hint");
  const says = h("p.hint", { role: "status" });
  /** Characters that were there before they became rivals, and so outlive the rivalry. @type {WeakSet<Character>} */
  const met = new WeakSet();
  let shown = draft.cast[0];
  let words = ""; // what the referee says that its card will say
  let asked = ""; // the effects that it was last asked about
  fill(element, h("div.preview", null, card, tabs), form);

  /** Asks the referee for the card's words, which it makes from its effects. */
  async function askForWords() {
    const { pack } = asRequest(draft, [{ ...shown, name: "Anyone", combo: "", text: "", art: undefined, rival: undefined }]);
    const question = JSON.stringify([pack.rumblers, pack.rainbows]);
    if (question === asked) return;
    asked = question;
    try {
      const answer = await app.api.post("api/pack-maker/drafts", { pack: { ...pack, name: "Any" } });
      if (asked === question) words = answer.pack?.rumblers[0].text ?? "";
    } catch (error) {
      asTrouble(error);
      asked = "";
    }
    drawPreview();
  }

  function drawPreview() {
    const { name, art, unsaved, combo, text, rainbow, savedAs } = shown;
    const color = rainbow ? null : COLORS[draft.cast.indexOf(shown) % COLORS.length];
    const picture = unsaved ?? (art ? pictureOf(app, art.replace(/^.*\/|\..*$/g, ""), color) : null);
    fill(card, drawCard({ title: name || "Name", picture, combo: combo || usualCombo(shown), text: text || words, color, rival: rivalOf(draft, shown)?.name ?? null }));
    say(says, (text || words) && `The card says: ${text || words}`);
    const isNew = savedAs && savedAs.toLowerCase() !== name.trim().toLowerCase();
    say(renamed, isNew ? `A new name makes new cards. Printed ${savedAs} cards will not work in new games.` : "");
  }

  function drawTabs() {
    fill(tabs,
      draft.cast.map((character) => h("button.small",
        { type: "button", "data-key": character.key, "aria-pressed": character === shown, onclick: () => open(character) },
        h("bdi", null, character.name.trim() || "New card"))),
      button([icon("plus"), "Another card"], offerMore, ".small.flat"));
  }

  /** @param {Promise<unknown>} [work] */
  function changed(work) {
    drawPreview();
    drawTabs();
    askForWords();
    onChange(work);
  }

  /** @param {boolean} rainbow */
  function add(rainbow, name = "") {
    const character = { ...newCharacter(rainbow), name };
    draft.cast.push(character);
    return character;
  }

  function offerMore() {
    app.sheets.offer("Another card", "A rumbler comes in four colours. A rainbow goes on any card, and its combo always happens.",
      [["A rumbler", () => open(add(false))], ["A rainbow", () => open(add(true))]]);
  }

  /** @param {string} label @param {string} value @param {string} placeholder @param {(typed: string) => void} onInput */
  function line(label, value, placeholder, onInput) {
    const input = h("input", { value, placeholder, maxlength: maker.longest_name, autocapitalize: "words" });
    input.oninput = () => {
      onInput(input.value);
      changed();
    };
    return h("label.field", null, label, input);
  }

  /** Pairs the open character with a rival. That makes the rival's card, unless the pack has that rumbler already. @param {string} name */
  function nameRival(name) {
    const rival = rivalOf(draft, shown);
    const wanted = name.trim().toLowerCase();
    const unpaired = draft.cast.filter((other) => other !== shown && !other.rainbow && !other.rival);
    const free = wanted ? unpaired.find((other) => other.name.trim().toLowerCase() === wanted) : undefined;
    if (rival?.savedAs && !wanted) {
      rival.name = rival.savedAs;
      unpair(shown, rival);
    } else if (rival && met.has(rival)) {
      unpair(shown, rival);
    } else if (rival && isBlank(rival) && (free || !wanted)) {
      drop(draft, rival);
    } else if (rival) {
      rival.name = name;
      return;
    }
    if (wanted) pair(shown, free ?? add(false, name));
    if (free) met.add(free);
  }

  /** @param {Character} character */
  function open(character) {
    shown = character;
    words = "";
    asked = "";
    const most = maker.most_copies[character.rainbow ? "rainbows" : "rumblers"];
    const copies = menu(character.rainbow ? "How many of this card?" : "How many in each colour?", Array.from({ length: most }, (_, at) => [String(at + 1), at + 1]), character.copies);
    copies.input.onchange = () => {
      character.copies = Number(copies.input.value);
      changed();
    };
    const takeOut = () => {
      drop(draft, character);
      open(draft.cast[0] ?? add(false));
    };
    const askFirst = () => app.sheets.offer(`Take out ${character.name.trim() || "this card"}?`, "Its picture and its combo go with it.",
      [["Keep it"], ["Take it out", takeOut]]);
    const ownWords = h("textarea", { rows: 3, maxlength: maker.longest_text }, character.text);
    ownWords.oninput = () => {
      character.text = ownWords.value;
      changed();
    };
    fill(form,
      line("Name", character.name, "Such as Slime Monster", (name) => (character.name = name)), renamed,
      pictureEditor(app, character, changed),
      !character.rainbow && line("Rival", rivalOf(draft, character)?.name ?? "", "Who is its enemy?", nameRival),
      group("Its combo",
        line("What is it called?", character.combo, usualCombo(character), (combo) => (character.combo = combo)),
        effectsEditor(character.effects, maker, changed), says),
      h("details", { open: Boolean(character.text) }, h("summary", null, "More"), h("div.stack", null,
        h("label.field", null, "Your own words for the card", ownWords),
        copies.element,
        button([icon("bin"), "Take this card out"], () => (isBlank(character) ? takeOut() : askFirst())))));
    changed();
    if (form.getBoundingClientRect().top < tabs.getBoundingClientRect().bottom) element.scrollIntoView();
  }

  open(shown);
  return open;
}

/**
 * Returns the controls that put a combo together from effects. They change `effects` in place.
 * @param {Effect[]} effects @param {import("../views.js").MakerView} maker @param {() => void} onChange
 */
function effectsEditor(effects, maker, onChange) {
  const element = h("div.stack");

  /** @param {number} at @param {Effect[]} replacement @param {string} [focus] A control's key. */
  function change(at, replacement, focus) {
    effects.splice(at, 1, ...replacement);
    draw();
    onChange();
    /** @type {HTMLElement | null} */ (element.querySelector(`[data-key="${focus}"]`))?.focus();
  }

  /** Keeps as much of an effect as still makes sense. @param {Effect} effect @returns {Effect} */
  function fitted({ do: kind, who = "next", cards = 1 }) {
    const offer = maker.effects.find((offered) => offered.do === kind);
    return { do: kind, ...(offer?.asks && { who: who in offer.who ? who : "next" }), ...(offer?.counts && { cards }) };
  }

  /** @param {Effect} effect @param {number} at */
  function row(effect, at) {
    const offer = maker.effects.find((offered) => offered.do === effect.do) ?? maker.effects[0];
    /** @param {keyof Effect} field @param {string} label @param {[string, string | number][]} choices @param {(value: string) => Effect} chosen */
    const choice = (field, label, choices, chosen) => {
      const { element, input } = menu(label, choices, effect[field]);
      input.dataset.key = `${field}-${at}`;
      input.onchange = () => change(at, [chosen(input.value)], input.dataset.key);
      return element;
    };
    const numbers = [...new Set([...Array(CARDS_OFFERED).keys(), (effect.cards ?? 1) - 1])].map((index) => index + 1);
    const what = choice("do", at ? "And then" : "What happens?", maker.effects.map((offered) => [offered.label, offered.do]),
      (kind) => fitted({ ...effect, do: kind, who: kind === "bury" ? "me" : effect.who }));
    return h("div.effect", null,
      what,
      h("button.flat", { type: "button", "aria-label": `Take out effect ${at + 1}`, onclick: () => change(at, [], "add-effect") }, icon("bin")),
      offer.asks && choice("who", offer.asks, Object.entries(offer.who).map(([who, words]) => [capital(words), who]), (who) => fitted({ ...effect, who })),
      offer.counts && choice("cards", "How many?", numbers.map((cards) => [count(cards), cards]), (cards) => ({ ...effect, cards: Number(cards) })));
  }

  function draw() {
    const add = button([icon("plus"), effects.length ? "And then…" : "Add an effect"],
      () => change(effects.length, [fitted({ do: effects.length ? "reverse" : "draw" })], `do-${effects.length}`));
    add.dataset.key = "add-effect";
    fill(element, effects.map(row), effects.length < maker.most_effects && add);
  }

  draw();
  return element;
}
