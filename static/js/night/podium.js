import { avatar } from "../lib/avatar.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listed } from "../lib/words.js";
import { ordinal, showScore } from "./words.js";

/** @import {Follower} from "./follower.js" */

const MOST_ON_A_STEP = 3;

/** @param {Follower} page @param {number} place */
function placed(page, place) {
  return page.night.standings.filter((rank) => rank.place === place).flatMap((rank) => page.guest(rank.guest) ?? []);
}

/** @param {Follower} page */
export function verdict(page) {
  const names = placed(page, 1).map((guest) => guest.name);
  if (!names.length) return "No round was finished";
  if (names.length > MOST_ON_A_STEP) return `${names.length} players share the night`;
  return `${listed(names)} ${names.length > 1 ? "share" : "wins"} the night`;
}

/** Why the winner won, when it was not on score. @param {Follower} page */
export function closeCall(page) {
  const [first, second] = page.night.standings;
  if (second?.place !== 2 || second.score !== first.score) return null;
  const averages = `${page.average(first.average)} a round, against ${page.average(second.average)}`;
  return h("p", null, `On the tie-break: ${averages}`);
}

/** The first three places. Those who tie stand on one step. @param {Follower} page */
export function podium(page) {
  const steps = [1, 2, 3].map((place) => {
    const rank = page.night.standings.find((each) => each.place === place);
    const guests = placed(page, place);
    const shown = guests.slice(0, MOST_ON_A_STEP);
    return (
      rank &&
      h(
        `li.place-${place}`,
        null,
        place === 1 && icon("crown"),
        h(".faces", null, shown.map(avatar)),
        shown.map((guest) => h("b", { class: { cut: shown.length > 1 } }, guest.name)),
        guests.length > shown.length && h("span", null, `and ${guests.length - shown.length} more`),
        h(".step", null, h("span.serif", null, ordinal(place)), h("span", null, `Score ${showScore(rank.score)}`)),
      )
    );
  });
  return h("ol.podium", { "aria-label": "Podium" }, steps);
}
