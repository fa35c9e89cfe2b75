/** The end of a game: who won, how everyone stands, and what next. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { nextGameLink } from "../../scorekeeping/club/from-table.js";
import { openCard } from "../../shared/card/open.js";
import { avatar } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { wait } from "./lobby.js";
import { openScoreSheet } from "./score-sheet.js";
import { otherNets, whoPaysWhom } from "./totals.js";

/** @import {RoomPage} from "./page.js" */
/** @typedef {{winners: number[], totals: number[], places: number[], early: boolean}} Result */

const MOST_FACES = 4;

/** @param {RoomPage} page @param {import("../../shared/game-table.js").AnyTable} table */
export function ending(page, table) {
  const { context, frame, room, id } = page;
  /** @type {Result} */
  const result = frame.view.result;
  const { winners } = result;
  const decided = winners.length > 0 && winners.length < result.totals.length;
  const headline = decided ? whoWins(context, winners) : t("All square");
  const faces = decided && winners.slice(0, MOST_FACES).map((seat) => context.avatar(seat));
  const mayRematch = frame.you.host && !page.arranged;
  const onwards =
    room.parent &&
    h(
      "a.btn",
      { href: room.parent.path, class: { main: !mayRematch } },
      h("span.cut", null, mayRematch ? t("Back to the club") : t("Back to {name}", { name: room.parent.name })),
    );
  return [
    h(
      ".body.ending",
      { key: "ending", tabindex: 0 },
      h(
        "section.victory.paper",
        null,
        h(".row", null, faces),
        h("h2", null, headline),
        result.early && h("small", null, t("The game was ended early.")),
        !room.parent && shareButton(page),
      ),
      standings(page, result),
      whoPaysWhom(page),
      h(
        ".pair",
        null,
        h("button.btn.small", { onclick: () => openScoreSheet(page) }, t("Scores")),
        h("a.btn.small", { href: `/r/${id}/replay` }, t("Recap")),
        h(
          "button.btn.small",
          { onclick: () => page.lookBack(true) },
          room.mode === "score" ? t("Correct the table") : t("The table"),
        ),
      ),
      table.finalResult(),
    ),
    mayRematch
      ? h(".actions.rematch", { key: "next" }, onwards, (!page.online && nextGameLink(room)) || rematch(page))
      : h(".actions.column", { key: "next" }, onwards || wait(page)),
  ];
}

/** @param {RoomPage} page */
function shareButton(page) {
  const onclick = () => openCard(page.online, async () => (await import("./menus/card.js")).eveningOf(page));
  return h("button.icon-btn.share-result", { onclick, "aria-label": t("Share the result") }, icon("share"));
}

/** @param {RoomPage["context"]} context @param {number[]} winners */
function whoWins({ you, names }, winners) {
  const others = winners.filter((seat) => seat !== you).map((seat) => names[seat]);
  if (others.length === winners.length)
    return plural("{names} wins!", "{names} win!", others.length, { names: listed(others) });
  return others.length ? t("You share the win with {names}!", { names: listed(others) }) : t("You win!");
}

/** Friends meet in the lobby again. One player against bots has nobody to wait for. @param {RoomPage} page */
function rematch(page) {
  const { context } = page;
  const toLobby = () => context.room({ type: "rematch" });
  if (!page.againstBots) return h("button.btn.main", { onclick: toLobby }, icon("roll"), t("Rematch"));
  return [
    h("button.btn", { onclick: toLobby }, t("Change rules")),
    h("button.btn.main", { onclick: () => page.playAgain() }, icon("roll"), t("Play again")),
  ];
}

/** A leaver comes after players with more points, which needs saying. @param {RoomPage["room"]["seats"][number]} seat */
function whyPlacedBehind({ status }) {
  if (status === "left") return h("small", null, t("Left the game"));
  return status === "removed" && h("small", null, t("Left the table"));
}

/** @param {RoomPage} page @param {Result} result */
function standings(page, { totals, places }) {
  const { context, room, game } = page;
  const overall = game.for_money && room.game_no > 1;
  /** @param {number} amount */
  const net = (amount) =>
    h("td", { class: { good: amount > 0, bad: amount < 0 } }, context.money(amount, { signed: true, bare: true }));
  const rows = [...totals.keys()]
    .sort((one, other) => places[one] - places[other])
    .map((seat) => {
      const who = [
        h("small", null, places[seat]),
        context.avatar(seat),
        h("b.cut", null, context.name(seat)),
        !game.for_money && whyPlacedBehind(room.seats[seat]),
      ];
      return h(
        "tr",
        null,
        h("th", { scope: "row" }, h("span.row", null, who)),
        game.for_money ? net(totals[seat]) : h("td", null, totals[seat]),
        overall && net(room.seats[seat].net ?? 0),
      );
    });
  const others = otherNets(page, room.seats.slice(0, totals.length)).map((other) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span.row", null, h("small"), avatar(other), h("b.cut", null, other.name))),
      h("td", null, "–"),
      net(other.net),
    ),
  );
  const headings = [
    t("Player"),
    game.for_money ? t("This game") : t("Points"),
    overall && plural("All {count} game", "All {count} games", room.game_no),
  ];
  const head = headings.map((heading) => heading && h("th", { scope: "col" }, h("small", null, heading)));
  return h(
    ".panel.standings",
    null,
    h(
      "table.figures",
      { "aria-label": t("Standings") },
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows, overall && others),
    ),
  );
}
