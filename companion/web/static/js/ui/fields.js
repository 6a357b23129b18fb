// Form controls that suit a thumb.

import { h, icon } from "../dom.js";

/** @import {Child, Children} from "../dom.js" */

/**
 * A number with − and + beside it. `onChange` hears of each change that a player makes.
 * @param {string} label @param {number} value @param {{min?: number, onChange?: (value: number) => unknown}} [options]
 */
export function stepper(label, value, { min = 0, onChange } = {}) {
  const input = h("input", { type: "number", inputmode: "numeric", min, required: true, value, "aria-label": label });
  /** Returns the last whole number that the box has held. */
  function read() {
    if (Number.isInteger(input.valueAsNumber)) value = input.valueAsNumber;
    return value;
  }
  /** @param {number} by @param {string} word @param {string} picture */
  const step = (by, word, picture) => {
    const onclick = () => {
      input.valueAsNumber = Math.max(min, read() + by);
      onChange?.(read());
    };
    return h("button", { type: "button", "aria-label": `${label}: ${word}`, onclick }, icon(picture));
  };
  input.oninput = () => onChange?.(read());
  const element = h("span.stepper", null, step(-1, "one fewer", "minus"), input, step(1, "one more", "plus"));
  return { element, input, read };
}

/**
 * A drop-down.
 * @param {Child} label @param {(string | number)[][]} choices Each is [text, value]. @param {unknown} [chosen]
 */
export function menu(label, choices, chosen) {
  const options = choices.map(([text, value]) => h("option", { value, selected: value === chosen }, text));
  const input = h("select", null, options);
  return { element: h("label.field", null, label, input), input };
}

/** @param {string} label @param {string} value */
export function textField(label, value) {
  const input = h("input", { value, required: true, autocomplete: "off", autocapitalize: "words", dir: "auto" });
  return { element: h("label.field", null, label, input), input };
}

/** @param {"radio" | "checkbox"} type @param {string} name @param {string} label @param {boolean} checked */
export function tick(type, name, label, checked) {
  const input = h("input", { type, name, checked });
  return { element: h("label.switch", null, input, h("bdi", null, label)), input };
}

/** @param {Child} legend @param {Children} fields */
export const group = (legend, ...fields) => h("fieldset.stack", null, h("legend", null, legend), fields);

/** @param {() => unknown} onSubmit @param {Children} children */
export function form(onSubmit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form.stack", { onsubmit }, children);
}
