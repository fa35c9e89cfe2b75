import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { showAllButton } from "./show-all.js";
import { covered, finishes, stillToEnter, totalsName } from "./text.js";

/** @import {RankView} from "types/night" */
/** @import {NightPage} from "./page.js" */

/** @param {NightPage} page */
export function standings(page) {
  const { night, game } = page;
  const byPlaces = night.ranking === "places";
  const headings = [t("Place"), t("Guest"), totalsName(night, game.for_money), ...(byPlaces ? [t("Score")] : [])].map(
    (text, at) => h("th", { scope: "col" }, h("small", { class: { unseen: at === 0 } }, text)),
  );
  const rows = night.standings.map((rank) => row(page, rank));
  const none =
    night.rounds_counted === null
      ? t("They appear once a table has finished a round.")
      : t("They appear once every table has handed in a round.");
  // A host has a banner for it, and the podium says it too.
  const flagsUnentered = night.unentered.length > 0 && !page.isHost && night.phase !== "finished";
  return h(
    "section.column",
    { "aria-label": t("Standings") },
    h(".head", null, h("h2", null, t("Standings")), h("small", null, covered(night))),
    rows.length
      ? h(
          ".panel.ranks",
          null,
          h("table.figures", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
        )
      : h("p.panel.padded", null, none),
    rows.length < night.counts.ranked &&
      showAllButton(page, plural("Show {count} place", "Show all {count} places", night.counts.ranked)),
    flagsUnentered && h("small.bad", null, stillToEnter(night)),
    h("small", null, night.method),
    game.for_money && night.club && h("small", null, whereMoneyGoes(night.debts, night.club.name)),
  );
}

/** @param {boolean} debts @param {string} club */
function whereMoneyGoes(debts, club) {
  return debts
    ? t("When the night finishes, what members win and lose goes into {club}’s ledger.", { club })
    : t("Settle up on the night: this money does not go into {club}’s ledger.", { club });
}

/** @param {NightPage} page @param {RankView} rank */
function row(page, rank) {
  const guest = page.guest(rank.guest);
  if (!guest) return null;
  const { night } = page;
  const mine = guest.id === page.me?.id;
  const notes = [
    [finishes(rank), !guest.playing && tc("has gone", "Left")].filter(Boolean).join(" · "),
    page.tieBreak(rank),
    rank.made_up &&
      t("{played} played, and {added} for rounds missed", { played: rank.counted - rank.made_up, added: rank.made_up }),
  ];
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
        h(
          "span.grow",
          null,
          h("b.cut", null, guest.name),
          notes.map((note, at) => note && h("small", { class: at ? "why" : "cut" }, note)),
        ),
      ),
    ),
    night.ranking === "places" && h("td", null, page.total(rank.total)),
    h("td.score", null, page.merit(rank)),
  );
}
