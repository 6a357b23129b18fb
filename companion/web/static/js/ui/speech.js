// The phone's voice. Calls wait their turn, so that one never cuts off another's orders.

const CHECK_EVERY = 200;
const LONGEST_CALL = 30_000;
const TAP_ENDS_WITHIN = 400;

/** @type {{text: string, ifLate: string}[]} */
let waiting = [];
let [hasSpoken, startedAt, timer] = [false, 0, 0];

export const canSpeak = () => "speechSynthesis" in window;

/** @param {string} text @param {string} ifLate What is still worth saying, if a newer call comes before its turn. */
export function speak(text, ifLate = "") {
  if (!canSpeak()) return;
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

/**
 * A page that has just loaded is silent until it is tapped, and on iOS until it has spoken inside a tap.
 * @param {import("../app.js").App} app @param {() => boolean} wanted
 * @param {(hint: string) => () => void} show Returns what takes the hint away.
 */
export function allowSpeech(app, wanted, show) {
  if (hasSpoken || !canSpeak() || !wanted()) return;
  const hideHint = show("Tap anywhere to hear the moves read aloud.");
  const onTap = () => {
    if (hasSpoken) return;
    hasSpoken = true;
    speechSynthesis.speak(new SpeechSynthesisUtterance(" "));
    app.after(TAP_ENDS_WITHIN, hideHint); // sooner, and the buttons would move between the touch and its click
  };
  // iOS sends no click for a tap on bare page, only the touch.
  for (const name of ["touchend", "click"]) window.addEventListener(name, onTap, { capture: true, once: true, signal: app.signal });
}
