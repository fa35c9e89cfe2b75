/** The card that tells a guest where to be. */

import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { hasResult, ordinal, present, tableName } from "./text.js";

/** @import {NightPage} from "./page.js" */

const MOST_LOUD = 10;
const ON_THE_PODIUM = 3;

/** @param {string} above @param {string} headline @param {(string | false | undefined)[]} below */
function card(above, headline, ...below) {
  return h(
    "section.paper.your-seat",
    { "aria-label": t("Your place") },
    h("small", null, above),
    h("h2", { class: { loud: headline.length <= MOST_LOUD } }, headline),
    below.map((line) => line && h("p", null, line)),
  );
}

/** For those whom the podium leaves out. @param {NightPage} page */
export function yourFinish({ me, night }) {
  const rank = night.standings.find((each) => each.guest === me?.id);
  if (!rank || rank.place <= ON_THE_PODIUM) return null;
  const text = t("You came {place} of {total}.", { place: ordinal(rank.place), total: night.counts.ranked });
  return h("p.panel.padded.centred", null, text);
}

/** @param {NightPage} page */
export function yourSeat(page) {
  const { me, myTable, night } = page;
  // A host's screen is for all the tables, and marks their own.
  if (!me || page.isHost) return null;
  const { name } = me;
  const rank = night.standings.find((each) => each.guest === me.id);
  const overall = rank && t("{place} of {total} overall.", { place: ordinal(rank.place), total: night.counts.ranked });
  if (!me.playing) return card(name, t("You’re sitting out"), overall);
  if (!me.arrived) return card(name, t("You’re on the list"), t("Say so when you get here, and you will be seated."));
  if (night.draft) return card(name, t("Nearly ready"), t("The host is arranging the tables."), overall);
  if (night.phase === "check_in") {
    return card(t("Welcome, {name}", { name }), t("You’re in"), t("Your table will appear here."));
  }
  if (!myTable) return card(name, t("Waiting for a seat"), t("The host will seat you now, or at the next sitting."));
  const { number } = myTable;
  if (myTable.over) {
    const place = myTable.players.find((player) => player.guest === me.id)?.place;
    const more = night.sitting < night.sittings && t("Your next table will appear here.");
    return place && hasResult(myTable)
      ? card(t("{name}, at table {number} you came", { name, number }), ordinal(place), overall, more)
      : card(name, t("Table {number} has no result", { number }), overall, more);
  }
  const others = present(myTable).flatMap((player) => (player.guest === me.id ? [] : player.name));
  const company = others.length > 0 && t("With {names}.", { names: listed(others) });
  const how = myTable.mode === "play" ? t("You play on your phones.") : t("A real table: your phones keep the score.");
  return card(t("{name}, you sit at", { name }), tableName(number), company, how);
}
