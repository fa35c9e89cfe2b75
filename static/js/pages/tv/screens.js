/** What fills the main panel when it is not the table. */

import { find, h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { headline } from "../../shared/moment.js";
import { icon } from "../../ui/icons.js";
import { podium } from "../../ui/podium.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {TableContext} from "../../shared/table-context.js" */

const ROOMY_SEATS = 8;
const MOST_NAMED_WINNERS = 3;
const ROWS_IN_A_COLUMN = 4;
/** For tall rows, with the pieces that were left. Plain ones take one fewer. */
const MOST_COLUMNS = 3;
const LARGEST_FIT = 2;
const SMALLEST_FIT = 0.3;
const SHRINK = 0.94;

/** @param {TableContext} context @param {import("./ticket.js").Ticket} ticket */
export function lobby(context, ticket) {
  const { seats, seat_range: [fewest, most] = [0, 0], summary = [], host, locked } = context.frame.room;
  const seated = [...seats.keys()].filter((seat) => seats[seat].status !== "removed");
  const open = !locked && seated.length < most;
  const missing = fewest - seated.length;
  const plates = seated.map((seat) =>
    h(
      "li.row",
      { key: seats[seat].player },
      context.avatar(seat),
      h("b.grow.cut", null, context.names[seat]),
      seat === host && h("span", { role: "img", "aria-label": t("host") }, icon("crown")),
    ),
  );
  return h(
    ".tv-lobby",
    { key: "lobby" },
    ticket.draw({ large: true, to: open ? "join" : "watch" }),
    h(
      "section.tv-felt",
      null,
      h(
        "h2",
        null,
        missing > 0
          ? plural(
              "{seated} at the table, and {count} more needed",
              "{seated} at the table, and {count} more needed",
              missing,
              { seated: seated.length },
            )
          : plural("{count} at the table", "{count} at the table", seated.length),
      ),
      h("ul.tv-seats", { class: { crowd: seated.length > ROOMY_SEATS } }, [
        plates,
        open && h("li.row.vacant", null, plural("{count} free seat", "{count} free seats", most - seated.length)),
      ]),
      h(
        "ul.tv-rules",
        { "aria-label": t("House rules") },
        summary.map((phrase) => h("li.pill", null, phrase)),
      ),
    ),
  );
}

/** @param {import("../../shared/game-table.js").RoundResult} result @param {{view: unknown} | null} finished The table to show in place of the scores. */
export function roundResult({ key, title, subtitle, scene, body }, finished) {
  return h(
    "section.tv-felt.tv-over.tv-result",
    { key: `result ${key}` },
    scene ? headline(title, subtitle) : h("h2.cut", null, title),
    finished
      ? h(".tv-scene", { key: "scene" }, !!finished.view && scene?.(finished.view))
      : h(".room-for-it", null, h(".fitted", null, body)),
  );
}

/** Makes a round's result as large as it can be with all of it in sight. @param {Element} page */
export function fitResult(page) {
  const room = page.querySelector(".room-for-it");
  if (!room) return;
  const body = find(".fitted", room);
  for (const list of body.querySelectorAll(":scope > ol, :scope > ul")) {
    const most = list.matches(".list") ? MOST_COLUMNS : MOST_COLUMNS - 1;
    list.setAttribute("data-columns", String(Math.min(Math.ceil(list.children.length / ROWS_IN_A_COLUMN), most)));
  }
  for (let fit = LARGEST_FIT; fit > SMALLEST_FIT; fit *= SHRINK) {
    body.style.setProperty("--fit", String(fit));
    if (body.getBoundingClientRect().height <= room.clientHeight) break;
  }
}

/** @param {TableContext} context @param {import("./standings.js").Rank[]} ranks @param {boolean} forMoney */
export function finish(context, ranks, forMoney) {
  /** @type {{result: {winners: number[], totals: number[]}, recent: {says: string}[]}} */
  const { result, recent } = context.frame.view;
  const names = result.winners.map((seat) => context.names[seat]);
  const who =
    names.length > MOST_NAMED_WINNERS ? plural("{count} player", "{count} players", names.length) : listed(names);
  const level = names.length === 0 || names.length === result.totals.length;
  return h(
    "section.tv-felt.tv-finish",
    { key: "finish" },
    h(
      "h2",
      { class: { long: who.length > 16 } },
      level ? t("All square") : plural("{names} wins!", "{names} win!", names.length, { names: who }),
    ),
    h("p", null, context.say(recent.at(-1) ?? "")),
    !level && (forMoney ? winners(context, result) : podium(ranks)),
  );
}

/**
 * Where the pot is all that can be won, nobody comes second.
 * @param {TableContext} context @param {{winners: number[], totals: number[]}} result
 */
function winners(context, { winners, totals }) {
  const each = winners
    .slice(0, MOST_NAMED_WINNERS)
    .map((seat) =>
      h("li", null, icon("crown"), context.avatar(seat), h("b", null, context.money(totals[seat], { signed: true }))),
    );
  return h("ul.tv-winners", null, each);
}

/** @param {string} picture @param {string} heading @param {Child} [more] */
export function notice(picture, heading, more) {
  return h(".notice", null, icon(picture), h("h2", null, heading), more);
}
