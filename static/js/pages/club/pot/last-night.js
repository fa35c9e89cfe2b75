/** The card that tells of the club's latest night. */

import { get } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { listed, plural, t } from "../../../lib/i18n.js";
import { recall, remember } from "../../../lib/storage.js";
import { openHistory } from "../history.js";
import { picture, showNight } from "../parts.js";
import { nightOf } from "../zones.js";

/** @import {EntryInfo, History} from "types/club" */
/** @import {ClubPage} from "../page.js" */

const DAY_MS = 86_400_000;

/** The first page of the history. It is kept on the phone, so that the cards are there at once, and with no signal. */
export class LatestHistory {
  /** @type {History | null | undefined} */
  #value;
  #version = "";
  #page;

  /** @param {ClubPage} page */
  constructor(page) {
    this.#page = page;
  }

  get value() {
    const { club, online, id } = this.#page;
    const version = JSON.stringify([club.entries, club.members.map(({ name }) => name)]);
    if (!online) this.#version = "";
    else if (version !== this.#version && club.entries) this.#load(version);
    if (this.#value === undefined) this.#value = recall(`club-history:${id}`, /** @type {History | null} */ (null));
    return this.#value;
  }

  /** @param {string} version */
  async #load(version) {
    this.#version = version;
    const value = await get(`${this.#page.api}/history`).catch(() => null);
    if (!value || version !== this.#version) return;
    this.#value = value;
    remember(`club-history:${this.#page.id}`, value);
    this.#page.redraw();
  }
}

/** @param {EntryInfo} entry */
export const stands = (entry) => !entry.reversed && !entry.reverses;

/** @param {ClubPage} page @param {string} night */
export const isTonight = (page, night) => night === nightOf(Date.now(), page.club.time_zone);

/** "Tonight", "Last night" or a date, by the club's clock. @param {ClubPage} page @param {string} night */
export function nightName(page, night) {
  if (isTonight(page, night)) return t("Tonight");
  const yesterday = nightOf(Date.now() - DAY_MS, page.club.time_zone);
  return night === yesterday ? t("Last night") : showNight(night, { weekday: "long" });
}

/** The latest night that was played. Its winners won the most money or, with none at stake, the most games. @param {History | null} history */
export function lastNight(history) {
  const played = history?.entries.filter((entry) => stands(entry) && (entry.result || entry.game_no)) ?? [];
  if (!history || !played.length) return null;
  const [{ night }] = played;
  const entries = played.filter((entry) => entry.night === night);
  const results = entries.flatMap(({ result }) => result ?? []);
  const { games, nets } = history.nights[night];
  const best = Math.max(0, ...Object.values(nets));
  /** @type {Record<string, number>} */
  const wins = {};
  for (const { member, won } of results.flatMap(({ finishes }) => finishes)) {
    if (member && won) wins[member] = (wins[member] ?? 0) + 1;
  }
  const merits = best > 0 ? nets : wins;
  const winners = Object.keys(merits).filter((id) => merits[id] === Math.max(...Object.values(merits)));
  const toKitty = entries.reduce((sum, entry) => sum + entry.kitty, 0);
  return { night, entries, results, games, nets, best, winners, toKitty };
}

/** @param {ClubPage} page @param {History | null} history */
export function lastNightCard(page, history) {
  const last = lastNight(history);
  if (!last) return null;
  const { night, entries, games, nets, best, winners, toKitty } = last;
  const [{ result, says }] = entries;
  const yours = nets[page.club.you ?? ""];
  const amount = page.money(Math.abs(yours ?? 0));
  const facts = [
    games > 0 && plural("{count} game", "{count} games", games),
    yours && yours !== best && (yours > 0 ? t("You won {amount}", { amount }) : t("You lost {amount}", { amount })),
    toKitty > 0 && t("{amount} went to the kitty", { amount: page.money(toKitty) }),
  ];
  return h(
    "section.club-card.last-night",
    { key: "last night", "data-game": result?.game },
    h(
      ".grow",
      null,
      h("p.kicker", null, nightName(page, night)),
      h("h2", null, best > 0 ? whoWon(page, winners, best) : says),
      h("p", null, facts.filter(Boolean).join(" · ")),
    ),
    result && picture(result.game),
    h("button.whole-card", { "aria-label": t("Earlier nights and records"), onclick: () => openHistory(page) }),
  );
}

/** @param {ClubPage} page @param {string[]} winners @param {number} net */
function whoWon(page, winners, net) {
  const amount = page.money(net);
  if (winners.length === 1 && winners[0] === page.club.you) return t("You won {amount}", { amount });
  const names = listed(winners.map((id) => page.member(id).name));
  return plural("{names} won {amount}", "{names} won {amount} each", winners.length, { names, amount });
}
