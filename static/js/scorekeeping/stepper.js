import { h } from "../lib/dom.js";
import { icon } from "../ui/icons.js";

/**
 * A small number between a minus and a plus.
 * @param {{fewer: string, more: string, text: string, value: number, least: number, most: number, set: (value: number) => void}} step
 *   `fewer` and `more` name the two buttons.
 */
export function stepper({ fewer, more, text, value, least, most, set }) {
  /** @param {number} to @param {string} label @param {string} sign */
  const button = (to, label, sign) =>
    h(
      "button.icon-btn",
      { "aria-label": label, disabled: to < least || to > most, onclick: () => set(to) },
      icon(sign),
    );
  return h(
    ".stepper",
    null,
    button(value - 1, fewer, "minus"),
    h("output.grow", null, text),
    button(value + 1, more, "plus"),
  );
}
