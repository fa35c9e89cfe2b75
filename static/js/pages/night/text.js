/** How a night's tables and places are put. */

import { LANGUAGE, listed, number, plural, t, tc } from "../../lib/i18n.js";
import { duration } from "../../lib/text.js";

/** @import {NightView, PaymentInfo, RankView, TableInfo} from "types/night" */

export const MODES = { play: t("On screen"), score: t("Real table") };

const MOST_NAMED = 3;
const WORTH_TIMING_SECONDS = 5;
const LONG_WAIT_SECONDS = 60;
const ORDINALS = new Intl.PluralRules(LANGUAGE, { type: "ordinal" });

/** Each form is for one of the language's ordinal categories in CLDR. @param {number} place */
export function ordinal(place) {
  const category = ORDINALS.select(place);
  if (category === "one") return tc("ordinal: one", "{place}st", { place });
  if (category === "two") return tc("ordinal: two", "{place}nd", { place });
  if (category === "few") return tc("ordinal: few", "{place}rd", { place });
  return tc("ordinal: other", "{place}th", { place });
}

/** @param {number} score */
export function showScore(score) {
  return number(Math.round(score * 10) / 10, { useGrouping: false });
}

/** The heading of the standings. @param {NightView} night @param {boolean} forMoney */
export function whoWins({ ranking, game }, forMoney) {
  if (ranking === "places") return t("Best places win");
  if (forMoney) return t("Most money wins");
  return game === "train" ? t("Fewest pips wins") : t("Fewest points wins");
}

/** The heading of a column of totals. @param {NightView} night @param {boolean} forMoney */
export function totalsName({ game }, forMoney) {
  if (forMoney) return t("Net");
  return game === "train" ? t("Pips") : t("Points");
}

/** "96 pips". @param {NightView} night @param {number} count */
export function points({ game }, count) {
  return game === "train"
    ? plural("{count} pip", "{count} pips", count)
    : plural("{count} point", "{count} points", count);
}

/** How much of the night the standings cover. @param {NightView} night */
export function covered({ rounds_counted, phase }) {
  if (rounds_counted) return plural("After {count} round", "After {count} rounds", rounds_counted);
  return phase === "playing" && rounds_counted === null ? t("Live: as if it ended now") : "";
}

/** The cash paid before a correction, and that still to pay, under their titles. @param {NightView} night @returns {[string, PaymentInfo[]][]} */
export function cashLists({ earlier_payments, payments }) {
  const paid = earlier_payments.filter((each) => each.paid);
  return [
    [t("Paid before the correction"), paid],
    [paid.length ? t("Still to pay") : t("Who pays whom"), payments],
  ];
}

/** @param {import("./follower.js").Follower} page @param {PaymentInfo} payment */
export function whoPays(page, { payer, payee }) {
  return t("{payer} pays {payee}", { payer: page.guest(payer)?.name ?? "", payee: page.guest(payee)?.name ?? "" });
}

/** @param {number} number */
export function tableName(number) {
  return t("Table {number}", { number });
}

/** @param {number} count */
export function playerCount(count) {
  return plural("{count} player", "{count} players", count);
}

/** "1st · – · 3rd": a place for each sitting. @param {RankView} rank */
export function finishes(rank) {
  return rank.places.map((place) => (place ? ordinal(place) : "–")).join(" · ");
}

/** @param {{sittings: number, rounds: number}} night */
export function shape({ sittings, rounds }) {
  return sittings === 1
    ? plural("1 sitting of {count} round", "1 sitting of {count} rounds", rounds)
    : plural("{sittings} sittings of {count} round", "{sittings} sittings of {count} rounds", rounds, { sittings });
}

/** @param {NightView} night */
export function stage(night) {
  return night.last_round ? [night.stage, t("last round")].join(" · ") : night.stage;
}

/** @param {import("types/night").UnenteredTable} unentered */
export function notEntered({ table, sitting }) {
  return t("Table {table} of sitting {sitting} counts for nothing until its scores are entered.", { table, sitting });
}

/** @param {NightView} night */
export function stillToEnter({ unentered }) {
  if (unentered.length === 1) return notEntered(unentered[0]);
  return plural(
    "{count} table has scores still to enter",
    "{count} tables have scores still to enter",
    unentered.length,
  );
}

/** @param {TableInfo} table */
export function hasResult({ over, uncounted }) {
  return over && !uncounted;
}

/** Those who are playing there. @param {TableInfo} table */
export function present(table) {
  return table.players.filter((player) => player.status !== "gone");
}

/** Whether it is this guest's move. @param {TableInfo} table @param {string | undefined} guest */
export function awaits({ mode, paused, players }, guest) {
  return mode === "play" && !paused && players.some((player) => player.awaited && player.guest === guest);
}

/** @param {TableInfo} table */
function outcome(table) {
  if (!hasResult(table)) return t("No score");
  const names = table.players.filter((player) => player.place === 1).map((player) => player.name);
  if (names.length > MOST_NAMED) return t("A tie");
  return plural("{names} won", "{names} won", names.length, { names: listed(names) });
}

/** @param {TableInfo} table @param {string[]} names */
function waitingFor({ mode }, names) {
  if (names.length <= MOST_NAMED) {
    const params = { names: listed(names) };
    return mode === "score" ? t("No score from {names}", params) : t("Waiting for {names}", params);
  }
  return mode === "score"
    ? plural("No score from {count} player", "No score from {count} players", names.length)
    : plural("Waiting for {count} player", "Waiting for {count} players", names.length);
}

/**
 * What a table is waiting for, and whether the host should look into it.
 * @param {import("./follower.js").Follower} page @param {TableInfo} table
 */
export function holdUp(page, table) {
  const names = table.players.filter((player) => player.awaited).map((player) => player.name);
  const seconds = table.waiting_since === null ? 0 : page.secondsSince(table.waiting_since);
  // For money, a real table waits for its leader to roll, and no score is owed.
  const counting = !page.game.for_money && names.length > 0 && names.length < present(table).length;
  const time = seconds >= WORTH_TIMING_SECONDS ? duration(seconds) : "";
  if (table.uncounted === "unentered") return { text: t("Scores not entered"), time: "", stuck: true };
  if (table.over) return { text: outcome(table), time: "", stuck: false };
  if (table.paused) return { text: t("Paused"), time: "", stuck: false };
  if (table.mode === "score" && !counting) return { text: t("Playing the round"), time, stuck: false };
  if (!names.length) return { text: "", time: "", stuck: false };
  return { text: waitingFor(table, names), time, stuck: table.mode === "score" || seconds >= LONG_WAIT_SECONDS };
}
