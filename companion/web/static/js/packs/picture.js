// Choosing a character's picture. The referee whitens the paper and cuts the drawing out.

import { Trouble, asTrouble } from "../api.js";
import { button, fill, h, icon, warning } from "../dom.js";
import { canvasIsHonest } from "../scan/picture.js";
import { tick } from "../ui/fields.js";

/** @import {Character} from "./draft.js" */
/** @typedef {{photo: File, whiten: boolean, turns: number}} Source */

const LONG_SIDE = 1920;

/** Each photo as it was taken, to turn or whiten afresh. @type {WeakMap<Character, Source>} */
const sources = new WeakMap();

/** @param {Blob} blob @returns {Promise<string>} */
const asAddress = (blob) => new Promise((resolve) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result));
  reader.readAsDataURL(blob);
});

/**
 * Returns a picture as rows of RGBA, for a referee in this phone, which can decode no file itself.
 * @param {File} file @returns {Promise<[pixels: Blob, width: number]>}
 */
async function pixelsOf(file) {
  if (!canvasIsHonest()) throw new Trouble(422, "This browser’s fingerprinting protection scrambles pictures. Use another browser.");
  const image = h("img", { src: await asAddress(file) });
  await image.decode().catch(() => Promise.reject(new Trouble(422, "This browser cannot open that file. Use a JPEG or a PNG.")));
  const scale = Math.min(file.type === "image/svg+xml" ? Infinity : 1, LONG_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const pen = /** @type {CanvasRenderingContext2D} */ (h("canvas", { width, height }).getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const pixels = new Blob([pen.getImageData(0, 0, width, height).data]);
  pen.canvas.width = 0; // iOS counts a canvas against its memory until it is collected
  return [pixels, width];
}

/**
 * @param {import("../app.js").App} app @param {Character} character
 * @param {(work?: Promise<unknown>) => void} onChange Also hears of work that must end before the pack is saved.
 */
export function pictureEditor(app, character, onChange) {
  const controls = h("div.stack");
  const status = h("div.stack", { role: "status" });
  // Android offers the camera only to an input that asks for it, and then offers nothing else.
  const gallery = h("input", { type: "file", accept: "image/*,.heic,.heif", hidden: true });
  const camera = h("input", { type: "file", accept: "image/*", capture: "environment", hidden: true });
  let latest = 0;

  /** @param {Source} source */
  async function use(source) {
    const mine = ++latest;
    fill(status, h("progress", { "aria-label": "Tidying the picture" }));
    try {
      // A laptop gets the file itself, so that it makes the same card as `cardside pack add`.
      const [picture, width] = app.laptop ? [source.photo, 0] : await pixelsOf(source.photo);
      const body = new FormData();
      body.append("picture", picture, "picture");
      const address = `api/pack-maker/pictures?whiten=${source.whiten}&turns=${source.turns}&width=${width}`;
      const answer = await app.api.call(address, { method: "POST", body, patience: 60_000, raw: true });
      const unsaved = await asAddress(answer.body);
      if (mine !== latest) return;
      const { path, notes } = JSON.parse(answer.headers.get("Cardside-Picture") ?? "");
      Object.assign(character, { art: path, unsaved });
      sources.set(character, source);
      fill(status, notes.map(warning));
    } catch (error) {
      if (mine === latest) fill(status, warning(asTrouble(error).message));
    }
    draw();
    onChange();
  }

  function clear() {
    latest++;
    delete character.art;
    delete character.unsaved;
    sources.delete(character);
    fill(status);
    draw();
    onChange();
  }

  function draw() {
    const source = sources.get(character);
    const whiten = source && tick("checkbox", "whiten", "Whiten the paper and cut it out", source.whiten);
    if (whiten) whiten.input.onchange = () => onChange(use({ ...source, whiten: whiten.input.checked }));
    const turn = source && button([icon("cw"), "Turn"], () => onChange(use({ ...source, turns: (source.turns + 1) % 4 })));
    if (turn) turn.dataset.key = "turn";
    const takeOne = button([icon("camera"), "Camera"], () => camera.click());
    fill(controls,
      character.art
        ? h("div.choices.sources", null, takeOne, button([icon("open"), "Another"], () => gallery.click()), turn, button([icon("bin"), "None"], clear))
        : [h("div.choices", null, takeOne, button([icon("open"), "Add a drawing or photo"], () => gallery.click())),
          h("p.hint", null, "Or leave it, and draw on the card.")],
      whiten?.element);
  }

  for (const input of [gallery, camera]) {
    input.onchange = () => {
      const [photo] = input.files ?? [];
      if (photo) onChange(use({ photo, whiten: true, turns: 0 }));
      input.value = "";
    };
  }
  draw();
  return [controls, status, gallery, camera];
}
