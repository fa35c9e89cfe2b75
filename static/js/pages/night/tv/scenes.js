/** What fills the main panel of a night's TV. */

import { h } from "../../../lib/dom.js";
import { plural, t } from "../../../lib/i18n.js";
import { showMoney } from "../../../lib/money.js";
import { avatar, seatColour } from "../../../ui/avatar.js";
import { standings as column, markLeaver } from "../../tv/standings.js";
import { finalStandings } from "../final-standings.js";
import { byName } from "../people.js";
import { cashLists, covered, shape, totalsName, whoPays, whoWins } from "../text.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {RankView} from "types/night" */
/** @import {NightTv} from "../tv.js" */

const FIT = { guests: 64, seats: 64, leaders: 3, ranks: 21, across: 3, ranksBeside: 16, payments: 8, phrases: 2 };

/** @param {string} title @param {(string | false)[]} notes */
export function head(title, ...notes) {
  return h(".head", null, h("h2", null, title), h("small", null, notes.filter(Boolean).join(" · ")));
}

/** @param {NightTv} tv */
export function arrivals(tv) {
  const { night, game } = tv;
  const here = night.guests.filter((guest) => guest.arrived);
  const { shown, size, mark } = tv.page(here, FIT.guests);
  const across = size > 39 ? 5 : size > 21 ? 4 : 3;
  const names = shown.map((guest) => h("li", { key: guest.id }, avatar(guest), h("span.cut", null, guest.name)));
  return h(
    "section.tv-felt",
    null,
    head(plural("{count} guest so far", "{count} guests so far", here.length), game.title, shape(night), mark),
    h("ul.arrivals", { class: { crowd: across > 3, packed: across > 4 }, vars: { "--across": across } }, names),
  );
}

/** By name, since that is all that a guest knows. @param {NightTv} tv */
export function seating(tv) {
  const { shown, size, mark } = tv.page(byName(tv.night.guests.filter((guest) => guest.table)), FIT.seats);
  const across = size > 36 ? 4 : size > 16 ? 3 : 2;
  const lines = shown.map(({ id, name, table }) =>
    h(
      "li",
      { key: id },
      h("span.grow.cut", null, name),
      h("b", { vars: { "--seat": seatColour((table ?? 1) - 1) } }, table),
    ),
  );
  return h(
    "section.tv-felt",
    null,
    head(t("Find your table"), ...tv.night.summary.slice(0, FIT.phrases), mark),
    h("ul.seating", { vars: { "--across": across, "--down": Math.max(6, Math.ceil(size / across)) } }, lines),
  );
}

/** @param {NightTv} tv @param {RankView} rank */
function nameOf(tv, rank) {
  const guest = tv.guest(rank.guest);
  return markLeaver(guest?.name ?? "", !guest?.playing);
}

/** @param {NightTv} tv @param {RankView} rank */
function prizeOf({ night }, rank) {
  const amount = night.pool?.envelopes[rank.guest];
  return amount ? showMoney(amount, night) : "";
}

/** The top three stay, and the rest turn over. @param {NightTv} tv */
export function standings(tv) {
  const { night, game } = tv;
  const byPlaces = night.ranking === "places";
  const { shown, size, mark } = tv.page(night.standings.slice(FIT.leaders), FIT.ranks);
  const broken = night.standings.some((rank) => rank.tie_break);
  const madeUp = night.phase !== "playing" && night.standings.some((rank) => rank.made_up);

  /** A leader has room for two lines of notes, and anybody else for one. @param {RankView} rank @param {boolean} leads */
  function line(rank, leads) {
    const amount = prizeOf(tv, rank);
    const total = byPlaces && tv.inAll(rank);
    const average = tv.average(rank.average);
    const withTieBreak = total && rank.tie_break ? t("{total} ({average})", { total, average }) : total;
    const prize = amount && t("{amount} prize", { amount });
    const notes = leads
      ? [withTieBreak, prize]
      : [total && amount ? [total, amount].join(" · ") : withTieBreak || prize];
    const named = h(
      "span.grow",
      null,
      h("span.cut", null, nameOf(tv, rank)),
      notes.map((note) => note && h("small.cut", null, note)),
    );
    return h(
      "li",
      { key: rank.guest, class: { first: rank.place === 1 } },
      h("span.place", null, rank.place),
      named,
      h("b", null, tv.merit(rank)),
    );
  }

  return h(
    "section.tv-felt.ranks",
    { "aria-label": t("Standings") },
    head(whoWins(night, game.for_money), covered(night), mark),
    h(
      "ol.leaders",
      null,
      night.standings.slice(0, FIT.leaders).map((rank) => line(rank, true)),
    ),
    h(
      "ol.field",
      { vars: { "--down": Math.max(1, Math.ceil(size / FIT.across)) } },
      shown.map((rank) => line(rank, false)),
    ),
    (byPlaces || madeUp) &&
      h("small", null, [night.method, broken && t("That figure is in brackets.")].filter(Boolean).join(" ")),
  );
}

/** The podium, and beside it the standings and then who pays whom, in turn. @param {NightTv} tv @returns {[Child, Child]} */
export function finish(tv) {
  const { night, game } = tv;
  const pages = [
    ...inPages(night.standings, FIT.ranksBeside).map(ranks),
    ...cashLists(night).flatMap(([title, all]) => inPages(all, FIT.payments).map((some) => payments(title, some))),
  ];

  /** @param {RankView[]} some */
  function ranks(some) {
    const lines = some.map((rank) => ({
      place: rank.place,
      name: nameOf(tv, rank),
      total: [
        night.ranking === "places" && tv.total(rank.total),
        tv.merit(rank),
        rank.place > FIT.leaders && prizeOf(tv, rank),
      ]
        .filter(Boolean)
        .join(" · "),
    }));
    const columns = [totalsName(night, game.for_money), night.ranking === "places" && t("Score")];
    return column(lines, columns.filter(Boolean).join(" · "), FIT.ranksBeside);
  }

  /** @param {string} title @param {import("types/night").PaymentInfo[]} some */
  function payments(title, some) {
    const lines = some.map((each) =>
      h("li.row", null, h("span.grow", null, whoPays(tv, each)), h("b", null, showMoney(each.amount, night))),
    );
    return h("section.panel.tables", null, head(title), h("ul.progress", null, lines));
  }

  return [h("section.tv-felt.tv-finish", null, finalStandings(tv)), pages[tv.turns % pages.length]];
}

/** @template T @param {T[]} items @param {number} most */
function inPages(items, most) {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}
