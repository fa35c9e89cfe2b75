/** How a night ended. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { avatar } from "../../ui/avatar.js";
import { MOST_ON_A_STEP, podium } from "../../ui/podium.js";
import { showScore, stillToEnter } from "./text.js";

/** @import {Follower} from "./follower.js" */

/** @param {Follower} page */
function ranks(page) {
  const { night } = page;
  return night.standings.flatMap((rank) => {
    const guest = page.guest(rank.guest);
    const prize = night.pool?.envelopes[rank.guest];
    const figures = [
      night.ranking === "places" ? t("Score {score}", { score: showScore(rank.score) }) : page.inAll(rank),
      prize && t("{amount} prize", { amount: showMoney(prize, night) }),
    ];
    return guest
      ? { place: rank.place, name: guest.name, total: figures.filter(Boolean).join("\n"), face: avatar(guest) }
      : [];
  });
}

/** @param {Follower} page */
export function verdict(page) {
  const names = ranks(page).flatMap(({ place, name }) => (place === 1 ? name : []));
  if (!names.length) return t("No round was finished");
  const { winners } = page.night.counts;
  if (winners > MOST_ON_A_STEP)
    return plural("{count} player wins the night", "{count} players share the night", winners);
  return plural("{names} wins the night", "{names} share the night", winners, { names: listed(names) });
}

/** Why the winner won, when it was not on score. @param {Follower} page */
function closeCall(page) {
  const [first, second] = page.night.standings;
  if (second?.place !== 2 || !first.tie_break) return null;
  const averages = { first: page.average(first.average), second: page.average(second.average) };
  return h("p", null, t("On the tie-break: {first} a round, against {second}", averages));
}

/** @param {Follower} page @param {boolean} [hasBanner] The page tells of missing scores already. */
export function finalStandings(page, hasBanner = false) {
  const text = verdict(page);
  return [
    h("h2", { class: { long: text.length > 26 } }, text),
    closeCall(page),
    !hasBanner && page.night.unentered.length > 0 && h("p", null, stillToEnter(page.night)),
    podium(ranks(page)),
  ];
}
