/** An entry on a score pad, in words. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../ui/icons.js";
import { charged } from "./pad-sheet.js";

/** @import {Mark} from "./pad-sheet.js" */

/** Its points, and whether the room has them. @param {Mark} mark */
export function markText({ figures, by }) {
  const sent = by !== undefined;
  const text = figures.points === null ? t("Missed") : charged(figures) || t("Went out");
  const state = h("span.unseen", null, sent ? t("saved") : t("unsent"));
  return h("small.tag", { class: { good: sent } }, icon(sent ? "check" : "clock", "small"), text, " ", state);
}

/** Such as "Corrected by Ana". @param {Mark} mark @param {import("../shared/table-context.js").TableContext} context */
export function source({ by, corrected }, { you, names }) {
  if (by === undefined) return t("Unsent");
  if (by === you) return corrected ? t("Corrected by you") : t("Entered by you");
  const name = names[by];
  if (!name) return corrected ? t("Corrected by the host") : t("Entered by the host");
  return corrected ? t("Corrected by {name}", { name }) : t("Entered by {name}", { name });
}
