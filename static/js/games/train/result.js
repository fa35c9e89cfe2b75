/** How a round ended. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { tile } from "./tile.js";

/** @import {RoundResult} from "types/train-play" */

/** @param {RoundResult} result @param {import("../../shared/table-context.js").TableContext} context */
export function resultTitle({ round, blocked, out }, context) {
  if (blocked || !out.length) return t("Round {round} was blocked", { round });
  if (out.length === 1 && out[0] === context.you) return t("You went out in round {round}", { round });
  const names = listed(out.map((seat) => context.names[seat]));
  return plural("{names} went out in round {round}", "{names} went out in round {round}", out.length, { names, round });
}

/** What each was left with, the fewest points first. @param {RoundResult} result @param {import("./train-board.js").TrainBoard} table */
export function resultRows({ hands, points, missed, blocked }, { context, view }) {
  const rows = [...points.keys()]
    .filter((seat) => view.presence[seat] !== "left" || !missed.includes(seat))
    .sort((one, other) => points[one] - points[other])
    .map((seat) => {
      const none = missed.includes(seat) ? t("Missed the round, and takes its highest score") : t("No tiles left");
      const left = hands[seat]?.map((numbers) => tile(numbers)) ?? [];
      return h(
        "li",
        null,
        context.avatar(seat),
        h("b.cut", null, context.name(seat)),
        h("b.points", { class: { good: points[seat] === 0 } }, `+${points[seat]}`),
        h("small", null, t("{total} in all", { total: view.totals[seat] })),
        h("span.left-over", null, left.length ? left : h("small", null, none)),
      );
    });
  return [
    blocked && h("p", null, t("The yard was empty, and nobody could play.")),
    h("ol.round-hands.list", null, rows),
  ];
}
