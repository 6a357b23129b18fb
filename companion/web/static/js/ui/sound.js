// Short sounds, made from plain tones. A phone's own silent switch mutes them too.

import { allowSpeech } from "./speech.js";

/** @import {App} from "../app.js" */

/** Each note is [semitones above the A of 440 Hz, when it starts, how long it lasts], in seconds. */
const TUNES = {
  card: { wave: "sine", notes: [[10, 0, 0.08]] },
  draw: { wave: "sine", notes: [[-2, 0, 0.08]] },
  word: { wave: "triangle", notes: [[3, 0, 0.1], [10, 0.09, 0.2]] },
  wrong: { wave: "triangle", notes: [[-9, 0, 0.16], [-14, 0.17, 0.3]] },
  ask: { wave: "sine", notes: [[0, 0, 0.12], [6, 0.13, 0.22]] },
  combo: { wave: "square", notes: [[-14, 0, 0.07], [-14, 0.09, 0.07], [-2, 0.18, 0.1], [5, 0.28, 0.25]] },
  boost: { wave: "triangle", notes: [3, 7, 10, 15, 19, 22].map((pitch, at) => [pitch, at * 0.06, 0.14]) },
  last: { wave: "sine", notes: [[19, 0, 0.12], [15, 0.14, 0.12], [19, 0.28, 0.12], [15, 0.42, 0.2]] },
  win: {
    wave: "triangle",
    notes: [[-2, 0, 0.12], [3, 0.13, 0.12], [7, 0.26, 0.12], [10, 0.39, 0.22], [7, 0.62, 0.1], [10, 0.74, 0.6], [15, 0.74, 0.6]],
  },
};

/** @typedef {keyof typeof TUNES} Tune */

/** @type {AudioContext | undefined} */
let audio;

/** Readies the tones and the voice, which browsers allow only once a page has been tapped. @param {App} app */
export function allowSound(app) {
  const { prefs, signal } = app;
  allowSpeech(app);
  const wake = () => {
    if (prefs.isOn("mute") || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  window.addEventListener("click", wake, { signal });
  if (navigator.userActivation?.hasBeenActive) wake();
}

/** @param {App} app @param {Tune} name */
export function playSound(app, name, delay = 0) {
  if (audio?.state !== "running" || app.prefs.isOn("mute")) return;
  const { wave, notes } = TUNES[name];
  for (const [pitch, after, lasts] of notes) {
    const start = audio.currentTime + delay + after;
    const tone = new OscillatorNode(audio, { type: /** @type {OscillatorType} */ (wave), frequency: 440 * 2 ** (pitch / 12) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(wave === "square" ? 0.08 : 0.25, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + lasts + 0.08);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts + 0.08);
  }
}
