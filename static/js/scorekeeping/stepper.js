import { h } from "../lib/dom.js";
import { icon } from "../ui/icons.js";

/**
 * A small number between a minus and a plus.
 * @param {{label: string, text: string, value: number, least: number, most: number, set: (value: number) => void}} step
 */
export function stepper({ label, text, value, least, most, set }) {
  /** @param {number} to @param {string} word @param {string} sign */
  const button = (to, word, sign) =>
    h(
      "button.icon-btn",
      { "aria-label": `${word} ${label}`, disabled: to < least || to > most, onclick: () => set(to) },
      icon(sign),
    );
  return h(
    ".stepper",
    null,
    button(value - 1, "Fewer", "minus"),
    h("output.grow", null, text),
    button(value + 1, "More", "plus"),
  );
}
