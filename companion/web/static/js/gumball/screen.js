// Gumball's part of the table screen.

import { $, button, fill, h, icon, mark } from "../dom.js";
import { group, menu, tick } from "../ui/fields.js";
import { showHouseWords } from "./house-words.js";
import { drawTile, drawTiles } from "./tiles.js";
import { claimLateWin, scanWord, showLaid, typeWord } from "./word.js";

/** @import {Entry, GumballState} from "../views.js" */
/** @import {Table} from "./word.js" */

/** @param {Table} table @returns {import("../table/game.js").Game} */
export const game = (table) => ({
  mount: (page) => mount(page, table),
  news: (entry) => news(table, entry),
  moment: (entry) => moment(table, entry),
  trophy: () => h("span.fan", null, [..."WIN"].map((letter, at) => drawTile({ letter, color: ["red", "green", "blue"][at] }))),
  missedFields,
  watch: "second",
  tips: () => [
    table.state.watching?.on
      ? "Lay your word under the camera, then tap your name. A pass needs no tap."
      : "Lay your word on the table, then tap Scan word. No word? Tap Pass.",
    "Start each turn by drawing a card. It is counted for you, with no tap.",
    "After a word, an Overrule button shows. Tap it if you all disagree with the judge.",
  ],
});

/** @param {HTMLElement} page @param {Table} table */
function mount(page, table) {
  const remember = $(page, "input#remember");
  const vote = (/** @type {boolean} */ allow) => () => table.send({ type: "vote", allow, remember: remember.checked });
  showLaid(page, table);
  $(page, "#scan").onclick = () => scanWord(table);
  $(page, "#type").onclick = () => typeWord(table);
  $(page, "#pass").onclick = $(page, "#recover").onclick = () => table.send({ type: "pass" });
  $(page, "#trade").onclick = () => tradeOnce(table);
  $(page, "#allow").onclick = vote(true);
  $(page, "#reject").onclick = vote(false);
  $(page, "#overrule").onclick = () => overrule(table);
  $(page, "#late-gumball").onclick = () => claimLateWin(table);
  $(page, "#house-words").onclick = () => showHouseWords(table);
  $(page, "a#judge").href = table.app.link(`judge?table=${table.state.id}`);
  $(page, "a#words").href = $(page, "a#words-won").href = table.app.link(`t/${table.state.id}/words`);
  table.show(({ pending, recovering, ruling, winner, just_traded: trader, watching, young, turn }) => {
    const watched = Boolean(watching?.on);
    const onlyDraws = recovering && !watched && !young.some((seat) => seat === turn);
    $(page, "#pass").hidden = watched;
    $(page, "#words-won").hidden = winner == null;
    if (!pending) remember.checked = false;
    $(page, "#vote").hidden = !pending;
    $(page, "#vote .switch").hidden = !pending?.can_remember;
    $(page, "#recover").hidden = Boolean(pending) || !onlyDraws;
    $(page, "#ordinary").hidden = Boolean(pending) || onlyDraws;
    $(page, "#overrule").hidden = !ruling;
    $(page, "#late-gumball").hidden = trader == null || watched;
  });
}

/** The table has the last word. @param {Table} table */
function overrule(table) {
  if (!table.state.ruling) return;
  const { word, stands, seat, can_remember: canRemember } = table.state.ruling;
  const remember = tick("checkbox", "remember", "Remember this for next time", false);
  const vote = () => table.send({ type: "vote", allow: !stands, remember: remember.input.checked });
  table.app.sheets.open("Overrule the verdict?", [
    h("p", null, `Everyone but ${table.name(seat)} decides. The counts will change to match.`),
    canRemember && remember.element,
    button([icon(stands ? "no" : "yes"), `${stands ? "Reject" : "Allow"} ${word ?? "the word"}`], vote, ".primary.big"),
  ], { aboutThisTurn: true });
}

/** The camera may have logged the card already. @param {Table} table */
function tradeOnce(table) {
  const last = table.playsSince(0).at(-1);
  if (!table.state.watching?.on || last?.kind !== "trade" || !last.request_id?.startsWith("camera-")) return trade(table);
  table.app.sheets.offer("Already logged?", "The camera has just logged a Give and Take.",
    [["Yes, that was it"], ["No, this is another", () => trade(table)]], { aboutThisTurn: true });
}

/** It changes no count, so it asks for details only when some swap would be against the rules. @param {Table} table */
function trade(table) {
  const { trades, too_few_to_give: tooFew, upcoming, turn } = table.state;
  const opponents = upcoming.filter((seat) => seat !== turn);
  if (trades.every((targets) => targets.length === opponents.length)) return table.send({ type: "trade" });

  // Swaps that cannot be made are offered too, so that the refusal can say why.
  /** @param {number} strength @param {number} target */
  const choice = (strength, target) => {
    const legal = trades[strength - 1].includes(target);
    const label = [h("bdi", null, table.name(target)), !legal && h("small", null, "too few cards")];
    return button(label, () => table.send({ type: "trade", strength, target }), legal ? "" : ".flat");
  };
  const sizes = trades.map((_, at) => group(`Swap ${at + 1} with…`, tooFew[at]
    ? h("p.hint", null, `${table.name(turn)} has too few cards to give.`)
    : h("div.choices", null, opponents.map((target) => choice(at + 1, target)))));
  table.app.sheets.open("Which Give and Take?", sizes, { aboutThisTurn: true });
}

/** @param {Table} table @param {Entry} entry */
function news({ app, state: { pending } }, { tiles, stands, word, suggestions }) {
  if (pending && (!tiles || stands != null)) {
    // A fix or an undo came in between, but this is still what the table must decide.
    const waiting = h("p", null, h("strong", null, `Does ${pending.word ?? "the word"} count?`), ` ${pending.explanation}`);
    return { more: waiting, art: drawTiles(pending.tiles) };
  }
  if (!tiles) return {};
  const more = h("p.definition");
  // The game goes on just as well without a definition.
  if (stands && word) app.api.get(`api/words/${word}`).then(({ definition }) => fill(more, definition), () => {});
  return { badge: mark(stands == null ? "ask" : stands ? "valid" : "invalid"), art: drawTiles(tiles), more, bold: suggestions };
}

/** @param {Table} table @param {Entry} entry @returns {import("../table/game.js").Moment | null} */
function moment({ state }, { tiles, stands, boost }) {
  if (!tiles) return null;
  const earned = state.boosts.find((each) => each.boost === boost);
  if (!earned) return { sound: stands == null ? "ask" : stands ? "word" : "wrong" };
  return { sound: "boost", shout: `${earned.label}!`, art: drawTiles(tiles), colors: tiles.flatMap(({ color }) => color ?? []) };
}

/**
 * @param {GumballState} state
 * @param {Record<string, unknown>} turn
 * @param {(turn: Record<string, unknown>) => void} change
 */
function missedFields({ boosts }, { letters, boost }, change) {
  if (typeof letters !== "number") return null;
  const possible = boosts.filter((each) => each.letters <= letters || each.boost === boost);
  const { element, input } = menu("Boost", [["None", ""], ...possible.map((each) => [each.label, each.boost])], boost);
  input.onchange = () => change({ boost: input.value || null });
  return element;
}
