import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

const COLOURS = 8;

/** @param {number} colour From 0. */
export function seatColour(colour) {
  return `var(--seat-${(colour % COLOURS) + 1})`;
}

/** @param {string} name */
function initial(name) {
  const letters = Intl.Segmenter ? [...new Intl.Segmenter().segment(name)].map((part) => part.segment) : [...name];
  return [...(letters[0] ?? "")].length > 1 ? letters[0] : (letters[0] ?? "").toUpperCase();
}

/** A disc with an initial, to stand beside the name. @param {{name: string, colour: number, bot?: boolean}} person */
export function avatar({ name, colour, bot }) {
  const props = { vars: { "--seat": seatColour(colour) }, "aria-hidden": true };
  return h("span.avatar", props, bot ? icon("bot") : initial(name));
}
