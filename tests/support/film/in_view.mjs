// Runs the page's own memory of the cards in view. The first line in is the deck's cards. Each later one is a frame's
// reading, or null to forget. Each line out is what the page then shows, and whether it wants another frame.

import { createInterface } from "node:readline";
import { tilesOf } from "../../../companion/web/static/js/gumball/tiles.js";
import { Steady } from "../../../companion/web/static/js/scan/steady.js";

let deck, steady;
for await (const line of createInterface({ input: process.stdin })) {
  const heard = JSON.parse(line);
  deck ??= heard;
  if (heard?.cards) steady.add(heard);
  else steady = new Steady(deck);
  console.log(JSON.stringify({ ...tilesOf(steady.reading, deck), unsettled: steady.unsettled }));
}
