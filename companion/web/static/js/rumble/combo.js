// The Combo! sheet: tap the rumbler that was played on itself, or let the camera read the pile.

import { button, capital, fill, h, mark, warning } from "../dom.js";
import { Camera } from "../scan/camera.js";
import { drawFace, faceName, faceTitle, portrait, rumblerNamed } from "./faces.js";
import { askInTurn } from "./questions.js";

/** @import {Child} from "../dom.js" */
/** @import {Reading} from "../scan/picture.js" */
/** @import {RumblerView} from "../views.js" */
/** @import {Face, Table} from "./faces.js" */

/** @typedef {(play: {card?: string, combo?: string}, rumbler?: RumblerView) => void} Play With a rumbler, its combo fires. */

/** @param {Table} table */
export function openCombo(table) {
  const { app } = table;
  /** A combo that has been called aloud feels logged, but is not until its questions are answered. */
  let unanswered = "";
  const onClose = () => unanswered && table.notify(`${unanswered} was not counted, as its question got no answer.`, { lasting: true });
  const sheet = app.sheets.open("Which rumbler?", null, { aboutThisTurn: true, onClose });

  /** @type {Play} */
  function play(fields, rumbler) {
    function send(answers = {}) {
      unanswered = "";
      table.send({ type: "play", ...fields, ...answers });
    }
    const asked = rumbler ? (table.state.questions[rumbler.name] ?? []) : [];
    const questions = asked.filter(({ idle }) => fields.card || !idle);
    if (!rumbler || !questions.length) return send();
    unanswered = rumbler.combo;
    sheet.retitle(`${rumbler.combo}!`);
    const rule = h("div.headline", null, portrait(app, rumbler), h("p", null, rumbler.text));
    sheet.refill(rule, askInTurn(table, questions, send));
    table.say(`${rumbler.combo}! ${rumbler.text}`);
  }

  const seen = h("div.stack", { role: "status" });
  /** @param {Reading} reading */
  const onReading = (reading) => fill(seen, drawReading(table, reading, play));
  const camera = new Camera(app, { table, of: "pile", signal: sheet.signal, label: "Scan the pile", onReading });
  const rumblers = table.deck.rumblers.map((rumbler) =>
    h("button", { "aria-label": `${rumbler.title}: ${rumbler.combo}`, onclick: () => play({ combo: rumbler.name }, rumbler) },
      portrait(app, rumbler), h("small", null, rumbler.title)));
  sheet.refill(h("div.rumblers", null, rumblers), camera.element, h("div.pinned", null, seen));
}

/** @param {Table} table @param {Reading} reading @param {Play} play */
function drawReading(table, { cards: [id], choices, warnings }, play) {
  const card = table.card(id);
  if (card?.rumbler) return propose(table, { id, rumbler: card.rumbler, color: card.color }, play);
  return choices.length > 0 && warning(warnings[0]?.message);
}

/** Says what the card on top would do, with the buttons that log it. @param {Table} table @param {Face & {id: string}} face @param {Play} play */
function propose(table, face, play) {
  const { top, top_face: topFace, matches, follows } = table.state;
  const rumbler = rumblerNamed(table, face.rumbler);
  const match = matches[faceName(face)];
  const card = face.id;
  const title = capital(faceTitle(table, face));
  /** @param {Child} said */
  const headline = (said) => h("div.headline", null, drawFace(table, face, ""), said);
  /** @param {object} [more] */
  const combo = (more) => button(`${rumbler.combo}!`, () => play({ card, ...more }, rumbler), ".primary.big");

  if (topFace?.id === card) return headline(h("p", null, `${title} is logged already.`));
  if (!match) return headline([mark("invalid"), h("p", null, `${title} does not match. Play ${follows}.`)]);
  const named = headline(h("p", null, title));
  if (match === "combo" || match === "rainbow") return [named, combo()];
  if (top) return [named, button("No combo: play it", () => play({ card }), ".primary.big")];
  // With the card beneath unseen, only the players know whether this is a combo.
  return [named, h("div.row", null, button("No combo", () => play({ card })), combo({ combo: face.rumbler }))];
}
