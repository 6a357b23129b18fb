// What a watched table may be asked, on every phone. The watching phone also asks it aloud.

import { asTrouble } from "../api.js";
import { button, fill, h, icon, say } from "../dom.js";
import { askCount } from "../table/counts.js";
import { playSound } from "../ui/sound.js";
import { speak } from "../ui/speech.js";

/** @import {Table} from "../rumble/faces.js" */

const BESIDE_THE_PILE = ["undo", "count", "drew", "rename"]; // kinds of move that leave the last play as it was

/** Returns the box for the camera's own question: a wrong card, or whose turn it is. @param {Table} table */
export function camerasQuestion(table) {
  const box = h("div.asking.watched-question", { id: "ask" });

  /** @param {string} asked @param {string} choice */
  async function choose(asked, choice) {
    try {
      table.connection.take(await table.app.api.post(`${table.connection.path}/watch/choices`, { asked, choice }));
    } catch (error) {
      table.notify(asTrouble(error).message);
    }
  }

  table.showPart(({ watching }) => watching?.ask ?? null, (ask) => {
    box.hidden = !ask;
    if (!ask) return;
    box.dataset.code = ask.code;
    const choices = ask.choices.map((choice) => button(h("bdi", null, choice), () => choose(ask.text, choice)));
    const isWrongCard = ask.code === "wrong_card";
    const order = isWrongCard ? takeItBack(table) : "";
    fill(box, h("div", { role: "alert" }, order && h("h2", null, order), h("p", null, ask.text)), h("div.row", null, choices));
    callOut(table, isWrongCard ? "wrong" : "ask", `${order} ${ask.text}`.trim());
  });
  return box;
}

/** Until a combo has its answer, nobody knows whose turn comes next. @param {Table} table */
const takeItBack = (table) => (table.state.asking ? "Take it back!" : `Take it back, ${table.name(table.state.turn)}!`);

/**
 * Returns the box for “Is Ben out?” Play may go on under it, and the next card answers no.
 * @param {import("../table/table.js").Table<any>} table
 */
export function outQuestion(table) {
  const box = h("div.asking.watched-question", { id: "out" });
  table.showPart(({ maybe_out: seat }) => ({ seat, name: table.name(seat) }), ({ seat, name }) => {
    box.hidden = seat == null;
    if (seat == null) return;
    fill(box,
      h("p", { role: "alert" }, "Is ", h("bdi", null, name), " out?"),
      h("div.row", null,
        button([icon("cup"), "Yes!"], () => goOut(table, seat), ".primary"),
        button("Not yet", () => askCount(table, seat))));
    callOut(table, "ask", `Is ${name} out?`);
  });
  return box;
}

/**
 * Returns the I’m out! button, and a function that keeps it up to date. It asks who, unless it can name them.
 * @param {Table} table
 */
export function outButton(table) {
  /** @type {number | null} */
  let seat = null;
  const name = h("bdi");
  const element = button([icon("cup"), "I’m out! ", name], () => (seat == null ? askWhoIsOut(table) : goOut(table, seat)), ".big.im-out");

  /** @param {boolean} seesThePile Only such a phone knows who played last, and has Undo for a tap that ends the game. */
  function draw(seesThePile) {
    seat = seesThePile ? lastPlayer(table) : null;
    say(name, table.name(seat));
  }
  return { element, draw };
}

/** Returns the seat that laid the top card, or null if that is in doubt or they are known to hold more. @param {Table} table */
function lastPlayer(table) {
  const { watching, top_face: top, unsure } = table.state;
  if (watching?.ask) return null;
  const standing = table.movesSince(0).filter(({ kind, undone }) => !undone && !BESIDE_THE_PILE.includes(kind));
  const { seat, card } = standing.at(-1) ?? {};
  if (seat == null || card?.id !== top?.id) return null;
  return unsure.includes(seat) ? seat : null; // a known count asks “Is Ben out?” by itself
}

/** @param {Table} table */
function askWhoIsOut(table) {
  const names = table.state.order.map((seat) => button(h("bdi", null, table.name(seat)), () => {
    sheet.close();
    goOut(table, seat);
  }, ".big"));
  const sheet = table.app.sheets.open("Who is out?", names);
}

/** @param {Table} table @param {number} seat */
const goOut = (table, seat) => table.send({ type: "count", seat, cards: 0 });

/** @param {Table} table @param {import("../ui/sound.js").Tune} tune @param {string} text */
function callOut(table, tune, text) {
  if (!table.isCamera) return;
  playSound(table.app, tune);
  speak(table.app, text);
}
