// Makes a pack, or edits one. Nothing reaches the referee's shelf until Done.

import { asTrouble } from "../api.js";
import { $, capital, fill, h, warning } from "../dom.js";
import { drawLetters } from "../packs/card.js";
import { castEditor } from "../packs/cast.js";
import { asRequest, draftOf, keep, kept, usualName } from "../packs/draft.js";
import { stepper } from "../ui/fields.js";

/** @typedef {{message: string, path: (string | number)[]}} Mistake */

const GUMBALL_COLORS = ["blue", "red", "orange", "green", "yellow"];

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  const [, slug, editing] = app.path.split("/");
  /** @type {import("../views.js").MakerView} */
  const maker = await app.api.get("api/pack-maker");
  const game = app.query.get("game") === "gumball" ? "gumball" : "rumble";
  const start = editing ? (await app.api.get(`api/packs/${slug}`)).fields : { game, name: "", id: maker.new_id };
  const place = `pack-maker ${editing ? `edit ${slug}` : game}`;
  const version = editing ? JSON.stringify(start) : game;
  const form = $(page, "form#maker");
  const editor = $(page, "#editor");
  const name = $(page, "input#pack-name");
  const save = $(page, "button#save");
  /** Pictures that are on their way. @type {Promise<unknown>[]} */
  const working = [];
  // A reload carries on with the draft. A new visit only offers it, since Back may have meant "forget it",
  // and so does a reload after the pack has changed.
  const left = kept(place);
  /** @type {import("../packs/draft.js").Draft} */
  let draft = (history.state?.making === version && left) || draftOf(structuredClone(start));
  let opened = false; // drawing the editor is no change, and must not write over the draft on offer
  /** @type {ReturnType<typeof castEditor> | void} */
  let open;

  /** @param {Promise<unknown>} [work] */
  function changed(work) {
    if (work) working.push(work);
    $(page, "#resume").hidden = true; // the draft that it offered is now written over
    name.placeholder = usualName(draft);
    fill($(page, "#mistakes"));
    if (!opened) return;
    keep(place, draft);
    history.replaceState({ ...history.state, making: version }, "");
  }

  /** @param {import("../packs/draft.js").Draft} from */
  function begin(from) {
    draft = from;
    name.value = draft.fields.name;
    open = draft.fields.game === "rumble" ? castEditor(editor, app, draft, maker, changed) : lettersEditor(editor, draft.fields, changed);
  }

  /** @param {string[]} messages */
  const tell = (messages) => fill($(page, "#mistakes"), messages.map(warning)).scrollIntoView({ block: "center" });

  /** Opens the card that the first is about. @param {Mistake[]} mistakes */
  function showMistakes(mistakes) {
    const about = (/** @type {Mistake} */ { path: [kind, at] }) => draft.cast.filter(({ rainbow }) => kind === (rainbow ? "rainbows" : "rumblers"))[Number(at)];
    const first = mistakes.map(about).find(Boolean);
    if (first) open?.(first);
    // The pack's name is made from its cards', so a slip in one of those would be told twice.
    const told = mistakes.filter(({ path }) => !first || path[0] !== "name" || draft.fields.name);
    tell(told.map((mistake) => {
      const card = about(mistake);
      if (!card) return mistake.path.length || draft.cast.length ? mistake.message : mistake.message.replace(/Add a line.*/, "Type some letters.");
      if (!card.name.trim()) return "A card has no name yet. Give it one, or take it out under “More”.";
      return `${card.name}: ${card.effects.length || mistake.path[2] !== "effects" ? mistake.message : "Its combo needs an effect."}`;
    }));
  }

  form.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || event.isComposing) return;
    event.preventDefault(); // a name that is typed is not yet a pack that is done
    event.target.blur();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    finish();
  };

  /** @param {{overTheirs?: boolean, loseCards?: boolean}} [agreed] What has been asked already. */
  async function finish({ overTheirs = false, loseCards = false } = {}) {
    save.disabled = true;
    try {
      const now = editing && (await app.api.get(`api/packs/${slug}`).catch(unlessRemoved));
      if (now && !overTheirs && JSON.stringify(now.fields) !== JSON.stringify(start)) {
        return void app.sheets.offer("This pack was saved meanwhile", "If someone else changed it, saving yours will undo their changes.",
          [["Not now"], ["Save mine anyway", () => finish({ overTheirs: true })]]);
      }
      await Promise.all(working);
      const { pack, pictures } = asRequest(draft);
      const { mistakes } = await app.api.post("api/pack-maker/drafts", { pack });
      if (mistakes.length) return showMistakes(mistakes);
      // A new pack's id is its own, so all that it can replace is an earlier try whose answer was lost.
      const isEdit = now && now.fields.id === start.id;
      const path = isEdit ? `api/packs/${slug}` : "api/packs";
      const method = isEdit ? "PUT" : "POST";
      const body = new FormData();
      body.append("pack", new Blob([JSON.stringify({ pack, pictures })]), "pack.json");
      const saved = await app.api.call(`${path}?replace=true&lose_cards=${loseCards}`, { method, body, patience: 120_000 });
      keep(place, null);
      const show = () => app.signal.aborted || app.go(`packs/${saved.body.slug}`, "replace");
      if (saved.body.reprint) app.sheets.offer("Saved", saved.body.reprint, [["OK"]], { onClose: show });
      else show();
    } catch (error) {
      const { code, message } = asTrouble(error);
      if (code !== "cards_lost") return tell(message.split("\n"));
      app.sheets.offer("Printed cards will stop working", message,
        [editing ? ["Not now"] : ["Keep both packs", saveAsAnother], ["Save it anyway", () => finish({ overTheirs, loseCards: true })]]);
    } finally {
      save.disabled = false;
    }
  }

  function saveAsAnother() {
    draft.fields.id += `-${Math.random().toString(36).slice(2, 6)}`;
    changed();
    finish();
  }

  name.maxLength = maker.longest_name;
  name.oninput = () => {
    draft.fields.name = name.value;
    changed();
  };
  $(page, "#afresh").onclick = () => app.sheets.offer("Start again?", editing ? "Your changes will be lost." : "These cards will be lost.",
    [["Keep going"], ["Start again", () => begin(draftOf(structuredClone(start)))]]);
  begin(draft);
  opened = true;

  const resume = $(page, "#resume");
  resume.hidden = !left || contents(left) === contents(draft);
  resume.onclick = () => left && begin(left);
}

/** Lets a 404 pass, so that an edit of a pack that was removed meanwhile is saved as a new pack. @param {unknown} error */
function unlessRemoved(error) {
  if (asTrouble(error).status !== 404) throw error;
}

/** Returns all that a draft would save but its id. @param {import("../packs/draft.js").Draft} draft */
const contents = (draft) => JSON.stringify({ ...asRequest(draft).pack, id: null });

/**
 * Draws the boxes for Gumball’s letters of each colour, and its wilds.
 * @param {HTMLElement} element @param {import("../packs/draft.js").Fields} fields @param {() => void} onChange
 */
function lettersEditor(element, fields, onChange) {
  const letters = (fields.letters ??= {});
  const preview = h("div", { "aria-hidden": true });
  const changed = () => {
    fields.wilds = wilds.read();
    fill(preview, drawLetters(letters, fields.wilds));
    onChange();
  };
  const wilds = stepper("Wilds", fields.wilds ?? 0, { onChange: changed });
  const rows = GUMBALL_COLORS.map((color) => {
    const input = h("input", { value: letters[color] ?? "", maxlength: 100, autocapitalize: "characters", autocorrect: "off", spellcheck: "false" });
    input.oninput = () => {
      letters[color] = input.value;
      changed();
    };
    return h("label.field", null, `${capital(color)} letters`, input);
  });
  fill(element, h("p.hint", null, "Type a letter for each card, such as AEE."), rows, h("div.line", null, h("b", null, "Wilds"), wilds.element), preview);
  changed();
}
