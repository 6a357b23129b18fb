// Runs the page's own test for movement. Each line in is a glance's size, and each line out says whether to send it.
// The glance's pixels are in the file that is named on the command line.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { GLANCES_A_SECOND, GLANCE_SIDE, Movement } from "../../../companion/web/static/js/watch/movement.js";

const movement = new Movement();
console.log(JSON.stringify([GLANCES_A_SECOND, GLANCE_SIDE]));
for await (const line of createInterface({ input: process.stdin })) {
  const [width, height] = JSON.parse(line);
  console.log(movement.see({ width, height, data: readFileSync(process.argv[2]) }));
}
