/** The recap: who won and the standings and, behind More, the chart and the game's own figures. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { share } from "../../lib/share.js";
import { avatar } from "../../ui/avatar.js";
import { lineChart, MOST_NAMED } from "../../ui/chart.js";
import { openDialog, openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";

/** @import {ReplayPage} from "./page.js" */

const MOST_FACES = 3;
const WIDEST_CHART = 440;
const AROUND_CHART = 44;

/** @param {ReplayPage} page */
export function recapScreen(page) {
  const { recap, showingMore } = page;
  const toggle = { "aria-expanded": showingMore, onclick: () => page.showMore(!showingMore) };
  return h(
    "main.replay-body",
    { key: "recap" },
    h(
      ".body.recap",
      { tabindex: 0, class: { whole: showingMore } },
      verdict(page),
      h(
        ".column",
        null,
        standings(page),
        h("button.btn.small", toggle, icon(showingMore ? "up" : "down"), t("More")),
        showingMore && files(page),
      ),
      showingMore && [chart(page), page.ownPart?.(recap.figures, page)],
    ),
    h(
      ".actions.sharing",
      null,
      h("button.btn.main", { onclick: () => share({ text: recap.text }) }, icon("share"), t("Share")),
      h("a.btn", { href: "#move=0" }, icon("play"), t("Watch the replay")),
    ),
  );
}

/** @param {ReplayPage} page */
function files(page) {
  const { recap, setting, ownSeat } = page;
  const seat = !recap.over && ownSeat !== null ? `?seat=${ownSeat}` : "";
  return h(
    ".files",
    null,
    h("a.btn.small", { href: `${page.api}/transcript.txt${seat}`, download: true }, icon("download"), t("Transcript")),
    setting.games > 1 && h("button.btn.small", { onclick: () => openGames(page) }, icon("list"), t("Other games")),
  );
}

/** @param {ReplayPage} page @param {number} value */
function shown({ setting, recap }, value) {
  if (setting.for_money) return showMoney(value, recap.room, { signed: true, bare: true });
  return String(value).replace("-", "−");
}

/** @param {ReplayPage} page */
function verdict({ recap }) {
  const faces = recap.winners.slice(0, MOST_FACES).map((seat) => avatar(recap.room.seats[seat]));
  return h(
    "section.verdict.paper",
    null,
    faces,
    h(
      "div",
      { class: { centred: !faces.length } },
      h("h2", null, recap.headline),
      recap.early && h("small", null, t("The game was ended early.")),
    ),
  );
}

/** @param {ReplayPage} page */
function chart(page) {
  const { recap, setting, chosen } = page;
  const title = setting.for_money ? t("Money, round by round") : t("Points, round by round");
  if (!recap.tallies.length) return h("section.panel.padded", null, h("p.centred", null, t("No round has finished.")));
  const series = recap.totals.map((_, seat) => ({
    ...recap.room.seats[seat],
    values: [0, ...recap.tallies.map(({ totals }) => totals[seat])],
  }));
  const ends = series.map(({ name }, seat) => `${name} ${shown(page, recap.totals[seat])}`);
  const width = Math.min(innerWidth - AROUND_CHART, WIDEST_CHART);
  return h(
    "section.progress.panel",
    null,
    h(
      ".row",
      null,
      h(
        ".grow",
        null,
        h("h2", null, title),
        h("small", null, setting.for_money ? t("Won less lost") : t("The lowest wins")),
      ),
      h("button.icon-btn", { "aria-label": t("As a table"), onclick: () => openFigures(page, title) }, icon("sheet")),
    ),
    lineChart({
      series,
      chosen,
      labels: recap.tallies.map(({ label }) => label),
      show: (value) => shown(page, value),
      description: t("{title}, ending with {totals}.", { title, totals: ends.join(", ") }),
      width,
      height: Math.max(170, Math.round(width * 0.52)),
    }),
  );
}

/** Each line is also the chart's key: a tap picks that player out. @param {ReplayPage} page */
function standings(page) {
  const { totals, places, room } = page.recap;
  const money = page.setting.for_money;
  const picked = page.showingMore ? page.chosen : null;
  /** @param {number} seat */
  const line = (seat) =>
    h(
      "button.list-row",
      { "aria-pressed": seat === picked, onclick: () => page.choose(seat) },
      h("small", null, places[seat]),
      avatar(room.seats[seat]),
      h("b.cut.grow", null, room.seats[seat].name),
      seat === picked && icon("chart"),
      h(
        "b.total",
        { class: { good: money && totals[seat] > 0, bad: money && totals[seat] < 0 } },
        shown(page, totals[seat]),
      ),
    );
  const ranked = [...totals.keys()].sort((one, other) => places[one] - places[other]);
  return h(
    "ol.ranking.panel.list",
    { "aria-label": t("Standings"), class: { long: page.showingMore && totals.length > MOST_NAMED } },
    ranked.map((seat) => h("li", { key: seat }, line(seat))),
  );
}

/** The chart's numbers. @param {ReplayPage} page @param {string} title */
function openFigures(page, title) {
  const { tallies, totals, room } = page.recap;
  const names = [t("After"), ...totals.map((_, seat) => room.seats[seat].name)];
  const head = names.map((name) => h("th", { scope: "col" }, h("span.cut", null, name)));
  const rows = tallies.map((tally) => {
    const cells = tally.totals.map((total) => h("td", null, shown(page, total)));
    return h("tr", null, h("th", { scope: "row" }, tally.label), cells);
  });
  const table = h("table.figures", null, h("thead", null, h("tr", null, head)), h("tbody", null, rows));
  const scrolling = { tabindex: 0, role: "group", "aria-label": t("Running totals") };
  openDialog({ title, wide: totals.length > 4, draw: () => h(".scroller.tallies", scrolling, table) });
}

/** @param {ReplayPage} page */
function openGames({ setting }) {
  const latestFirst = Array.from({ length: setting.games }, (_, back) => setting.games - back);
  openMenu(t("Games in this room"), () =>
    latestFirst.map((number) => ({
      label: t("Game {game_no}", { game_no: number }),
      icon: number === setting.game_no ? "check" : "next",
      href: `?game_no=${number}`,
    })),
  );
}
