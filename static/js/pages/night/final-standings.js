/** How a night ended. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { MOST_ON_A_STEP, podium } from "../../ui/podium.js";
import { showScore } from "./text.js";

/** @import {Follower} from "./follower.js" */

/** @param {Follower} page */
function ranks(page) {
  return page.night.standings.flatMap(({ guest: id, place, score }) => {
    const guest = page.guest(id);
    return guest ? { place, name: guest.name, total: `Score ${showScore(score)}`, face: avatar(guest) } : [];
  });
}

/** @param {Follower} page */
export function verdict(page) {
  const names = ranks(page).flatMap(({ place, name }) => (place === 1 ? name : []));
  if (!names.length) return "No round was finished";
  if (names.length > MOST_ON_A_STEP) return `${names.length} players share the night`;
  return `${listed(names)} ${names.length > 1 ? "share" : "wins"} the night`;
}

/** Why the winner won, when it was not on score. @param {Follower} page */
function closeCall(page) {
  const [first, second] = page.night.standings;
  if (second?.place !== 2 || second.score !== first.score) return null;
  const averages = `${page.average(first.average)} a round, against ${page.average(second.average)}`;
  return h("p", null, `On the tie-break: ${averages}`);
}

/** @param {Follower} page */
export function finalStandings(page) {
  const words = verdict(page);
  return [h("h2", { class: { long: words.length > 26 } }, words), closeCall(page), podium(ranks(page))];
}
