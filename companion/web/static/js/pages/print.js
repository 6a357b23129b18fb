// The Print page: shows only the options that apply, and previews what they make.

import { asTrouble } from "../api.js";
import { $, $$, fill, h, say } from "../dom.js";
import { deckQuery, queryOf, replaceSets, restore, showFields, showSets, snapshot } from "../print/form.js";

const TYPING_PAUSE = 250;
const RETRY_PAUSE = 3000;
/** These belong to the printer and its card, so a fold need not open to show them. */
const PRINTER = ["paper", "flip", "right", "down", "thickness"];

/** @type {import("../app.js").Mount} */
export function mount(element, app) {
  const form = $(element, "form#print");
  const preview = $(form, "img#preview");
  const trouble = $(form, "#trouble");
  const download = $(form, "button#download");
  /** Where the eye is. @type {Element} */
  let touched = download;
  let page = 1;
  let changes = 0;

  function showOptions() {
    const part = form.part.value;
    /** @param {string} name */
    const option = (name) => $(form, `[data-option=${name}]`);
    /** Whether an option concerns this part and this game. @param {HTMLElement} group */
    const applies = ({ dataset }) => Boolean(dataset.parts?.split(" ").includes(part)) && ["", form.game.value].includes(dataset.onlyFor);
    for (const group of $$(form, "[data-option]")) showFields(group, applies(group));

    // The options for backs also depend on each other.
    const counting = applies(option("counting_backs")) && form.counting_backs.checked;
    const mayHaveBackPages = applies(option("backs")) && form.layout.value !== "fold";
    const hasBackPages = mayHaveBackPages && (counting || form.backs.checked);
    const turnsOver = hasBackPages || part === "calibration";
    showFields($(form, "#about-backs"), mayHaveBackPages || turnsOver);
    showFields(option("backs"), mayHaveBackPages && !counting);
    showFields(option("side"), hasBackPages);
    showFields($(form, "#feeding"), hasBackPages && form.side.value !== "both");
    showFields(option("flip"), turnsOver);
    showFields($(form, "#offset"), turnsOver);

    for (const id of ["about-reprints", "reprint", "pictures"]) showFields($(form, `#${id}`), part === "deck");
    showSets(form);
    $(form, "a#check").href = app.link(`print/check?${deckQuery(form)}`);
    const forBothGames = ["calibration", "sampler"].includes(part);
    showFields($(form, "#sets"), !forBothGames);
    if (forBothGames) for (const group of $$(form, "[data-game]")) showFields(group, false);
  }

  /** @param {string} ending */
  const address = (ending) => `api/print/${form.game.value}${ending}?${queryOf(form)}`;

  /** @param {Element} note @param {Element} control */
  function placeBy(note, control) {
    const row = control.closest(".pairs") ?? control.closest(".field, .switch") ?? control;
    (row.closest("[hidden], details:not([open])") ? download : row).after(note);
  }

  /** @param {string} message */
  function complain(message) {
    if (message === trouble.textContent) return;
    if (message) placeBy(trouble, touched);
    fill(trouble, message);
    if (message) trouble.scrollIntoView({ block: "nearest" });
  }

  function remember() {
    const all = snapshot(form);
    history.replaceState({ ...history.state, print: String(all) }, "");
    const printer = new URLSearchParams([...all].filter(([name]) => form.querySelector(`[data-remembered] [name=${name}]`)));
    // A printer with one side starts the next job with its fronts.
    if (printer.get("side") === "backs") printer.set("side", "fronts");
    app.prefs.set("printer", String(printer));
  }

  /** Asks the laptop what the options would make, and shows it. Resolves to whether there is something to print. */
  async function update(pause = TYPING_PAUSE) {
    const mine = ++changes;
    showOptions();
    preview.setAttribute("aria-busy", "true");
    await app.pause(pause);
    if (mine !== changes) return false;
    const plan = await app.api.get(address("")).catch((error) => ({ trouble: asTrouble(error) }));
    if (mine !== changes) return false;
    const refused = [400, 422].includes(plan.trouble?.status);
    complain(plan.trouble?.message ?? "");
    download.disabled = refused;
    fill($(form, "#notes"), plan.notes?.map((/** @type {string} */ note) => h("p", null, note)));
    say($(form, "#match"), plan.question ?? "");
    if (!plan.trouble) showPlan(plan);
    else if (!refused) app.after(RETRY_PAUSE, () => mine === changes && update(0));
    return !plan.trouble;
  }

  /** @param {{pages: number, two_sided: boolean}} plan */
  function showPlan({ pages, two_sided }) {
    const sides = two_sided ? ` Print on both sides, flipping on the ${form.flip.value} edge.` : "";
    say($(form, "#advice"), `Print at 100% or “actual size”, never “fit to page”.${sides}`);
    page = Math.min(page, pages);
    say($(form, "#page"), `Page ${page} of ${pages}`);
    $(form, "button#previous").disabled = page === 1;
    $(form, "button#next").disabled = page === pages;
    preview.src = app.file(address(`/${page}.png`));
  }

  /** @param {Element} control @param {string} ending */
  async function save(control, ending) {
    const working = $(form, "#working");
    if (!working.hidden) return;
    touched = control;
    complain("");
    placeBy(working, control);
    working.hidden = false;
    $(form, "#plain-http").hidden = window.isSecureContext;
    if (await update(0)) await app.api.save(address(ending)).catch((error) => complain(asTrouble(error).message));
    working.hidden = true;
  }

  /** @param {boolean} drawn */
  const previewed = (drawn) => () => {
    const mine = changes;
    preview.hidden = !drawn;
    preview.setAttribute("aria-busy", "false");
    say($(form, "#no-preview"), drawn ? "" : "The preview could not be drawn just now. Trying again…");
    if (!drawn) app.after(RETRY_PAUSE, () => mine === changes && update(0));
  };

  preview.onload = previewed(true);
  preview.onerror = previewed(false);
  form.oninput = ({ target }) => {
    touched = /** @type {Element} */ (target);
    replaceSets(form, touched);
    if (touched.matches("[name=counting_backs]:checked")) $(form, "details#about-backs").open = true;
    update();
  };
  form.onchange = remember;
  window.addEventListener("pagehide", remember, { signal: app.signal });
  form.onsubmit = (event) => {
    event.preventDefault();
    save(download, ".pdf");
  };
  for (const [id, by] of Object.entries({ previous: -1, next: 1 })) {
    $(form, `#${id}`).onclick = () => {
      touched = $(form, ".pager");
      page = Math.max(1, page + by);
      update();
    };
  }
  for (const control of $$(form, "[data-pictures]")) control.onclick = () => save(control, `/${control.dataset.pictures}.zip`);

  const untouched = queryOf(form);
  restore(form, new URLSearchParams(app.prefs.get("printer") ?? ""));
  restore(form, history.state?.print ? new URLSearchParams(history.state.print) : app.query);
  // A fold must not hide a choice that a link or a reload has made.
  const restored = queryOf(form);
  for (const fold of $$(form, "details.fold")) {
    const names = $$(fold, "[name]").map((field) => field.getAttribute("name") ?? "").filter((name) => !PRINTER.includes(name));
    fold.open = names.some((name) => restored.get(name) !== untouched.get(name));
  }
  update(0);
}
