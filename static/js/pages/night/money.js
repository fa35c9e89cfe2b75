/** The prizes, and who pays whom. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { ordinal } from "./text.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {NightPage} from "./page.js" */

const MOST_NAMED = 6;

/** @param {string} title @param {Child} note @param {[Child, string][]} lines @param {Child[]} more */
function slip(title, note, lines, ...more) {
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
  return slip(finished ? t("In the envelopes") : t("The prizes"), note, lines, page.isHost && stillToPay(page));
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

/** For a night for money that has finished. @param {NightPage} page */
export function payments(page) {
  const { night } = page;
  const name = (/** @type {string} */ guest) => page.guest(guest)?.name ?? "";
  const booked = Object.entries(night.booked).sort((one, other) => other[1] - one[1]);
  const unsettled = page.game.for_money && night.whole && night.standings.some(({ total }) => total);
  if (unsettled && !night.payments.length && !booked.length) {
    return slip(t("Who pays whom"), null, [], h("p.bad", null, t("That is worked out once every table has finished.")));
  }
  return [
    night.payments.length > 0 &&
      slip(
        t("Who pays whom"),
        night.debts && t("In cash, since the books hold only members"),
        night.payments.map(({ payer, payee, amount }) => [
          t("{payer} pays {payee}", { payer: name(payer), payee: name(payee) }),
          showMoney(amount, night),
        ]),
      ),
    booked.length > 0 &&
      slip(
        t("Into the books"),
        night.club?.name,
        booked.map(([guest, net]) => [name(guest), showMoney(net, night, { signed: true })]),
      ),
  ];
}
