// The page that starts a table. All that is typed is kept at once, so leaving it loses nothing.

import { asTrouble } from "../api.js";
import { $, $$, fill } from "../dom.js";
import { offerHouseWords } from "../gumball/house-words.js";
import { draft, lastTime, remember } from "../last-time.js";
import { chooseSets } from "../sets.js";
import { youngPlayers } from "../table/players.js";
import { tick } from "../ui/fields.js";

/** @type {import("../app.js").Mount} */
export function mount(page, app) {
  const form = $(page, "form#new-table");
  const [inputs, switches] = [$$(form, "input[name=player]"), $$(form, "input[data-on]")];
  const [start, clear] = [$(form, "button#start"), $(form, "#clear")];
  const game = form.dataset.game ?? "";
  const names = () => inputs.map((input) => input.value);
  const rules = () =>
    Object.fromEntries(switches.map((box) => [box.name, JSON.parse(box.dataset[box.checked ? "on" : "off"] ?? "")]));

  const last = lastTime(app, game);
  /** @type {string[]} */
  const wanted = history.state?.sets ?? app.query.get("sets")?.split(",") ?? last.sets;
  let sets = () => wanted;
  // Not awaited: names can be typed while the referee starts.
  const offered = chooseSets($(form, "#sets"), app, game, wanted, $(form, "#changes")).then(
    (ticked) => (sets = ticked),
    (error) => void fill($(page, "#trouble"), asTrouble(error).message),
  );

  if (!names().some(Boolean)) inputs.forEach((input, seat) => (input.value = last.names[seat] ?? ""));
  const youngTicks = names().map((name) => tick("checkbox", "young", name, last.young.includes(name.trim())));
  if (game === "gumball") fill($(form, "#young"), youngPlayers(youngTicks.map(({ element }) => element)));
  const players = () => names().map((name) => name.trim()).filter(Boolean);
  const young = () => names().filter((_, seat) => youngTicks[seat].input.checked).map((name) => name.trim());

  function keep() {
    names().forEach((name, seat) => {
      const { element, input } = youngTicks[seat];
      fill($(element, "bdi"), name);
      element.hidden = !name.trim();
      input.checked &&= !element.hidden;
    });
    remember(app, game, { names: names(), young: young(), rules: rules(), sets: sets() });
    $(form, "a#how").href = app.link(`rules/${game}?from=new&sets=${sets().join()}`);
    clear.hidden = $(form, "#young").hidden = !players().length;
    fill($(page, "#trouble"));
  }

  for (const box of switches.filter(({ name }) => name in last.rules)) {
    box.checked = JSON.stringify(last.rules[box.name]) === box.dataset.on;
  }
  keep();
  form.oninput = keep;
  // A reload must not go back to the sets in the address.
  $(form, "#sets").onchange = () => history.replaceState({ ...history.state, sets: sets() }, "");
  clear.onclick = () => {
    inputs.forEach((input) => (input.value = ""));
    inputs[0].focus();
    keep();
  };

  // The keyboard's Enter key moves on to the next seat, until one is left empty.
  inputs.slice(0, -1).forEach((input, seat) => {
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing || !input.value.trim()) return;
      event.preventDefault();
      inputs[seat + 1].focus();
    };
  });

  const houseWords = game === "gumball" ? offerHouseWords($(form, "#house-words"), app) : null;
  form.onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      const chosen = (await offered) || wanted.length ? sets() : null;
      const words = await (await houseWords)?.();
      const seats = young().length ? young().map((name) => players().indexOf(name)) : undefined;
      const asked = { game, players: players(), young: seats, rules: rules(), sets: chosen, house_words: words };
      const state = await app.api.post("api/tables", asked);
      draft("house-words", "");
      app.go(`t/${state.id}`, "replace");
    } catch (error) {
      fill($(page, "#trouble"), asTrouble(error).message).scrollIntoView({ block: "nearest" });
      start.disabled = false;
    }
  };
}
