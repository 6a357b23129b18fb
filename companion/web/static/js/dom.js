// Builds elements. Strings only ever become text nodes, so a player's name can never be markup.

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/**
 * @template {string} Name
 * @typedef {Name extends `${infer Tag}.${string}` ? Tagged<Tag> : Tagged<Name>} Made
 */
/**
 * @template {string} Tag
 * @typedef {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement} Tagged
 */

/**
 * Finds the one element that must be there. A selector such as "input#name" is typed by its tag.
 * @template {string} Selector
 * @param {ParentNode} root @param {Selector} selector
 * @returns {Selector extends `${infer Tag}#${string}` ? Tagged<Tag> : Made<Selector>}
 */
export function $(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`This page has no ${selector}.`);
  return /** @type {any} */ (found);
}

/**
 * @template {string} Selector
 * @param {ParentNode} root @param {Selector} selector
 * @returns {(Selector extends `${infer Tag}[${string}` ? Tagged<Tag> : Made<Selector>)[]}
 */
export const $$ = (root, selector) => /** @type {any} */ ([...root.querySelectorAll(selector)]);

/**
 * Makes an element: h("button.primary", {onclick, "aria-label": …}, …children). Falsy children but 0 are left out.
 * @template {string} Name
 * @param {Name} name @param {Attributes | null} [attributes] @param {Children} children
 * @returns {Made<Name>}
 */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(key.slice("on".length), value);
    else if (value != null && (value !== false || key.startsWith("aria-"))) element.setAttribute(key, String(value));
  }
  return /** @type {any} */ (fill(element, children));
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [String(child)] : [];
}

/** @template {Element} E @param {E} element @param {Children} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

/**
 * Sets an element's text only if it is new, since screen readers repeat a status each time that it is set.
 * @param {Element} element @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) fill(element, text);
}

/**
 * Redraws, and gives the focus back to the same `data-key`, so that a keyboard or screen reader keeps its place.
 * @param {Element} root @param {() => unknown} redraw @param {HTMLElement} [fallback]
 */
export function keepingFocus(root, redraw, fallback) {
  const key = root.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  redraw();
  if (key) ($$(root, "[data-key]:enabled").find(({ dataset }) => dataset.key === key) ?? fallback)?.focus({ preventScroll: true });
}

/** @param {Element} element @param {boolean} on */
export const press = (element, on) => element.setAttribute("aria-pressed", String(on));

/** @param {string} name A symbol in templates/icons.svg. */
export function icon(name) {
  const svg = (/** @type {string} */ tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const picture = svg("svg");
  const use = svg("use");
  picture.setAttribute("class", "icon");
  picture.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  return fill(picture, use);
}

/** @param {Child} label @param {() => unknown} onclick @param {"" | `.${string}`} style */
export const button = (label, onclick, style = "") =>
  /** @type {HTMLButtonElement} */ (h(`button${style}`, { type: "button", onclick: () => onclick() }, label));
export const glyph = () => h("span.glyph");
/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
/** @param {number} number */
export const count = (number, thing = "card") => `${number} ${thing}${number === 1 ? "" : "s"}`;
/** @param {Child} message */
export const warning = (message) => h("p.note", null, icon("warn"), h("span", null, message));

/** A colour never stands without its glyph and its name. @param {string} color @param {() => unknown} onclick */
export const colorButton = (color, onclick) =>
  h("button.swatch", { type: "button", "data-color": color, "data-key": color, onclick },
    glyph(), h("small", null, capital(color)));

/** A verdict as a shape as well as a colour. @param {"valid" | "invalid" | "ask"} verdict */
export const mark = (verdict) =>
  h("span.mark", { "data-verdict": verdict }, icon({ valid: "yes", invalid: "no", ask: "ask" }[verdict]));

/** Returns text whose words in capitals are safe from a browser's translation. @param {string} text */
export function keepWords(text) {
  const pieces = text.split(/\b([A-Z]{2,})\b/);
  return pieces.map((piece, index) => (index % 2 ? h("strong", { translate: "no" }, piece) : piece));
}
