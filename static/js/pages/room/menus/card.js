/** What a room's picture for the group chat says. */

import { get } from "../../../lib/api.js";
import { LOCALE, listed, plural, t } from "../../../lib/i18n.js";
import { whoWon } from "../../../shared/card/words.js";

/** @param {import("../page.js").RoomPage} page @returns {Promise<import("../../../shared/card/open.js").Evening>} */
export async function eveningOf({ id, room, frame, game, context, art }) {
  /** @type {import("../ending.js").Result} */
  const { winners, totals, places } = frame.view.result;
  const season = await get(`/api/rooms/${id}/wins`);
  const decided = winners.length < totals.length ? winners : [];
  const [won, ...otherSums] = new Set(decided.map((seat) => totals[seat]));
  const hasAmounts = game.for_money && won > 0 && !otherSums.length;
  const rest = [...totals.keys()].filter((seat) => !decided.includes(seat));
  const names = listed(rest.sort((one, other) => places[one] - places[other]).map((seat) => context.names[seat]));
  const day = new Date(season.ended_at * 1000).toLocaleDateString(LOCALE, { day: "numeric", month: "long" });
  return {
    art,
    hasAmounts,
    card: (amounts) => ({
      game: room.game,
      kicker: [room.title ?? game.title, day].join(" · "),
      ...whoWon(
        decided.map((seat) => context.names[seat]),
        amounts ? context.money(won) : undefined,
      ),
      line:
        game.for_money || !decided.length
          ? t("At the table with {names}", { names })
          : plural("With {count} point, ahead of {names}", "With {count} points, ahead of {names}", won, { names }),
      season: {
        title: plural("The last {count} game", "The last {count} games", season.games),
        winners: season.games > 1 ? season.winners : [],
      },
      foot: t("Until next time!"),
    }),
  };
}
