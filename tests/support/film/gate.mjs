// Runs the page's own gate for a test: a line of JSON in, a line of JSON out. A frame is its time in ms.
// The pixels of a new picture are in the file that is named on the command line.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { BETWEEN_GLANCES, Gate } from "../../../companion/web/static/js/watch/gate.js";
import { glanceAt, LONG_SIDE } from "../../../companion/web/static/js/watch/motion.js";

let time = 0;
const gate = new Gate(() => time);
const glances = [];
console.log(JSON.stringify([BETWEEN_GLANCES, LONG_SIDE]));
for await (const line of createInterface({ input: process.stdin })) {
  const { now, slot, size, heard, free } = JSON.parse(line);
  if (size) glances[slot] = glanceAt({ width: size[0], height: size[1], data: readFileSync(process.argv[2]) });
  if (heard) gate.heard(heard);
  gate.see(glances[slot], (time = now));
  console.log(JSON.stringify(free ? gate.next() : null));
}
