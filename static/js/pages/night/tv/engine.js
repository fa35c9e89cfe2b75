/** The double that a round of Mexican Train starts from. It needs css/night/engine.css. */

import { h } from "../../../lib/dom.js";

/** Null in a game that has none. @param {Record<string, any>} rules A sitting's. @param {number} round */
export function engineOf({ first_engine }, round) {
  return typeof first_engine === "number" ? first_engine - round + 1 : null;
}

/** @param {number} double */
export function engineTile(double) {
  const props = { role: "img", "aria-label": [double, double].join("–"), vars: { "--value": `var(--v${double})` } };
  return h("span.engine-tile", props, h("span", null, double), h("span", null, double));
}
