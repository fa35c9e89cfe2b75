/** The card that tells a guest where to be. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { ordinal } from "./text.js";

/** @import {NightPage} from "./page.js" */

const MOST_LOUD = 10;
const ON_THE_PODIUM = 3;

/** @param {string} above @param {string} headline @param {(string | false | undefined)[]} below */
function card(above, headline, ...below) {
  return h(
    "section.paper.your-seat",
    { "aria-label": "Your place" },
    h("small", null, above),
    h("h2", { class: { loud: headline.length <= MOST_LOUD } }, headline),
    below.map((line) => line && h("p", null, line)),
  );
}

/** For those whom the podium leaves out. @param {NightPage} page */
export function yourFinish({ me, night }) {
  const rank = night.standings.find((each) => each.guest === me?.id);
  if (!rank || rank.place <= ON_THE_PODIUM) return null;
  return h("p.panel.padded.centred", null, `You came ${ordinal(rank.place)} of ${night.standings.length}.`);
}

/** @param {NightPage} page */
export function yourSeat(page) {
  const { me, myTable, night } = page;
  // A host's screen is for all the tables, and marks their own.
  if (!me || page.isHost) return null;
  const rank = night.standings.find((each) => each.guest === me.id);
  const overall = rank && `${ordinal(rank.place)} of ${night.standings.length} overall.`;
  if (!me.playing) return card(me.name, "You’re sitting out", overall);
  if (night.phase === "check_in") return card(`Welcome, ${me.name}`, "You’re in", "Your table will appear here.");
  if (!myTable) return card(me.name, "Waiting for a seat", "The host will seat you now, or at the next sitting.");
  if (myTable.over) {
    const place = myTable.players.find((player) => player.guest === me.id)?.place;
    const more = night.sitting < night.sittings && "Your next table will appear here.";
    return card(`${me.name}, at table ${myTable.number} you came`, ordinal(place ?? 0), overall, more);
  }
  const others = myTable.players.filter((player) => player.guest !== me.id && player.status !== "gone");
  const company = others.length > 0 && `With ${listed(others.map((player) => player.name))}.`;
  const how = myTable.mode === "play" ? "You play on your phones." : "A real table: your phones keep the score.";
  return card(`${me.name}, you sit at`, `Table ${myTable.number}`, company, how);
}
