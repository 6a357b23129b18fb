// One pack: its cards, and the ways on to printing, playing and sharing it.

import { asTrouble } from "../api.js";
import { $, count, fill } from "../dom.js";
import { COLORS, drawCard, drawLetters, pictureOf } from "../packs/card.js";

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  const path = `packs/${app.path.split("/")[1]}`;
  /** @type {import("../packs/draft.js").Stored} */
  const pack = await app.api.get(`api/${path}`);
  const { slug, game, rumblers, fields } = pack;
  const cards = rumblers.map(({ title, art, combo, text, rainbow, rival }, at) => {
    const color = rainbow ? null : COLORS[at % COLORS.length];
    const picture = art && pictureOf(app, art, color);
    return drawCard({ title, picture, combo, text, color, rival: rumblers.find(({ name }) => name === rival)?.title ?? null });
  });
  fill($(page, "h1"), pack.name);
  fill($(page, "#cards"), cards, fields.letters && drawLetters(fields.letters, fields.wilds ?? 0));
  const deck = pack.play_with.length > 1 ? "to shuffle in with the others" : "to play instead of the standard ones";
  fill($(page, "#about"), pack.note && `${pack.note}. `, `${count(pack.cards)}, ${deck}.`,
    pack.replaces.map((name) => ` Take out ${name} first, as a card here has the same name.`));

  $(page, "a#print").href = app.link(`print?game=${game}&sets=${slug}`);
  $(page, "a#play").href = app.link(`new/${game}?sets=${pack.play_with.join(",")}`);
  Object.assign($(page, "a#edit"), { href: app.link(`${path}/edit`), hidden: pack.shipped });

  /** @param {string} title @param {() => Promise<unknown>} action */
  const attempt = (title, action) => () => action().catch((error) => app.sheets.offer(title, asTrouble(error).message, [["OK"]]));
  const save = attempt("Not saved", () => app.api.save(`api/${path}/download`));
  const remove = attempt("Not removed", () => app.api.call(`api/${path}`, { method: "DELETE" }).then(() => app.go("packs?removed", "replace")));
  $(page, "#share").onclick = () => app.sheets.offer("Share this pack",
    "Send its file to a friend, who taps “Import a pack”. Your printed cards will work at their house too.", [["Save the file", save]]);
  $(page, "#remove").hidden = pack.shipped;
  $(page, "#remove").onclick = () => app.sheets.offer("Remove this pack?",
    "Games that use it play on. It goes to the bin, where you can bring it back for 30 days.",
    [["Keep it"], ["Remove it", remove]]);
}
