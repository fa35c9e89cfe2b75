/** Who pays whom, once a night for money has finished. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { showMoney } from "../../../lib/money.js";
import { tickBox } from "../host/door-list.js";
import { cashLists, whoPays } from "../text.js";
import { slip } from "./prizes.js";

/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page */
export function payments(page) {
  const { night } = page;
  const [[earlierTitle, paid], [title, cash]] = cashLists(night);
  const booked = Object.entries(night.booked).sort((one, other) => other[1] - one[1]);
  if (page.game.for_money && night.unsettled) {
    return slip(t("Who pays whom"), null, [], h("p.bad", null, t("That is worked out once every table has finished.")));
  }
  /** @param {import("types/night").PaymentInfo} each @returns {[string, string]} */
  const line = (each) => [whoPays(page, each), showMoney(each.amount, night)];
  return [
    page.isHost ? earlierPayments(page, earlierTitle) : paid.length > 0 && slip(earlierTitle, null, paid.map(line)),
    cash.length > 0 && slip(title, night.debts && t("In cash, since the books hold only members"), cash.map(line)),
    booked.length > 0 &&
      slip(
        t("Into the books"),
        night.club?.name,
        booked.map(([guest, net]) => [page.guest(guest)?.name, showMoney(net, night, { signed: true })]),
      ),
  ];
}

/** Only a host can know whether the cash had changed hands. @param {NightPage} page @param {string} title */
function earlierPayments(page, title) {
  const { earlier_payments: all } = page.night;
  /** @param {number[]} some @param {boolean} paid */
  const tick = (some, paid) => () => page.act({ type: "tick_payments", payments: some, paid });
  const rows = all.map((each, at) => {
    const text = whoPays(page, each);
    const box = tickBox(t("Paid"), t("Paid: {name}", { name: text }), each.paid, tick([at], !each.paid));
    return h("li.row", null, h("span.grow", null, text), h("b", null, showMoney(each.amount, page.night)), box);
  });
  const none = h("button.btn.small", { onclick: tick([...all.keys()], false) }, t("None was paid"));
  return (
    all.length > 0 &&
    slip(
      title,
      null,
      [],
      h("p", null, t("Untick any that was not paid. The rest is worked out on top of those that were.")),
      h("ul", null, rows),
      all.filter(({ paid }) => paid).length > 1 && none,
    )
  );
}
