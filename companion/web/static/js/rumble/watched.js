// RUMBLE's screen while a phone watches the pile: the top card, one line, and I'm out!

import { $, button, fill, glyph, h, icon, say } from "../dom.js";
import { cameraSwitch } from "../scan/stream.js";
import { camerasQuestion, outButton, outQuestion } from "../watch/questions.js";
import { ThisPhone } from "../watch/this-phone.js";
import { faceTitle, figure, rumblerNamed, topFace } from "./faces.js";

/** @import {Entry} from "../views.js" */
/** @import {Face, Table} from "./faces.js" */

/** Shows the watched screen, and starts this phone watching when any `[data-watch]` button is tapped. @param {HTMLElement} page @param {Table} table */
export function showWatched(page, table) {
  const { app } = table;
  const phone = new ThisPhone(table, draw);
  // A camera cannot see that a player has drawn their limit and given up. One phone has the button, so that it counts once.
  const pass = button([icon("skip"), "Pass"], () => table.send({ type: "pass" }), ".big.watched-pass");
  const imOut = outButton(table);
  const moves = h("div.row", null, pass, imOut.element);
  const stop = button("Stop", () => phone.stop(), ".small.camera-only");
  const stopFromHere = button("Stop watching", () => phone.stop(), ".small.flat");
  const switchCamera = cameraSwitch(app, phone.eye.video, () => phone.viewfinder.aim());
  switchCamera.classList.add("camera-only");
  const quiet = h("div.asking.watched-question", { id: "quiet" },
    h("p", { role: "alert" }, "The watching phone has gone quiet."),
    h("div.row", null, button("Watch here", () => phone.takeOver()), button("Use taps", () => phone.stop())));

  function draw() {
    const { watching, asking, rules, begun, winner, maybe_out: maybeOut } = table.state;
    const isQuiet = !phone.watching && Boolean(watching?.silent) && winner == null;
    const watched = phone.watching || isQuiet || Boolean(watching?.on);
    const isAsking = Boolean(asking || watching?.ask);
    page.toggleAttribute("data-watched", watched);
    page.toggleAttribute("data-camera", phone.watching);
    page.toggleAttribute("data-aiming", phone.aiming && winner == null);
    page.toggleAttribute("data-begun", begun);
    page.dataset.cameraAsks = isQuiet ? "quiet" : (watching?.ask?.code ?? "");
    quiet.hidden = !isQuiet;
    const asksWhoIsOut = maybeOut != null && !watching?.ask; // the camera's own question comes first
    const isOver = winner != null || asksWhoIsOut;
    const isSettingUp = phone.aiming && (isAsking || !begun);
    moves.hidden = !watched || isQuiet || isOver || isSettingUp;
    imOut.element.hidden = !begun;
    imOut.draw(phone.seesThePile);
    pass.hidden = !phone.watching || !rules.draw_limit || isAsking;
    stopFromHere.hidden = !watched || isQuiet || phone.watching;
    say(stop, phone.eye.trouble ? "Use taps" : "Stop");
  }

  $(page, "#stage").append(h("section.watched", { id: "watched" }, topCard(table), oneLine(table)), phone.viewfinder.element);
  $(page, "#questions").prepend(quiet, camerasQuestion(table), outQuestion(table));
  $(page, "#moves").after(moves);
  $(page, "#extras").append(switchCamera, stop);
  $(page, "#actions").append(stopFromHere);
  page.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button[data-watch]")) phone.takeOver();
  }, { signal: app.signal });
  table.show(draw);
  phone.resume();
}

/** Returns a place that keeps showing the top card, even one that waits for a combo's answer. @param {Table} table */
function topCard(table) {
  const place = h("div.top-card");
  table.showPart(({ waiting }) => waiting.at(-1) ?? topFace(table), (face) => fill(place, face ? drawCard(table, face) : h("div.big-card.none", null, icon("eye"))));
  return place;
}

/** @param {Table} table @param {Face} face */
function drawCard(table, face) {
  const label = `Top card: ${faceTitle(table, face)}`;
  return h("div.big-card", { role: "img", "aria-label": label, "data-color": face.color, translate: "no" },
    face.color && glyph(),
    figure(table, face),
    h("strong", null, rumblerNamed(table, face.rumbler).title));
}

/** Returns a line that keeps saying what the last card asks of the table, or else what it was. @param {Table} table */
function oneLine(table) {
  const line = h("p.one-line", { id: "line" });
  table.show(({ top, begun, watching }) => {
    const entry = begun ? table.movesSince(0).at(-1) : undefined;
    const orders = entry ? ordersOf(table, entry) : "";
    const firstStep = watching?.framing === "old_pile" ? "Take every card off the pile." : "Deal, and turn over the first card.";
    const welcome = top ? "Let’s rumble! I’ll call the combos." : firstStep;
    line.classList.toggle("orders", Boolean(orders));
    say(line, orders || entry?.text || welcome);
  });
  return line;
}

/** Returns what an entry asks of the table, after its combo's name. @param {Table} table @param {Entry} entry */
function ordersOf(table, { kind, combo, orders }) {
  if (kind === "queued" && !combo) return "Wait! Answer this first.";
  const questions = table.state.asking?.questions.map(({ text }) => text) ?? []; // which have a box of their own
  const told = orders.filter((order) => !questions.includes(order)).join(" ");
  const shout = combo ? `${rumblerNamed(table, combo).combo}!` : "";
  return told.startsWith(shout) ? told : `${shout} ${told}`;
}
