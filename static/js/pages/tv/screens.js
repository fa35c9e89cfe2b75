/** What fills the main panel when it is not the table. */

import { find, h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { counted } from "../../lib/text.js";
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
      seat === host && h("span", { role: "img", "aria-label": "host" }, icon("crown")),
    ),
  );
  return h(
    ".tv-lobby",
    { key: "lobby" },
    ticket.draw({ large: true, to: open ? "join" : "watch" }),
    h(
      "section.tv-felt",
      null,
      h("h2", null, `${seated.length} at the table`, missing > 0 && `, and ${missing} more needed`),
      h("ul.tv-seats", { class: { crowd: seated.length > ROOMY_SEATS } }, [
        plates,
        open && h("li.row.vacant", null, counted(most - seated.length, "free seat")),
      ]),
      h(
        "ul.tv-rules",
        { "aria-label": "House rules" },
        summary.map((phrase) => h("li.pill", null, phrase)),
      ),
    ),
  );
}

/** @param {import("../../shared/game-table.js").RoundResult} result */
export function roundResult({ key, title, body }) {
  return h(
    "section.tv-felt.tv-over.tv-result",
    { key: `result ${key}` },
    h("h2.cut", null, title),
    h(".room-for-it", null, h(".fitted", null, body)),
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

/** @param {TableContext} context @param {import("./standings.js").Rank[]} ranks */
export function finish(context, ranks) {
  /** @type {{result: {winners: number[], totals: number[]}, recent: {says: string}[]}} */
  const { result, recent } = context.frame.view;
  const names = result.winners.map((seat) => context.names[seat]);
  const who = names.length > MOST_NAMED_WINNERS ? `${names.length} players` : listed(names);
  const level = names.length === 0 || names.length === result.totals.length;
  return h(
    "section.tv-felt.tv-finish",
    { key: "finish" },
    h("h2", { class: { long: who.length > 16 } }, level ? "All square" : `${who} win${names.length > 1 ? "" : "s"}!`),
    h("p", null, context.say(recent.at(-1)?.says ?? "")),
    podium(ranks),
  );
}

/** @param {string} picture @param {string} heading @param {Child} [more] */
export function notice(picture, heading, more) {
  return h(".notice", null, icon(picture), h("h2", null, heading), more);
}
