// Ticks for the sets that a deck is made of: pairs of rivals, rainbows and packs.

import { count, fill, h, say } from "./dom.js";
import { portrait } from "./rumble/faces.js";

const FACES_SHOWN = 3;

/** As in "Put in: Vikings.", or nothing for no sets. @param {string} verb @param {{name: string}[]} sets */
const instruction = (verb, sets) => (sets.length ? `${verb}: ${sets.map(({ name }) => name).join("; ")}.` : "");

/**
 * Draws a tick for each set, if there is a choice. Resolves to a function that gives the slugs that are ticked.
 * @param {HTMLElement} element @param {import("./app.js").App} app @param {string} game
 * @param {string[]} wanted Ticked at first, unless none of them is still there.
 * @param {HTMLElement} changes Says how the deck differs from the standard one, since the ticks may be out of sight.
 */
export async function chooseSets(element, app, game, wanted, changes) {
  const get = async (/** @type {string} */ path) => (await app.api.call(path, { patience: 60_000 })).body;
  /** @type {[import("./views.js").GameOffer, {packs: import("./views.js").PackView[]}]} */
  const [{ sets, standard_sets: standard }, { packs }] = await Promise.all([get(`api/games/${game}`), get("api/packs")]);
  /** Whether a pack is played instead of a standard set. @param {string} pack @param {string} set */
  const replaces = (pack, set) => standard.includes(set) && packs.some(({ slug, play_with: mates }) => slug === pack && !mates.includes(set));
  const first = sets.some(({ slug }) => wanted.includes(slug)) ? wanted : standard;
  const boxes = sets.map(({ slug }) => h("input", { type: "checkbox", name: "sets", value: slug, checked: first.includes(slug) }));
  const ticked = () => sets.filter((_, at) => boxes[at].checked);
  const slugs = () => ticked().map(({ slug }) => slug);
  const isStandard = () => slugs().length === standard.length && standard.every((slug) => slugs().includes(slug));
  const summary = h("summary");
  /** A set and the standard ones that it replaces take turns. @param {Event} change */
  function swap({ target }) {
    const { value: changed, checked } = /** @type {HTMLInputElement} */ (target);
    for (const box of boxes) {
      if (replaces(changed, box.value)) box.checked = !checked;
      else if (checked && replaces(box.value, changed)) box.checked = false;
    }
    sumUp();
  }
  function sumUp() {
    const cards = ticked().reduce((all, set) => all + set.cards, 0);
    fill(summary, `${isStandard() ? "The standard deck" : "Your own deck"}: ${count(cards)}`);
    const added = ticked().filter(({ slug }) => !standard.includes(slug));
    const dropped = sets.filter(({ slug }) => standard.includes(slug) && !slugs().includes(slug));
    say(changes, [instruction("Put in", added), instruction("Take out", dropped)].join(" ").trim());
  }
  const lines = sets.map(({ name, note, cards, rumblers }, at) => h("label.switch", null,
    boxes[at],
    h("span", null, h("strong", null, name), " ", h("small", null, [count(cards), note].filter(Boolean).join(". "))),
    h("span.faces", null, rumblers.slice(0, FACES_SHOWN).map((rumbler) => portrait(app, rumbler)))));
  sumUp();
  fill(element, sets.length > 1 && h("details.sets", { open: !isStandard(), oninput: swap }, summary, lines));
  return slugs;
}
