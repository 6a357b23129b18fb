// House words: the table's list, and the boxes that a list is typed or pasted into.

import { asTrouble } from "../api.js";
import { button, count, fill, h, warning } from "../dom.js";
import { draft } from "../last-time.js";
import { form, tick } from "../ui/fields.js";

/** @import {HouseWord, TableSummary} from "../views.js" */
/** @import {Table} from "./word.js" */

const PASTE = "Type or paste a list, such as this week’s spellings.";
const TYPING_PAUSE = 250;

/** @typedef {{words: {word: string, keep: boolean, note: string}[], left_out: string[]}} Review */

/**
 * A box for a list, with each of its words under it to tick or untick. `review` resolves to the words to keep.
 * @param {import("../app.js").App} app @param {string} label @param {string} text
 * @param {string[]} agreed Words that start ticked, whatever they are.
 */
function listBox(app, label, text, agreed = []) {
  const input = h("textarea", { rows: 3, placeholder: "because, friend, island", autocapitalize: "none", autocorrect: "off", spellcheck: "false" });
  const shown = h("div.stack");
  /** @type {Record<string, boolean>} */
  const tapped = JSON.parse(draft(label) || "{}");
  let cancelRefresh = () => {};

  /** @param {Review["words"][number]} each */
  const isKept = ({ word, keep }) => tapped[word] ?? (keep || agreed.includes(word));

  /** @param {Review["words"][number]} each */
  function chip(each) {
    const { element, input: box } = tick("checkbox", "", each.word, isKept(each));
    box.onchange = () => {
      tapped[each.word] = box.checked;
      draft(label, JSON.stringify(tapped));
    };
    if (each.note) element.append(h("small", null, each.note));
    return element;
  }

  async function review() {
    cancelRefresh();
    const text = input.value;
    /** @type {Review} */
    const { words, left_out: leftOut } = text.trim() ? await app.api.post("api/word-lists", { text }) : { words: [], left_out: [] };
    if (text === input.value) {
      fill(shown,
        words.length > 0 && [h("p.hint", null, "Only the ticked words are kept."), h("div.word-ticks", null, words.map(chip))],
        leftOut.length > 0 && warning(`Left out: ${leftOut.join(", ")}.`));
    }
    return { kept: words.filter(isKept).map(({ word }) => word).join(" "), leftOut };
  }

  const refresh = () => review().catch((error) => fill(shown, warning(asTrouble(error).message)));
  input.addEventListener("input", () => {
    cancelRefresh();
    cancelRefresh = app.after(TYPING_PAUSE, refresh);
  });
  input.value = text;
  refresh();
  return { element: h("div.stack", null, h("label.field", null, label, input), shown), input, review, refresh };
}

/** @param {Table} table */
export function showHouseWords(table) {
  const box = listBox(table.app, "Add words", draft("more-words"));
  box.input.oninput = () => draft("more-words", box.input.value);
  const [outcome, list] = [h("div.stack", { role: "status" }), h("div.stack")];
  /** @param {"allow" | "reject"} which */
  async function add(which) {
    if (!box.input.value.trim()) return box.input.focus();
    const { kept, leftOut } = await box.review();
    if (!kept) return void fill(outcome, warning("No word is ticked, so none was added."));
    if (!(await table.send({ type: "house_words", [which]: kept }))) return;
    box.input.value = draft("more-words", "");
    box.input.blur();
    box.refresh();
    const entry = table.state.log.filter(({ kind }) => kind === "house_words").at(-1);
    const notes = [...(leftOut.length ? [`Left out: ${leftOut.join(", ")}.`] : []), ...(entry?.details.slice(1) ?? [])];
    fill(outcome, h("p", null, h("strong", null, `${entry?.text}.`)), notes.map(warning));
  }
  /** The box itself says why it could not be read. @param {"allow" | "reject"} which */
  const tryToAdd = (which) => add(which).catch((error) => asTrouble(error) && box.refresh());
  /** @param {Parameters<Table["send"]>[0]} move */
  const remove = async (move) => (await table.send(move)) && fill(outcome);
  /** @param {HouseWord} kept */
  const line = ({ word, allow }) =>
    h("li.line", null,
      h("span", null, h("strong", null, word), allow ? " counts" : " does not count"),
      h("button.small", { "aria-label": `Remove ${word}`, "data-key": word, onclick: () => remove({ type: "forget", word }) }, "Remove"));
  const { signal } = table.app.sheets.open("House words", [
    form(() => tryToAdd("allow"),
      box.element,
      h("div.row", null, h("button.primary", null, "They count"), button("They don’t", () => tryToAdd("reject")))),
    outcome,
    list,
  ]);
  table.show(({ house_words: words }) => fill(list,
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
    const words = last.filter((each) => each.allow === counts).map(({ word }) => word);
    return listBox(app, label, text ?? words.join(", "), words);
  }
  const [allow, reject] = [startWith("Words that count", true, typed[0]), startWith("Words that don’t count", false, typed[1])];
  const note = h("small", null, typed.length ? "As you typed them" : last.length ? `${count(last.length, "word")} from your last table` : PASTE);
  reject.input.placeholder = "optional";
  element.oninput = () => {
    fill(note, PASTE);
    draft("house-words", JSON.stringify([allow.input.value, reject.input.value]));
  };
  fill(element, h("summary", null, h("span", null, h("strong", null, "House words"), " ", note)), h("div.stack", null, allow.element, reject.element));
  return async () => {
    const lists = { allow: (await allow.review()).kept, reject: (await reject.review()).kept };
    return lists.allow || lists.reject ? lists : null;
  };
}

/** @param {import("../app.js").App} app @returns {Promise<HouseWord[]>} */
async function lastHouseWords({ api }) {
  /** @type {{tables: TableSummary[]}} */
  const { tables } = await api.get("api/tables");
  const [last] = tables.filter(({ game }) => game === "gumball").sort((a, b) => b.last_played.localeCompare(a.last_played));
  return last ? (await api.get(`api/tables/${last.id}`)).house_words : [];
}
