/** How a round ended. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { tile } from "./tile.js";
import { leaders } from "./trains.js";

/** @import {RoundResult} from "types/train-play" */
/** @import {TrainBoard} from "./train-board.js" */

/** @param {RoundResult} result @param {TrainBoard["context"]} context */
export function resultTitle({ blocked, out }, context) {
  if (blocked || !out.length) return t("Blocked!");
  if (out.length === 1 && out[0] === context.you) return t("You are out!");
  const names = listed(out.map((seat) => context.names[seat]));
  return plural("{names} is out!", "{names} are out!", out.length, { names });
}

/** @param {RoundResult} result @param {TrainBoard} table */
export function resultSubtitle({ round, blocked }, { view, context }) {
  const ahead = leaders(view);
  const names = listed(ahead.map((seat) => context.names[seat]));
  const standing = view.result
    ? t("Round {round} was the last.", { round })
    : !ahead.length
      ? t("Everyone is level after round {round}.", { round })
      : ahead.length === 1 && ahead[0] === context.you
        ? t("You lead after round {round}.", { round })
        : plural("{names} leads after round {round}.", "{names} lead after round {round}.", ahead.length, {
            names,
            round,
          });
  return [blocked && t("The yard was empty, and nobody could play."), standing].filter(Boolean).join(" ");
}

/** What each was left with, the fewest points first. @param {RoundResult} result @param {TrainBoard} table */
export function resultRows({ hands, points, missed, out }, { context, view }) {
  const rows = [...points.keys()]
    .filter((seat) => view.presence[seat] !== "left" || !missed.includes(seat))
    .sort((one, other) => points[one] - points[other])
    .map((seat) => {
      const left = missed.includes(seat)
        ? h("small", null, t("Missed the round, and takes its highest score"))
        : out.includes(seat)
          ? h("span.pill.turn", null, icon("crown", "small"), t("Went out"))
          : hands[seat]?.map((numbers) => tile(numbers));
      return h(
        "li",
        null,
        context.avatar(seat),
        h("b.cut", null, context.name(seat)),
        h("span.left-over", null, left),
        h("span.points", null, points[seat] ? `+${points[seat]}` : 0),
        h("b.in-all", { "aria-hidden": true }, view.totals[seat]),
        h("span.unseen", null, t("{total} in all", { total: view.totals[seat] })),
      );
    });
  const heads = [t("Left in hand"), t("Round"), t("Total")].map((words) => h("small", null, words));
  return [h(".round-heads", { "aria-hidden": true }, heads), h("ol.round-hands.list", null, rows)];
}
