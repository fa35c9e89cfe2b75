/** The entry fees and the prizes. */

import { h } from "../../../lib/dom.js";
import { listed, plural, t } from "../../../lib/i18n.js";
import { showMoney } from "../../../lib/money.js";
import { ordinal } from "../text.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {NightPage} from "../page.js" */

const MOST_NAMED = 6;

/** @param {string} title @param {Child} note @param {[Child, string][]} lines @param {Child[]} more */
export function slip(title, note, lines, ...more) {
  const rows = lines.map(([what, amount]) => h("li.row", null, h("span.grow", null, what), h("b", null, amount)));
  return h(
    "section.panel.padded.money",
    { "aria-label": title },
    h(".head", null, h("h2", null, title), h("small", null, note)),
    rows.length > 0 && h("ul", null, rows),
    more,
  );
}

/** By place while the night goes on, and by name once it is over. @param {NightPage} page */
export function prizes(page) {
  const { night } = page;
  const { pool } = night;
  if (!pool) return null;
  const money = (/** @type {number} */ amount) => showMoney(amount, night);
  const finished = night.phase === "finished";
  /** @type {[Child, string][]} */
  const lines = finished
    ? night.standings
        .filter(({ guest }) => guest in pool.envelopes)
        .map(({ guest, place }) => [
          [ordinal(place), page.guest(guest)?.name].join(" · "),
          money(pool.envelopes[guest]),
        ])
    : pool.by_place.map((amount, at) => [ordinal(at + 1), money(amount)]);
  if (pool.hall) lines.push([t("For the hall"), money(pool.hall)]);
  if (finished && pool.left_over) lines.push([t("Left over from rounding"), money(pool.left_over)]);
  const note = plural("{count} entry of {fee}", "{count} entries of {fee}", pool.fees / night.fee, {
    fee: money(night.fee),
  });
  return [
    slip(finished ? t("In the envelopes") : t("The prizes"), note, lines, page.isHost && stillToPay(page)),
    finished && page.isHost && changedEnvelopes(page, pool),
  ];
}

/** @param {NightPage} page @param {import("types/night").PoolInfo} pool */
function changedEnvelopes(page, { envelopes, earlier_envelopes: earlier }) {
  const money = (/** @type {number} */ amount) => showMoney(amount, page.night);
  /** @type {[Child, string][]} */
  const lines = Object.keys({ ...earlier, ...envelopes }).flatMap((guest) => {
    const [had, has] = [earlier[guest] ?? 0, envelopes[guest] ?? 0];
    const params = { name: page.guest(guest)?.name ?? "", amount: money(had) };
    const text =
      has < had ? t("{name} had {amount}, and gives back", params) : t("{name} had {amount}, and gets", params);
    return has === had ? [] : [[text, money(Math.abs(has - had))]];
  });
  const changed = Object.keys(earlier).length > 0 && lines.length > 0;
  return changed && slip(t("If the envelopes are out already"), null, lines);
}

/** @param {NightPage} page */
function stillToPay({ night }) {
  if (!night.pool?.unpaid) return null;
  const waiting = night.phase !== "finished";
  const owing = night.guests.filter((each) => !each.paid && (each.played || (waiting && each.playing && each.arrived)));
  const amount = showMoney(night.pool.unpaid, night);
  const text =
    owing.length > MOST_NAMED
      ? plural(
          "{amount} is still to come from {count} guest.",
          "{amount} is still to come from {count} guests.",
          owing.length,
          { amount },
        )
      : t("{amount} is still to come from {names}.", { amount, names: listed(owing.map((each) => each.name)) });
  return h("p.bad", null, text);
}
