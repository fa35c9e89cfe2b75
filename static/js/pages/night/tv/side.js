/** The column beside the main panel of a night's TV. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { showMoney } from "../../../lib/money.js";
import { icon } from "../../../ui/icons.js";
import { outlook, whatFollows } from "../clock.js";
import { holdUp, ordinal, tableName } from "../text.js";
import { engineOf, engineTile } from "./engine.js";
import { head } from "./scenes.js";

/** @import {NightTv} from "../tv.js" */

/** In rem, with the gap that follows each. The tables take what the others leave. */
const HEIGHTS = { column: 38, clock: 18, engine: 9, pot: 10.5, ticket: 11.5, heading: 4.5, table: 2.2 };
const FEWEST_TABLES = 2;
const PRIZES_SHOWN = 3;

/** @param {import("../clock.js").Reading} reading */
export function clockFace({ label, digits, instead, gone }) {
  return [
    label && h("p", null, label),
    digits ? h("b.digits", { class: { long: digits.length > 5 } }, digits) : h("b.instead", null, instead),
    h(".journey", { vars: { "--gone": gone.toFixed(3) } }, h(".travelled"), h(".portal"), icon("toy")),
  ];
}

/** @param {NightTv} tv */
function clock(tv) {
  const pace = outlook(tv.night);
  const finish = pace && t("Podium at about {time}", { time: pace.late ? pace.end : pace.time });
  const lines = [whatFollows(tv.night), finish].map((line) => line && h("small", null, line));
  return tv.night.clock && h("section.panel.tv-clock", null, tv.countdown.draw(), lines);
}

/** @param {NightTv} tv */
function engine({ night }) {
  const { number, of, rules } = night.round;
  const double = engineOf(rules, number);
  if (double === null || (night.phase === "break" && night.sitting >= night.sittings)) return null;
  const playing = night.phase === "playing";
  // Tables that score on paper may be well into the sitting with nothing handed in.
  const unknown = playing && number === 1 && of > 1 && night.tables.every((table) => table.mode === "score");
  const [label, round] = unknown
    ? [t("The first engine"), t("Rounds {first} to {last}", { first: 1, last: of })]
    : [playing ? t("The engine") : t("The next engine"), t("Round {round} of {rounds}", { round: number, rounds: of })];
  return h(
    "section.panel.tv-engine",
    null,
    h(".octagon", null, engineTile(double)),
    h(
      "div",
      null,
      h("small", null, label),
      h("h2", null, t("Double {number}", { number: double })),
      h("p", null, round),
    ),
  );
}

/** @param {NightTv} tv */
function pot({ night }) {
  if (!night.pool) return null;
  const { fees, hall, by_place } = night.pool;
  const prizes = by_place
    .slice(0, PRIZES_SHOWN)
    .map((amount, at) =>
      h("span", null, h("span.soft", null, ordinal(at + 1)), h("b", null, showMoney(amount, night))),
    );
  return h(
    "section.paper.tv-pot",
    null,
    h(
      ".row",
      null,
      icon("coins"),
      h("div", null, h("small", null, t("The prize pot")), h("h2", null, showMoney(fees - hall, night))),
    ),
    h(".prizes", null, prizes),
  );
}

/** @param {NightTv} tv @param {number} height */
function tables(tv, height) {
  const rows = Math.floor((height - HEIGHTS.heading) / HEIGHTS.table);
  if (rows < FEWEST_TABLES || !tv.night.tables.some((table) => table.room)) return null;
  const { shown, size, mark } = tv.page(tv.night.tables, rows);
  const lines = shown.map((table) => {
    const { text, stuck } = holdUp(tv, table);
    return h(
      "li",
      { key: table.number, class: { good: table.over } },
      h(".row", null, h("b", null, tableName(table.number)), h("span.grow.cut", null, table.stage)),
      size * 1.6 <= rows && h("small.cut", { class: { bad: stuck } }, text),
    );
  });
  return h("section.panel.tables", null, head(t("Tables"), mark), h("ul.progress", null, lines));
}

/** @param {NightTv} tv */
export function besideThePlay(tv) {
  const panels = { clock: clock(tv), engine: engine(tv), pot: pot(tv) };
  const names = /** @type {const} */ (["clock", "engine", "pot"]);
  const left = names.reduce((rest, name) => rest - (panels[name] ? HEIGHTS[name] : 0), HEIGHTS.column);
  const ticket = left >= 2 * HEIGHTS.ticket && !tv.night.locked && tv.ticket.draw({ to: "check_in" });
  const all = [...Object.values(panels), tables(tv, left - (ticket ? HEIGHTS.ticket : 0)), ticket];
  return all.some(Boolean) && all;
}

/** While people come in: the Wi-Fi to join, and then the code to scan. @param {NightTv} tv */
export function waysIn(tv) {
  const { night, frame } = tv;
  if (night.locked) return besideThePlay(tv);
  const wifi =
    night.wifi &&
    h(
      "section.tv-ticket.paper.wifi",
      { "aria-label": t("The Wi-Fi") },
      h("img", { src: frame.wifi_qr, alt: t("QR code that joins the Wi-Fi") }),
      h(
        "p",
        null,
        h("small", null, t("Wi-Fi first")),
        h("b", null, night.wifi.name),
        h("small", null, night.wifi.password),
      ),
    );
  const countdown = night.clock && h("section.panel.tv-clock.brief", null, tv.countdown.draw());
  return [countdown, wifi, tv.ticket.draw({ large: true, to: "check_in" })];
}
