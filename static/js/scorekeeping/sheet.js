/** A real table's score sheet, as the phone works it out. */

import { places } from "./rules/scoring.js";

/** @param {import("./real-table.js").RealTable<any>} table @returns {import("../shared/score-sheet.js").Sheet} */
export function sheetOf({ scoring, view, context }) {
  const totals = scoring.totals(view);
  return {
    players: context.names.slice(0, totals.length),
    lines: scoring.lines(view),
    totals,
    places: view.result?.places ?? places(totals.map((total) => [scoring.forMoney ? -total : total])),
    money: scoring.forMoney ? context.frame.room : null,
  };
}
