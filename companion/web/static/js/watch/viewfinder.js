// The live view, which says how the phone lies and calls the game to every side of the table.

import { $, $$, h, say } from "../dom.js";
import { whoseTurn } from "../table/announce.js";

/** @import {Table} from "../table/table.js" */

const MOVE_IT = { higher: "Phone higher", lower: "Phone lower", edge: "Out of view!" };
const ADVICE = {
  higher: "Put the phone higher, so that it sees more of the table.",
  lower: "Put the phone lower, so that it can read the cards.",
  edge: "The cards are leaving the picture. Slide them under the camera.",
  empty: "Lay the phone across a cereal box or a tall glass, screen up, and put a card under its camera.",
};
const HOW = [
  "Lay the phone flat across a cereal box or a tall glass, screen up, with its camera over the edge. A tin holds it down.",
  "Put a card under the camera, and move the phone until it says “Good”. Gumball’s words need more height than RUMBLE’s pile.",
];

/**
 * Returns a function that says whether the camera is seeing.
 * @param {HTMLElement} lens @param {HTMLElement} advice @param {Table} table
 */
export function showLens(lens, advice, table) {
  let [seeing, settled] = [false, false];
  const draw = () => {
    const { watching, winner, begun, asking } = table.state;
    const framing = (seeing && watching?.on && watching.framing) || "empty";
    const moveIt = framing !== "good" && framing !== "empty" && MOVE_IT[framing];
    const alarm = seeing && watching?.ask?.alarm;
    settled ||= framing !== "empty" || Boolean(watching?.tiles.length) || (begun && Boolean(watching?.on));
    const game = asking ? "A question!" : winner == null ? whoseTurn(table) : `${table.name(winner)} wins!`;
    const call = !seeing ? "No picture" : alarm ? "Wait!" : moveIt || (settled ? game : "Prop me up");
    $$(lens, ".edge").forEach((edge) => say(edge, call));
    lens.dataset.mood = alarm ? "alarm" : moveIt ? "move" : "";
    lens.toggleAttribute("data-blind", !seeing);
    lens.closest("body")?.toggleAttribute("data-setting-up", !settled);
    say($(lens, "#framing"), framing === "good" ? "Good" : "");
    if (seeing) say(advice, framing !== "good" && (moveIt || !settled) ? ADVICE[framing] : "");
  };
  table.show(draw);
  $(lens, "#view").onclick = () =>
    table.app.sheets.open("Prop the phone", [
      h("img.propped", { src: table.app.file("static/propped.svg"), alt: "A phone lying across a cereal box, over the cards" }),
      HOW.map((line) => h("p", null, line)),
    ]);
  return (/** @type {boolean} */ now) => {
    seeing = now;
    draw();
  };
}
