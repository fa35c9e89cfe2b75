/** Melds in words. */

import { t, tc } from "../../lib/i18n.js";

/** @import {Meld} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */

/** As a heading. Null is a further meld that has no kind yet. @param {Meld["kind"] | null} kind */
export function kindName(kind) {
  if (!kind) return t("New meld");
  return { set: tc("meld", "Set"), straight: t("Straight"), straight_flush: t("Straight flush") }[kind];
}

/** @param {Meld["kind"]} kind */
export function kindIcon(kind) {
  return kind === "set" ? "set" : "run";
}

/** "Ana’s straight flush". @param {Meld} meld @param {TableContext} context */
export function meldName({ owner, kind }, context) {
  if (owner === context.you)
    return { set: t("Your set"), straight: t("Your straight"), straight_flush: t("Your straight flush") }[kind];
  const name = context.names[owner];
  return {
    set: t("{name}’s set", { name }),
    straight: t("{name}’s straight", { name }),
    straight_flush: t("{name}’s straight flush", { name }),
  }[kind];
}
