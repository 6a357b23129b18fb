// The page that starts a table. All that is chosen is kept at once, so leaving it loses nothing.

import { asTrouble } from "../api.js";
import { $, $$, fill, h, keepingFocus, say } from "../dom.js";
import { offerHouseWords } from "../gumball/house-words.js";
import { draft, knownNames, lastTime, remember } from "../last-time.js";
import { chooseSets } from "../sets.js";
import { youngPlayers } from "../table/players.js";
import { tick } from "../ui/fields.js";

/** @type {import("../app.js").Mount} */
export function mount(page, app) {
  const form = $(page, "form#new-table");
  const game = page.dataset.game ?? "";
  const last = lastTime(app, game);
  const young = new Set(last.young);
  const switches = $$(form, "input[data-on]");
  const start = $(form, "button#start");
  const trouble = $(form, "#trouble");
  const chips = nameChips(form, [...last.names, ...knownNames(app)], last.names, () => {
    drawYoung();
    keep();
  });

  /** @type {string[]} */
  const wantedSets = history.state?.sets ?? app.query.get("sets")?.split(",") ?? last.sets;
  let sets = () => wantedSets;
  // Not awaited: names can be chosen while the referee starts.
  const setsOffered = chooseSets($(form, "#sets"), app, game, wantedSets, $(form, "#changes")).then(
    (ticked) => (sets = ticked),
    (error) => void fill(trouble, asTrouble(error).message),
  );
  const houseWords = game === "gumball" ? offerHouseWords($(form, "#house-words"), app) : null;

  const rules = () => Object.fromEntries(switches.map((box) => [box.name, JSON.parse(box.dataset[box.checked ? "on" : "off"] ?? "")]));
  const youngNames = () => chips.playing().filter((name) => young.has(name));

  function drawYoung() {
    const ticks = chips.playing().map((name) => {
      const { element, input } = tick("checkbox", "young", name, young.has(name));
      input.oninput = () => (input.checked ? young.add(name) : young.delete(name));
      return element;
    });
    fill($(form, "#young"), game === "gumball" && ticks.length > 0 && youngPlayers(ticks));
  }

  /** Says what is unusual under the fold, since it carries over from the last game. */
  function unusual() {
    const changed = switches.filter((box) => box.checked !== box.defaultChecked);
    const labels = changed.map((box) => `${box.labels?.[0].querySelector("strong")?.textContent}: ${box.checked ? "on" : "off"}`);
    const hasHouseWords = $$(form, ".word-ticks input:checked").length > 0;
    const helped = youngNames().map((name) => `${name} is a young player`);
    return [...helped, ...labels, ...(hasHouseWords ? ["With house words"] : [])].join(". ");
  }

  function keep() {
    remember(app, game, { names: chips.playing(), young: youngNames(), rules: rules(), sets: sets() });
    $(form, "a#how").href = app.link(`rules/${game}?from=new&sets=${sets().join()}`);
    say($(form, "#unusual"), unusual());
    fill(trouble);
  }

  async function startTable() {
    const players = chips.playing();
    const youngSeats = youngNames().map((name) => players.indexOf(name));
    const hasSets = (await setsOffered) || wantedSets.length;
    const state = await app.api.post("api/tables", {
      game,
      players,
      young: youngSeats.length ? youngSeats : undefined,
      rules: rules(),
      sets: hasSets ? sets() : null,
      house_words: await (await houseWords)?.(),
    });
    draft("house-words", "");
    app.go(`t/${state.id}`, "replace");
  }

  for (const box of switches.filter(({ name }) => name in last.rules)) {
    box.checked = JSON.stringify(last.rules[box.name]) === box.dataset.on;
  }
  drawYoung();
  keep();
  form.oninput = keep;
  $(form, "#how").onclick = chips.addTyped;
  form.onchange = () => say($(form, "#unusual"), unusual());
  // A reload must not go back to the sets in the address.
  $(form, "#sets").onchange = () => history.replaceState({ ...history.state, sets: sets() }, "");
  form.onsubmit = (event) => {
    event.preventDefault();
    chips.addTyped();
    start.disabled = true;
    startTable().catch((error) => {
      fill(trouble, asTrouble(error).message).scrollIntoView({ block: "nearest" });
      start.disabled = false;
    });
  };
}

/**
 * Shows names as chips, which a tap seats or unseats, and a box that adds a name. The numbers give the order of play.
 * @param {HTMLElement} form @param {string[]} known @param {string[]} seated @param {() => void} onChange
 */
function nameChips(form, known, seated, onChange) {
  const list = $(form, "#names");
  const box = $(form, "input#name");
  const names = new Set(known);
  const playing = new Set(seated);

  /** @param {string} name */
  function chip(name) {
    const place = [...playing].indexOf(name) + 1;
    function onclick() {
      if (!playing.delete(name)) playing.add(name);
      draw();
      onChange();
    }
    return h("button.chip", { type: "button", "aria-pressed": place > 0, "data-key": name, onclick },
      h("span.place", { "aria-hidden": true }, place || "+"), h("bdi", { translate: "no" }, name));
  }

  function draw() {
    keepingFocus(list, () => fill(list, [...names].map(chip)));
  }

  function addTyped() {
    const typed = box.value.trim();
    if (!typed) return;
    // Typing a name that has a chip but no seat means that chip. Two players of one name are for the referee to refuse.
    const name = [...names].find((other) => other.toLowerCase() === typed.toLowerCase() && !playing.has(other)) ?? typed;
    if (playing.has(name)) return box.select();
    names.add(name);
    playing.add(name);
    box.value = "";
    draw();
    onChange();
  }

  $(form, "#add").onclick = () => {
    addTyped();
    box.focus();
  };
  box.onkeydown = (event) => {
    // Enter in the empty box starts the game.
    if (event.key !== "Enter" || event.isComposing || !box.value.trim()) return;
    event.preventDefault();
    addTyped();
  };
  draw();
  return { playing: () => [...playing], addTyped };
}
