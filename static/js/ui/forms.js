import { reason } from "../lib/api.js";
import { find, h } from "../lib/dom.js";

/** @import {Child, Props} from "../lib/dom.js" */

/** Far past any limit, so that the server still says what is wrong, yet a pasted book fits in a message. */
const MOST_LETTERS = 500;

/**
 * A form that sends once at a time, and shows a refusal in place with everything typed still there.
 * @param {(values: Record<string, string>, button: HTMLButtonElement | null) => unknown} submit May be async.
 * @param {Child} fields @param {Child} buttons
 */
export function form(submit, fields, buttons) {
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    if (element.hasAttribute("aria-busy")) return;
    const fault = find(".fault", element);
    fault.textContent = "";
    element.setAttribute("aria-busy", "true");
    try {
      const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
      await submit(values, /** @type {HTMLButtonElement | null} */ (event.submitter));
    } catch (error) {
      fault.textContent = reason(error);
      fault.scrollIntoView({ block: "nearest" });
    } finally {
      element.removeAttribute("aria-busy");
    }
  }
  return h("form.form", { onsubmit }, fields, h(".form-end", null, h("p.fault", { role: "alert" }), buttons));
}

/** @param {Child} label @param {Props} [props] */
export function submitButton(label, props) {
  return h("button.btn.main", { type: "submit", ...props }, label);
}

/** @param {string} label @param {Child} control @param {string} [help] */
function labelled(label, control, help) {
  return h("label.field", null, h("span", null, label), control, help && h("small", null, help));
}

/** @param {string} label @param {Props} props The input's, and `help` to go under it and `unit` beside it. */
export function field(label, { help, unit, ...props }) {
  const input = h("input", { autocomplete: "off", maxlength: MOST_LETTERS, dir: "auto", ...props });
  return labelled(label, unit ? h("span.with-unit", null, input, h("span", null, unit)) : input, help);
}

/** @param {string} label @param {{value: unknown, label: string}[]} choices @param {Props} props */
export function selectField(label, choices, { help, ...props }) {
  // An option whose words are its value would change its value with them, so new words make a new option.
  const options = choices.map(({ value, label }) =>
    h("option", { key: `${value} ${label}`, value: String(value) }, label),
  );
  return labelled(label, h("select", { ...props, value: String(props.value) }, options), help);
}

/** @param {string} label @param {Props} props With `checked`, keep it current from `onchange`. */
export function switchField(label, { help, ...props }) {
  return h(
    "label.switch",
    null,
    h("span.grow", null, label, help && h("small", null, help)),
    h("input", { type: "checkbox", role: "switch", ...props }),
  );
}

/**
 * A row of buttons, one of which is chosen.
 * @template T
 * @param {string} label @param {{value: T, label: string}[]} choices @param {T} chosen @param {(value: T) => void} pick
 */
export function segments(label, choices, chosen, pick) {
  const buttons = choices.map(({ value, label }) =>
    h("button", { "aria-pressed": value === chosen, onclick: () => pick(value) }, label),
  );
  return h(".segments", { role: "group", "aria-label": label }, buttons);
}
