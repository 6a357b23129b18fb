// The live view, which says how the phone lies and calls the game to every side of the table.

import { $, $$, h, say } from "../dom.js";
import { whoseTurn } from "../table/announce.js";

/** @import {Table} from "../table/table.js" */

/** What is wrong with the view: a call for its edges, and advice. @type {Record<string, [string, string]>} */
const FAULTS = {
  higher: ["Phone higher", "Put the phone higher, so that it sees more of the table."],
  lower: ["Phone lower", "Put the phone lower, so that it can read the cards."],
  tilted: ["Tilt the phone down", "Tilt the phone down, so that it looks at the cards from above."],
  edge: ["Out of view!", "The cards are leaving the picture. Slide them under the camera."],
};
const PROP_IT = "Lay the phone across a cereal box, screen up, with its camera 25–30 cm over the cards.";
const DRAW_PILE_LOST = "The draw pile is out of view. Slide it next to the discards, so that draws are counted.";
const HOW = [
  "Lay the phone flat across a cereal box, screen up, with its camera over the edge. A tin holds it down. Most cameras focus best 25–30 cm above the table.",
  "Put a card under the camera, and move the phone until it says “Good”. For RUMBLE, keep the draw pile in the picture too.",
];

/**
 * Returns a function to call with whether the camera is seeing.
 * @param {HTMLElement} viewfinder @param {HTMLElement} advice @param {Table} table
 */
export function showViewfinder(viewfinder, advice, table) {
  let [seeing, settled] = [false, false];
  const draw = () => {
    const { watching, begun } = table.state;
    const view = seeing && watching?.on ? watching : null;
    const framing = view?.framing ?? "empty";
    const [moveIt, how] = FAULTS[framing] ?? [];
    const [alarm, lost] = [view?.ask?.alarm, view?.draw_pile === "lost"];
    settled ||= view !== null && (framing !== "empty" || view.tiles.length > 0 || begun);
    const call = !seeing ? "No picture" : alarm ? "Wait!" : (moveIt ?? (settled ? callOfTheGame(table) : "Prop me up"));
    $$(viewfinder, ".edge").forEach((edge) => say(edge, call));
    viewfinder.dataset.mood = alarm ? "alarm" : moveIt || lost ? "move" : "";
    viewfinder.toggleAttribute("data-blind", !seeing);
    viewfinder.closest("body")?.toggleAttribute("data-setting-up", !settled);
    say($(viewfinder, "#framing"), framing !== "good" || lost ? "" : view?.draw_pile === "seen" ? "Good: both piles" : "Good");
    if (seeing) say(advice, how ?? (lost ? DRAW_PILE_LOST : settled ? "" : PROP_IT));
  };
  table.show(draw);
  $(viewfinder, "#view").onclick = () =>
    table.app.sheets.open("Prop the phone", [
      h("img.propped", { src: table.app.file("static/propped.svg"), alt: "A phone lying across a cereal box, over the draw pile and the discards" }),
      HOW.map((line) => h("p", null, line)),
    ]);
  return (/** @type {boolean} */ now) => {
    seeing = now;
    draw();
  };
}

/** @param {Table} table */
function callOfTheGame(table) {
  const { winner, asking } = table.state;
  if (winner != null) return `${table.name(winner)} wins!`;
  return asking?.holds ? "A question!" : whoseTurn(table);
}
