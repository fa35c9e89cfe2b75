import { h } from "../lib/dom.js";

const SPRITE = new URL("../../art/icons.svg", import.meta.url).pathname;

/**
 * A symbol of art/icons.svg, in the colour of the text. It is decoration: say what it means in words too.
 * @param {string} name @param {string} [classes] Such as `small`.
 */
export function icon(name, classes = "") {
  return h("svg.icon", { class: classes || {}, "aria-hidden": true }, h("use", { href: `${SPRITE}#${name}` }));
}
