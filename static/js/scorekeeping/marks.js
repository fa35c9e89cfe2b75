/** An entry on a score pad, in words. */

import { h } from "../lib/dom.js";
import { icon } from "../ui/icons.js";
import { charged } from "./pad-sheet.js";

/** @import {Mark} from "./pad-sheet.js" */

/** Its points, and whether the room has them. @param {Mark} mark */
export function markText({ figures, by }) {
  const sent = by !== undefined;
  const text = figures.points === null ? "Missed" : charged(figures) || "Went out";
  const state = h("span.unseen", null, sent ? "saved" : "unsent");
  return h("small.tag", { class: sent ? "good" : "bad" }, icon(sent ? "check" : "clock", "small"), text, " ", state);
}

/** Such as "corrected by Ana". @param {Mark} mark @param {import("../shared/table-context.js").TableContext} context */
export function source({ by, corrected }, context) {
  return by === undefined ? "unsent" : context.say(`${corrected ? "corrected" : "entered"} by {seat:${by}}`);
}
