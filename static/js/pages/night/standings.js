import { h } from "../../lib/dom.js";
import { avatar } from "../../ui/avatar.js";
import { finishes, showScore } from "./text.js";

/** @import {RankInfo} from "types/night" */
/** @import {NightPage} from "./page.js" */

/** @param {NightPage} page */
export function standings(page) {
  const { night } = page;
  const headings = ["Place", "Guest", "Per round", "Score"].map((text, at) =>
    h("th", { scope: "col" }, h("small", { class: { unseen: at === 0 } }, text)),
  );
  const rows = night.standings.map((rank) => row(page, rank));
  return h(
    "section.column",
    { "aria-label": "Standings" },
    h(
      ".head",
      null,
      h("h2", null, "Standings"),
      night.phase === "playing" && h("small", null, "Live: as if it ended now"),
    ),
    rows.length
      ? h(
          ".panel.ranks",
          null,
          h("table.figures", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
        )
      : h("p.panel.padded", null, "They appear once a table has finished a round."),
    h("small", null, night.method),
    page.game.for_money &&
      !!night.club &&
      h("small", null, `Settle up on the night: this money does not go into ${night.club.name}’s ledger.`),
  );
}

/** @param {NightPage} page @param {RankInfo} rank */
function row(page, rank) {
  const guest = page.guest(rank.guest);
  if (!guest) return null;
  const mine = guest.id === page.me?.id;
  const detail = [finishes(rank), page.game.for_money && `${page.total(rank.total)} in all`].filter(Boolean);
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
