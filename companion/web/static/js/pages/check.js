// Check my deck: photos of the cards in, the missing and doubled ones out.

import { asTrouble } from "../api.js";
import { $, button, count, fill, h, icon, say, warning } from "../dom.js";
import { draft } from "../last-time.js";
import { deckQuery, replaceSets, restore, showSets } from "../print/form.js";
import { shrinkFile } from "../scan/picture.js";

/** @typedef {{id: string, name: string}} Card */
/** @typedef {{cards: Card[], outlines: [number, number][][], warnings: {message: string}[]}} Spread */

const LONG_LIST = 12;

/** @type {import("../app.js").Mount} */
export function mount(element, app) {
  const form = $(element, "form#deck");
  const working = $(element, "#working");
  const trouble = $(element, "#trouble");
  const last = $(element, "#last");
  /** The cards in each photo of this game, with a doubled one twice. They outlast a reload and the camera app. @type {Card[][]} */
  let photos = [];
  const tallyName = () => `deck-photos-${form.game.value}`;
  /** @type {Card[]} */
  let deck = [];
  let shownPhoto = "";

  async function loadDeck() {
    showSets(form);
    const asked = String(deckQuery(form));
    history.replaceState({ ...history.state, deck: asked }, "");
    const answer = await app.api.get(`api/print/${form.game.value}/cards?${asked}`).catch((error) => ({ trouble: asTrouble(error) }));
    if (asked !== String(deckQuery(form))) return;
    fill(trouble, answer.trouble && [warning(answer.trouble.message), answer.trouble.status !== 422 && button("Try again", loadDeck)]);
    deck = answer.cards ?? [];
    keep(JSON.parse(draft(tallyName()) || "[]"));
  }

  /** @param {File[]} files */
  async function add(files) {
    working.hidden = false;
    $(element, "fieldset#adding").disabled = true;
    fill(trouble);
    for (const file of files) {
      const photo = await shrinkFile(file);
      const body = new FormData();
      body.append("photo", photo, "photo.jpg");
      const which = files.length > 1 ? `${file.name}: ` : "";
      try {
        /** @type {Spread} */
        const spread = (await app.api.call("api/print/check", { method: "POST", body, patience: 60_000 })).body;
        trouble.append(...spread.warnings.map(({ message }) => warning(which + message)));
        if (spread.cards.some((card) => times(deck, card))) keep([...photos, spread.cards], photo, spread);
        else if (spread.cards.length) trouble.append(warning(`${which}None of these cards is in this deck. Choose their game and sets, and add the photo again.`));
      } catch (error) {
        trouble.append(warning(which + asTrouble(error).message));
      }
    }
    working.hidden = true;
    $(element, "fieldset#adding").disabled = false;
  }

  /** @param {Card[][]} kept @param {Blob} [photo] @param {Spread} [spread] */
  function keep(kept, photo, spread) {
    photos = kept;
    draft(tallyName(), JSON.stringify(photos));
    URL.revokeObjectURL(shownPhoto);
    shownPhoto = photo ? URL.createObjectURL(photo) : "";
    fill(last, spread && [
      h("div.spread", null, h("img", { src: shownPhoto, alt: "Your last photo" }), spread.outlines.map(tick)),
      h("p.hint", null, `${count(spread.cards.length)} in this photo. Leave any card without a tick for the next one.`),
    ]);
    show();
  }

  function show() {
    const { missing, doubled, repeated, strays } = tally(photos, deck);
    const started = photos.length > 0 && deck.length > 0;
    const found = missing.length ? `Found ${deck.length - missing.length} of ${count(deck.length)}` : `All ${count(deck.length)} are here`;
    say($(element, "#found"), started ? found : "");
    const reprint = `print?${deckQuery(form)}&${new URLSearchParams({ only: missing.map(({ id }) => id).join(", ") })}`;
    fill($(element, "#result"), started && [
      list("Doubled", doubled, "Two cards have this id. Take one of them out.", true),
      list("In more than one photo", repeated, "Unless you photographed it twice, you have two. Take one out."),
      list("Not in this deck", strays, "Take these out, or choose their game and sets above."),
      list("Missing so far", missing, "Once every card has been in a photo, these are the lost ones."),
      missing.length > 0 && h("a.button.primary", { href: app.link(reprint) }, icon("printer"), `Reprint ${count(missing.length, "missing card")}`),
      h("div.pairs", null,
        button([icon("undo"), "Undo photo"], () => keep(photos.slice(0, -1))),
        button([icon("bin"), "Start again"], () => app.sheets.offer("Start again?", "Every photo so far will be forgotten.",
          [["Keep going"], ["Forget them", () => keep([])]]))),
    ]);
  }

  form.oninput = ({ target }) => {
    replaceSets(form, /** @type {Element} */ (target));
    loadDeck();
  };
  for (const source of ["camera", "gallery"]) {
    const input = $(element, `input#${source}`);
    $(element, `#from-${source}`).onclick = () => input.click();
    input.onchange = () => {
      add([...(input.files ?? [])]);
      input.value = "";
    };
  }
  restore(form, history.state?.deck ? new URLSearchParams(history.state.deck) : app.query);
  loadDeck();
}

/** How often a card is among these. @param {Card[]} cards @param {Card} card */
const times = (cards, card) => cards.filter(({ id }) => id === card.id).length;

/**
 * Sorts out what is wrong with a deck. A card in two photos may only have been photographed twice, so it is `repeated`, not `doubled`.
 * @param {Card[][]} photos @param {Card[]} deck
 */
function tally(photos, deck) {
  const all = photos.flat();
  const doubled = deck.filter((card) => photos.some((photo) => times(photo, card) > 1));
  return {
    missing: deck.filter((card) => !times(all, card)),
    doubled,
    repeated: deck.filter((card) => times(all, card) > 1 && !doubled.includes(card)),
    strays: [...new Map(all.filter((card) => !times(deck, card)).map((card) => [card.id, card])).values()],
  };
}

/** Draws a tick in the middle of a card. @param {[number, number][]} corners */
function tick(corners) {
  const middle = (/** @type {number} */ axis) => `${(100 * corners.reduce((sum, corner) => sum + corner[axis], 0)) / corners.length}%`;
  const mark = h("span.mark", { "data-verdict": "valid" }, icon("yes"));
  Object.assign(mark.style, { left: middle(0), top: middle(1) });
  return mark;
}

/** @param {string} title @param {Card[]} cards @param {string} advice */
function list(title, cards, advice, open = cards.length <= LONG_LIST) {
  return cards.length > 0 && h("details.sets", { open },
    h("summary", null, `${title}: ${cards.length}`),
    h("p.hint", null, advice),
    h("ul.plain.ids", { "aria-label": title }, cards.map(({ id, name }) => h("li", null, h("bdi", null, name), " ", h("small", null, id)))));
}
