/** What a club's card and a room's both say. */

import { listed, plural, t } from "../../lib/i18n.js";

/** @param {string[]} winners @param {string} [amount] What each of them won. */
export function whoWon(winners, amount) {
  if (!winners.length) return { headline: t("All square") };
  const names = listed(winners);
  const headline = amount
    ? plural("{names} takes {amount}", "{names} take {amount} each", winners.length, { names, amount })
    : plural("{names} wins", "{names} win", winners.length, { names });
  return { headline, amount };
}
