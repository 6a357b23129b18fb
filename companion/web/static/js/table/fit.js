// Fits the table to the screen. The buttons' places follow only the screen and the size of text, so they never jump.
// The news then takes the grandest look at which none of it is cut off.

import { $, $$ } from "../dom.js";

const LOOKS = ["grand", "roomy", "plain", "tight", "bare"];

/** Measured in rem, since a media query cannot see every way of enlarging text. */
function shapeOfScreen() {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [width, height] = [document.documentElement.clientWidth / rem, document.documentElement.clientHeight / rem];
  if (width >= 34 && width > height && height >= 17) return "wide";
  return width < 19 || height < 30 ? "cramped" : height < 41 ? "short" : height < 46 ? "usual" : "tall";
}

/** @param {HTMLElement} page @param {import("./table.js").Table} table */
export function fitScreen(page, table) {
  const [board, news] = [$(page, ".board"), $(page, "#news")];

  // Where even the barest look must scroll, these stay in view, and the last matters most.
  const essentials = () => [news, ...$$(page, "#prompt strong"), $(news, ".orders"), ...$$(page, ".asking").reverse()];
  const showOrders = () => essentials().forEach((part) => part.scrollIntoView({ block: "nearest" }));

  function fit() {
    const [was, shape] = [page.dataset.shape, shapeOfScreen()];
    page.dataset.shape = shape;
    for (const look of shape === "cramped" ? ["plain"] : LOOKS) {
      board.dataset.look = look;
      if (board.scrollHeight <= board.clientHeight) break;
    }
    if (shape !== was) showOrders();
  }

  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  const changes = new MutationObserver(fit);
  for (const box of [board, $(page, "header")]) sizes.observe(box);
  changes.observe(board, { childList: true, subtree: true });
  const warnings = new MutationObserver(showOrders);
  for (const id of ["#connection", "#ask"]) warnings.observe($(page, id), { childList: true });
  window.addEventListener("resize", fit, { signal: table.app.signal });
  document.fonts.addEventListener("loadingdone", fit, { signal: table.app.signal });
  table.app.signal.addEventListener("abort", () => [sizes, changes, warnings].forEach((each) => each.disconnect()));
  table.on("change", ({ moves }) => {
    fit();
    if (moves.length) showOrders();
  });
  fit();
}
