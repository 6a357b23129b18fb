export const TIME_TO_NOTICE = 1200;

/**
 * @param {import("../app.js").App} app @param {string} theirs @param {import("../ui/sheets.js").Choice[]} otherwise
 * @param {{onYes?: () => void}} [options]
 */
export function askIfLogged(app, theirs, otherwise, { onYes } = {}) {
  app.sheets.offer("Already logged?", theirs, [["Yes, that was it", onYes], ...otherwise]);
}
