/** Melds in words. */

/** @import {Meld} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */

/** @param {Meld["kind"]} kind */
export function kindName(kind) {
  return kind.replace("_", " ");
}

/** @param {string} text */
export function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** @param {Meld["kind"]} kind */
export function kindIcon(kind) {
  return kind === "set" ? "set" : "run";
}

/** "Ana’s straight flush". @param {Meld} meld @param {TableContext} context */
export function meldName({ owner, kind }, context) {
  return context.say(`{seat:${owner}'s} ${kindName(kind)}`);
}
