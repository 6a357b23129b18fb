// The Print page: shows only the options that apply, and previews what they make.

import { asTrouble } from "../api.js";
import { $, $$, fill, h, say } from "../dom.js";
import { deckQuery, queryOf, replaceSets, restore, showFields, showSets, snapshot } from "../print/form.js";

const TYPING_PAUSE = 250;
const RETRY_PAUSE = 3000;
/** These belong to the printer and its card, so they outlast a visit. */
const PRINTER = ["paper", "flip", "right", "down", "thickness"];
/** So do these, so that backs and reprints match the deck. */
const REMEMBERED = [...PRINTER, "low_ink", "size", "counting_backs"];

/** @type {import("../app.js").Mount} */
export function mount(element, app) {
  const form = $(element, "form#print");
  const [preview, trouble, download] = [$(form, "img#preview"), $(form, "#trouble"), $(form, "button#download")];
  /** Where the eye is. @type {Element} */
  let touched = download;
  let page = 1;
  let changes = 0;

  function showOptions() {
    const part = $(form, "select#part").value;
    const cards = ["deck", "reference"].includes(part);
    const ticked = (/** @type {string} */ name) => Boolean(form.querySelector(`input[name=${name}]:checked`));
    const forBothGames = ["calibration", "sampler"].includes(part);
    const counting = part === "deck" && form.game.value === "rumble";
    const counted = counting && ticked("counting_backs");
    const backPages = cards && !form.querySelector("[data-folded]:checked");
    const sides = backPages && (counted || ticked("backs"));
    const shown = {
      sets: !forBothGames,
      ink: part !== "calibration",
      mini: form.game.value === "gumball" && (cards || part === "box"),
      counting,
      "about-backs": backPages || part === "calibration",
      backs: backPages && !counted,
      sides,
      feeding: form.side.value !== "both",
      "two-sided": sides || part === "calibration",
      "about-reprints": part === "deck",
      reprint: part === "deck",
      layouts: cards,
      box: part === "box",
      pictures: part === "deck",
    };
    for (const [id, show] of Object.entries(shown)) showFields($(form, `#${id}`), show);
    showSets(form);
    $(form, "a#check").href = app.link(`print/check?${deckQuery(form)}`);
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
    app.prefs.set("printer", String(new URLSearchParams([...all].filter(([name]) => REMEMBERED.includes(name)))));
  }

  /** Resolves to whether there is something to print. */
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
      [touched, page] = [$(form, ".pager"), Math.max(1, page + by)];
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
