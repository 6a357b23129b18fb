// Home's ready-made PDFs. What is chosen here is remembered for the Print page, so that backs and reprints match the deck.

import { $, $$ } from "../dom.js";

/** Shows the links for one paper and ink. @param {HTMLElement} page @param {import("../app.js").App} app */
export function offerPdfs(page, app) {
  const form = $(page, "form#printer");
  const links = $$(page, "a.pdf");
  const printer = new URLSearchParams(app.prefs.get("printer") ?? "");

  function show() {
    for (const link of links) {
      const rightPaper = link.dataset.paper === form.paper.value;
      const rightInk = link.hasAttribute("data-low-ink") === form.low_ink.checked;
      link.hidden = !(rightPaper && rightInk);
    }
  }

  /** @param {string} [deck] A query that says how the deck just taken is printed. */
  function remember(deck) {
    printer.set("paper", form.paper.value);
    printer.set("low_ink", form.low_ink.checked ? "on" : "");
    for (const [name, value] of new URLSearchParams(deck)) printer.set(name, value);
    app.prefs.set("printer", String(printer));
  }

  const country = /-([A-Z]{2})\b/.exec(navigator.language)?.[1] ?? "US";
  const localPaper = form.dataset.letterCountries?.includes(country) ? "letter" : "a4";
  form.paper.value = printer.get("paper") || localPaper;
  form.low_ink.checked = Boolean(printer.get("low_ink"));
  form.onchange = () => {
    remember();
    show();
  };
  for (const link of links) link.addEventListener("click", () => remember(link.dataset.deck));
  show();
}
