/** Sentences for players, and the marks that the engine leaves in them. */

import { plural, t } from "./i18n.js";

const MARK = /\{\{|\{seat:(-?\d+)('s)?\}|\{money:(-?\d+)\}/g;

/** @param {string} sentence @param {string[]} names @param {(amount: number) => string} showMoney */
export function fill(sentence, names, showMoney) {
  return sentence.replace(MARK, (_mark, seat, possessive, amount, at) => {
    if (amount) return showMoney(Number(amount));
    if (seat === undefined) return "{";
    const opens = /(^|[.!?] )$/.test(sentence.slice(0, at));
    const name = names[Number(seat)] ?? (opens ? t("The host") : t("the host"));
    // untranslated: only an English sentence has this mark.
    return possessive ? `${name}’s` : name;
  });
}

/** "45 s", "2 min", "3 h", "12 days". @param {number} seconds */
export function duration(seconds) {
  if (seconds < 60) return t("{count} s", { count: Math.max(0, Math.ceil(seconds)) });
  if (seconds < 3600) return t("{count} min", { count: Math.floor(seconds / 60) });
  if (seconds < 86400) return t("{count} h", { count: Math.floor(seconds / 3600) });
  return plural("{count} day", "{count} days", Math.floor(seconds / 86400));
}
