// The phone's voice. Calls wait their turn, so that one never cuts off another's orders.

/** @import {App} from "../app.js" */

const CHECK_EVERY = 200;
const LONGEST_CALL = 30_000;

/** @type {{text: string, ifLate: string}[]} */
let waiting = [];
let hasSpoken = false;
let startedAt = 0;
let timer = 0;

/** @param {App} app */
const maySpeak = ({ prefs }) => "speechSynthesis" in window && !prefs.isOn("mute") && !document.hidden;

/**
 * Says something aloud, unless the sound is off.
 * @param {App} app @param {string} text @param {string} ifLate What is still worth saying, if a newer call comes before its turn.
 */
export function speak(app, text, ifLate = "") {
  if (!text || !maySpeak(app)) return;
  waiting = waiting.filter((call) => call.ifLate).map((call) => ({ ...call, text: call.ifLate }));
  waiting.push({ text, ifLate });
  if (!timer) speakNext();
}

function speakNext() {
  const busy = speechSynthesis.speaking || speechSynthesis.pending;
  const call = busy ? null : waiting.shift();
  if (call) {
    // Voices spell out words in capitals.
    const words = new SpeechSynthesisUtterance(call.text.replace(/\b[A-Z]{3,}\b/g, (word) => word.toLowerCase()));
    words.lang = navigator.language.startsWith("en") ? navigator.language : "en";
    speechSynthesis.speak(words);
    startedAt = performance.now();
  } else if (performance.now() - startedAt > LONGEST_CALL) {
    // The voice is stuck. Safari drops what is spoken straight after this, so the next call waits for the timer.
    speechSynthesis.cancel();
  }
  timer = waiting.length ? window.setTimeout(speakNext, CHECK_EVERY) : 0;
}

/** Stops in mid-sentence, and drops the calls that are waiting. */
export function hush() {
  waiting = [];
  window.speechSynthesis?.cancel();
}

/** Says nothing at the first tap, since on iOS a page is silent until it has spoken inside one. @param {App} app */
export function allowSpeech(app) {
  function onTap() {
    if (hasSpoken || !maySpeak(app)) return;
    hasSpoken = true;
    speechSynthesis.speak(new SpeechSynthesisUtterance(" "));
  }
  // iOS sends no click for a tap on bare page, only the touch.
  for (const name of ["touchend", "click"]) window.addEventListener(name, onTap, { signal: app.signal });
}
