/** How a night's tables and places are put. */

import { listed } from "../../lib/i18n.js";
import { counted, duration } from "../../lib/text.js";

/** @import {NightInfo, RankInfo, TableInfo} from "types/night" */

export const MODES = { play: "On screen", score: "Real table" };

const MOST_NAMED = 3;
const WORTH_TIMING_SECONDS = 5;
const LONG_WAIT_SECONDS = 60;
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} place */
export function ordinal(place) {
  return place + (ENDINGS[ORDINALS.select(place)] ?? "th");
}

/** @param {number} score */
export function showScore(score) {
  return String(Math.round(score * 10) / 10);
}

/** "1st · – · 3rd": a place for each sitting. @param {RankInfo} rank */
export function finishes(rank) {
  return rank.finishes.map((finish) => (finish?.rounds ? ordinal(finish.place) : "–")).join(" · ");
}

/** @param {NightInfo} night */
export function shape(night) {
  return `${counted(night.sittings, "sitting")} of ${counted(night.rounds, "round")}`;
}

/** @param {NightInfo} night */
export function stage(night) {
  return night.last_round ? `${night.stage} · last round` : night.stage;
}

/** A table may be ended before any round is. @param {TableInfo} table */
export function hasResult({ over, players }) {
  return over && players.some((player) => player.total || player.as_played);
}

/** Whether it is this guest's move. @param {TableInfo} table @param {string | undefined} guest */
export function awaits({ mode, paused, players }, guest) {
  return mode === "play" && !paused && players.some((player) => player.awaited && player.guest === guest);
}

/**
 * What a table is waiting for, and whether the host should look into it.
 * @param {import("./follower.js").Follower} page @param {TableInfo} table
 */
export function holdUp(page, table) {
  const awaited = table.players.filter((player) => player.awaited);
  const seconds = table.waiting_since === null ? 0 : page.secondsSince(table.waiting_since);
  const names = awaited.map((player) => player.name);
  const who = names.length > MOST_NAMED ? counted(names.length, "player") : listed(names);
  const present = table.players.filter((player) => player.status !== "gone");
  const counting = awaited.length > 0 && awaited.length < present.length;
  const time = seconds >= WORTH_TIMING_SECONDS ? duration(seconds) : "";
  if (table.over) {
    if (!hasResult(table)) return { text: "No score", time: "", stuck: false };
    const winners = table.players.filter((player) => player.place === 1).map((player) => player.name);
    return { text: winners.length > MOST_NAMED ? "A tie" : `${listed(winners)} won`, time: "", stuck: false };
  }
  if (table.paused) return { text: "Paused", time: "", stuck: false };
  if (table.mode === "score" && !counting) return { text: "Playing the round", time, stuck: false };
  if (!awaited.length) return { text: "", time: "", stuck: false };
  const text = table.mode === "score" ? `No score from ${who}` : `Waiting for ${who}`;
  return { text, time, stuck: table.mode === "score" || seconds >= LONG_WAIT_SECONDS };
}
