import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { lineChart } from "../../ui/chart.js";
import { Fetched } from "./fetched.js";
import { showNight } from "./parts.js";

/** @import {Chart} from "types/club" */
/** @import {ClubPage} from "./page.js" */

/** A currency with no symbol would take the room of the line. */
const CODE = /[A-Z]{3}\s/;

/** A member's balance, night by night, once there are two nights to join. */
export class BalanceChart {
  /** @type {Fetched<Chart>} */
  #fetched;
  #page;

  /** @param {ClubPage} page */
  constructor(page) {
    this.#page = page;
    this.#fetched = new Fetched(page);
  }

  /** @param {string} id */
  draw(id) {
    const page = this.#page;
    const member = page.member(id);
    const title =
      id === page.club.you
        ? t("Your balance, night by night")
        : t("{name}’s balance, night by night", { name: member.name });
    return this.#fetched.draw(
      [id, page.club.entries, page.club.members.length].join(),
      () => get(`${page.api}/members/${id}/chart`),
      (chart) =>
        chart.points.length > 1 &&
        h(
          "section.chart.panel",
          { key: "chart" },
          h("b", null, title),
          plot(chart, member.colour, (amount) =>
            showMoney(amount, page.club, { signed: true, bare: true }).replace(CODE, ""),
          ),
        ),
    );
  }
}

/** @param {Chart} chart @param {number} colour @param {(amount: number) => string} show */
function plot({ start, points }, colour, show) {
  const values = [start, ...points.map(({ balance }) => balance)];
  const labels = points.map(({ night }) => showNight(night));
  const description = labels.map((label, n) => `${label}: ${show(values[n + 1])}`).join(", ");
  return lineChart({ series: [{ colour, values }], labels, show, description });
}
