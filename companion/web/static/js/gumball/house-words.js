// House words: the table's list, and the boxes that a list is typed or pasted into.

import { asTrouble } from "../api.js";
import { button, count, fill, h, warning } from "../dom.js";
import { draft } from "../last-time.js";
import { form, tick } from "../ui/fields.js";

/** @import {HouseWord, TableSummary} from "../views.js" */
/** @import {Table} from "./screen.js" */

const PASTE = "Type or paste a list, such as this week’s spellings.";
const TYPING_PAUSE = 250;

/** @typedef {{word: string, keep: boolean, note: string}} ReviewedWord */
/** @typedef {{words: ReviewedWord[], left_out: string[]}} Review */

/** @param {number} words */
const leftOutNote = (words) => `${count(words, "word")} left out.`;

/**
 * A box for a list, with each of its words under it to tick or untick.
 * @param {import("../app.js").App} app @param {string} label @param {string} text
 * @param {string[]} agreed Words that start ticked, whatever they are.
 */
function listBox(app, label, text, agreed = []) {
  const input = h("textarea", { rows: 3, placeholder: "because, friend, island", autocapitalize: "none", autocorrect: "off", spellcheck: "false" });
  const shown = h("div.stack");
  const tally = h("p.hint", { role: "status" });
  let cancelRefresh = () => {};

  // Taps belong to one list. They outlast a reload and an edit, but not a new list in the box.
  /** @type {Record<string, boolean>} */
  let tapped = JSON.parse(draft(label) || "{}");
  /** @param {typeof tapped} taps */
  function setTapped(taps) {
    tapped = taps;
    draft(label, JSON.stringify(taps));
  }

  /** @param {ReviewedWord} reviewed */
  const isKept = ({ word, keep }) => tapped[word] ?? (keep || agreed.includes(word));

  /** @param {Review} review */
  function outcomeOf({ words, left_out: unusable }) {
    const kept = words.filter(isKept).map(({ word }) => word);
    return { kept, leftOut: words.length - kept.length + unusable.length };
  }

  /** @param {Review} review */
  function draw(review) {
    function showTally() {
      const { kept, leftOut } = outcomeOf(review);
      fill(tally, `${count(kept.length, "word")} ticked. `, leftOut > 0 && h("strong", null, leftOutNote(leftOut)));
    }
    /** @param {ReviewedWord} reviewed */
    function chip(reviewed) {
      const { element, input: box } = tick("checkbox", "", reviewed.word, isKept(reviewed));
      box.onchange = () => {
        setTapped({ ...tapped, [reviewed.word]: box.checked });
        showTally();
      };
      if (reviewed.note) element.append(h("small", null, reviewed.note));
      return element;
    }
    const { words, left_out: unusable } = review;
    showTally();
    fill(shown,
      words.length + unusable.length > 0 && tally,
      words.length > 0 && h("div.word-ticks", { translate: "no" }, words.map(chip)),
      unusable.length > 0 && warning(`Left out: ${[...new Set(unusable)].join(", ")}.`));
    shown.dispatchEvent(new Event("change", { bubbles: true })); // the ticks are new
  }

  /** Resolves to the words to keep, and how many were left out. */
  async function read() {
    cancelRefresh();
    const text = input.value;
    /** @type {Review} */
    const review = text.trim() ? await app.api.post("api/word-lists", { text }) : { words: [], left_out: [] };
    if (text === input.value) {
      setTapped(Object.fromEntries(review.words.filter(({ word }) => word in tapped).map(({ word }) => [word, tapped[word]])));
      draw(review);
    }
    return outcomeOf(review);
  }

  const refresh = () => read().catch((error) => fill(shown, warning(asTrouble(error).message)));
  input.addEventListener("beforeinput", () => {
    if (input.selectionEnd - input.selectionStart === input.value.length) setTapped({});
  });
  input.addEventListener("input", () => {
    cancelRefresh();
    cancelRefresh = app.after(TYPING_PAUSE, refresh);
  });
  input.value = text;
  refresh();
  return { element: h("div.stack", null, h("label.field", null, label, input), shown), input, read, refresh };
}

/** @param {Table} table */
export function showHouseWords(table) {
  const box = listBox(table.app, "Add words", draft("more-words"));
  box.input.oninput = () => draft("more-words", box.input.value);
  const outcome = h("div.stack", { role: "status" });
  const list = h("div.stack");
  /** @param {"allow" | "reject"} which */
  async function add(which) {
    if (!box.input.value.trim()) return box.input.focus();
    const { kept, leftOut } = await box.read();
    if (!kept.length) return void fill(outcome, warning("No word is ticked, so none was added."));
    if (!(await table.send({ type: "house_words", [which]: kept.join(" ") }))) return;
    box.input.value = draft("more-words", "");
    box.input.blur();
    box.refresh();
    fill(outcome, h("p", null, h("strong", null, `${count(kept.length, "house word")} added.`)), leftOut > 0 && warning(leftOutNote(leftOut)));
  }
  /** The box itself says why it could not be read. @param {"allow" | "reject"} which */
  const tryToAdd = (which) => add(which).catch((error) => asTrouble(error) && box.refresh());
  /** @param {Parameters<Table["send"]>[0]} move */
  const remove = async (move) => (await table.send(move)) && fill(outcome);
  /** @param {HouseWord} kept */
  const line = ({ word, allow }) =>
    h("li.line", null,
      h("span", null, h("strong", { translate: "no" }, word), allow ? " counts" : " does not count"),
      h("button.small", { "aria-label": `Remove ${word}`, "data-key": word, onclick: () => remove({ type: "forget", word }) }, "Remove"));
  const { signal } = table.app.sheets.open("House words", [
    form(() => tryToAdd("allow"),
      box.element,
      h("div.row", null, h("button.primary", null, "They count"), button("They don’t", () => tryToAdd("reject")))),
    outcome,
    list,
  ]);
  table.showPart(({ house_words: words }) => words, (words) => fill(list,
    words.length ? h("ul.stack.plain", null, words.map(line)) : h("p.hint", null, `None yet. ${PASTE} Or tick “Remember” when you vote on a word.`),
    words.length > 1 && button(`Remove all ${words.length}`, () => remove({ type: "house_words", replace: true }), ".small"),
  ), signal);
}

/**
 * The New page's lists, which start as those of the last table. Resolves to a function that reads them.
 * @param {HTMLElement} element @param {import("../app.js").App} app
 */
export async function offerHouseWords(element, app) {
  const last = await lastHouseWords(app).catch((error) => asTrouble(error) && []);
  const typed = JSON.parse(draft("house-words") || "[]");
  /** @param {string} label @param {boolean} counts @param {string} [text] */
  function startWith(label, counts, text) {
    const words = last.filter(({ allow }) => allow === counts).map(({ word }) => word);
    return listBox(app, label, text ?? words.join(", "), words);
  }
  const allow = startWith("Words that count", true, typed[0]);
  const reject = startWith("Words that don’t count", false, typed[1]);
  const note = h("small", null, PASTE);
  if (typed.length) fill(note, "As you typed them");
  else if (last.length) fill(note, `${count(last.length, "word")} from your last table`);
  reject.input.placeholder = "optional";
  element.oninput = () => {
    fill(note, PASTE);
    draft("house-words", JSON.stringify([allow.input.value, reject.input.value]));
  };
  fill(element, h("summary", null, h("span", null, h("strong", null, "House words"), " ", note)), h("div.stack", null, allow.element, reject.element));
  return async () => {
    const lists = { allow: (await allow.read()).kept.join(" "), reject: (await reject.read()).kept.join(" ") };
    return lists.allow || lists.reject ? lists : null;
  };
}

/** @param {import("../app.js").App} app @returns {Promise<HouseWord[]>} */
async function lastHouseWords({ api }) {
  /** @type {{tables: TableSummary[]}} */
  const { tables } = await api.get("api/tables?played=true");
  const [last] = tables.filter(({ game }) => game === "gumball").sort((a, b) => b.last_played.localeCompare(a.last_played));
  return last ? (await api.get(`api/tables/${last.id}`)).house_words : [];
}
