import { h } from "../../lib/dom.js";

/**
 * At a large night a guest's phone is sent only a part of each list, until it asks for the rest.
 * @param {import("./page.js").NightPage} page @param {string} label
 */
export function showAllButton(page, label) {
  return !page.night.whole && h("button.btn.small.show-all", { onclick: () => page.showAll() }, label);
}
