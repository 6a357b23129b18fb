// Gives memory back at once. Chromium lets about 100 MB of old pictures pile up before it collects them.
// The page's own small glances are best left alone: they are what prompts Chromium to collect the page's other garbage.

/**
 * Empties a buffer, by handing it to a port that is then closed. `buffer.transfer(0)` would not do: Chromium keeps a
 * canvas's pixels all the same, and its collector stops counting them.
 * @param {ArrayBufferLike} buffer
 */
export function free(buffer) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(buffer, [buffer]);
  port2.close();
  port1.close();
}
