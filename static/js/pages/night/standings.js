import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { showAllButton } from "./show-all.js";
import { finishes, showScore, stillToEnter } from "./text.js";

/** @import {RankView} from "types/night" */
/** @import {NightPage} from "./page.js" */

/** @param {NightPage} page */
export function standings(page) {
  const { night } = page;
  const headings = [t("Place"), t("Guest"), t("Per round"), t("Score")].map((text, at) =>
    h("th", { scope: "col" }, h("small", { class: { unseen: at === 0 } }, text)),
  );
  const rows = night.standings.map((rank) => row(page, rank));
  return h(
    "section.column",
    { "aria-label": t("Standings") },
    h(
      ".head",
      null,
      h("h2", null, t("Standings")),
      night.phase === "playing" && h("small", null, t("Live: as if it ended now")),
    ),
    rows.length
      ? h(
          ".panel.ranks",
          null,
          h("table.figures", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
        )
      : h("p.panel.padded", null, t("They appear once a table has finished a round.")),
    rows.length < night.counts.ranked &&
      showAllButton(page, plural("Show {count} place", "Show all {count} places", night.counts.ranked)),
    night.unentered.length > 0 && h("small.bad", null, stillToEnter(night)),
    h("small", null, night.method),
    page.game.for_money &&
      !!night.club &&
      h(
        "small",
        null,
        t("Settle up on the night: this money does not go into {club}’s ledger.", { club: night.club.name }),
      ),
  );
}

/** @param {NightPage} page @param {RankView} rank */
function row(page, rank) {
  const guest = page.guest(rank.guest);
  if (!guest) return null;
  const mine = guest.id === page.me?.id;
  const detail = [
    finishes(rank),
    page.game.for_money && t("{amount} in all", { amount: page.total(rank.total) }),
  ].filter(Boolean);
  return h(
    "tr",
    { key: guest.id, class: { mine }, "aria-current": mine || null },
    h("td", null, rank.place),
    h(
      "th",
      { scope: "row" },
      h(
        ".row",
        null,
        avatar(guest),
        h("span.grow", null, h("b.cut", null, guest.name), h("small.cut", null, detail.join(" · "))),
      ),
    ),
    h("td", null, page.average(rank.average)),
    h("td.score", null, showScore(rank.score)),
  );
}
