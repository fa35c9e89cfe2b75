/** What the club's picture for the group chat says. */

import { get } from "../../../lib/api.js";
import { listed, plural, t } from "../../../lib/i18n.js";
import { whoWon } from "../../../shared/card/words.js";
import { showNight } from "../parts.js";
import { lastNight } from "./last-night.js";
import { upcoming, when } from "./night-words.js";

/** @import {History, RecordTable} from "types/club" */
/** @import {ClubPage} from "../page.js" */

/** @param {ClubPage} page @returns {Promise<import("../../../shared/card/open.js").Evening>} */
export async function eveningOf(page) {
  /** @type {[History, RecordTable[]]} */
  const [history, tables] = await Promise.all([get(`${page.api}/history`), get(`${page.api}/records`)]);
  const { club } = page;
  const { night = "", results = [], best = 0, winners = [], toKitty = 0 } = lastNight(history) ?? {};
  const played = [...new Set(results.map(({ game }) => game))];
  const game = (best > 0 && played.find((each) => page.forMoney(each))) || played[0];
  const titles = listed(played.map((each) => page.titleOf(each)));
  const games = history.nights[night]?.games;
  const line = games ? plural("{count} game of {titles}", "{count} games of {titles}", games, { titles }) : titles;
  const share = toKitty > 0 && t("{amount} went to the kitty", { amount: page.money(toKitty) });
  const title = plural("The season, after {count} night", "The season, after {count} nights", club.nights);
  const next = upcoming(club);
  const inKitty = club.kitty?.total ? t("{amount} in the kitty", { amount: page.money(club.kitty.total) }) : "";
  return {
    art: document.querySelector(`[data-art="${game ?? "kitty"}"] .game-art`),
    hasAmounts: best > 0 || !!inKitty,
    link: `${location.origin}/c/${page.id}`,
    card: (amounts) => ({
      game,
      kicker: [club.name, night && showNight(night, { month: "long" })].join(" · "),
      ...whoWon(
        winners.map((id) => page.member(id).name),
        amounts && best > 0 ? page.money(best) : undefined,
      ),
      line: [line, amounts && share].filter(Boolean).join(" · "),
      season: { title, winners: byWins(page, tables, winners) },
      foot: next ? t("Are you in next time?") : t("Until next time!"),
      footnote: [next && when(next), amounts && inKitty].filter(Boolean).join(" · "),
    }),
  };
}

/** @param {ClubPage} page @param {RecordTable[]} tables @param {string[]} latest They go first among equals. */
function byWins(page, tables, latest) {
  const records = tables.flatMap((table) => table.records);
  return page.club.members
    .map(({ id, name, colour }) => {
      const wins = records.reduce((sum, record) => sum + (record.member === id ? record.wins : 0), 0);
      return { name, colour, wins, fresh: Number(latest.includes(id)) };
    })
    .filter(({ wins }) => wins)
    .sort((one, other) => other.wins - one.wins || other.fresh - one.fresh);
}
