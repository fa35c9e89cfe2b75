/** Cards as they are drawn and named. A card is "10H" or "JK"; a face, what a place in a meld counts as, may lack the suit. */

import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";

/** @import {Child} from "../../lib/dom.js" */

export const JOKER = "JK";
/** From low to high. */
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
/** @type {Record<string, string>} */
export const SUITS = { S: "spade", H: "heart", C: "club", D: "diamond" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: t("ace"), J: t("jack"), Q: t("queen"), K: t("king"), [JOKER]: t("joker") };
/** @type {Record<string, (rank: string) => string>} */
const CARD_NAMES = {
  spade: (rank) => t("{rank} of spades", { rank }),
  heart: (rank) => t("{rank} of hearts", { rank }),
  club: (rank) => t("{rank} of clubs", { rank }),
  diamond: (rank) => t("{rank} of diamonds", { rank }),
};

/** Such as "heart". Empty for a joker, or a bare rank. @param {string} face */
export function suitOf(face) {
  return SUITS[face.slice(-1)] ?? "";
}

/** @param {string} face */
export function rankOf(face) {
  return suitOf(face) ? face.slice(0, -1) : face;
}

/** @param {string} card */
export function isWild(card) {
  return card === JOKER || rankOf(card) === "2";
}

/** "queen of hearts", or for a wild that stands for something, "joker as 7". @param {string} card @param {string} [face] @returns {string} */
export function cardName(card, face) {
  const rank = RANK_NAMES[rankOf(card)] ?? rankOf(card);
  const name = suitOf(card) ? CARD_NAMES[suitOf(card)](rank) : rank;
  return face && isWild(card) ? t("{wild} as {card}", { wild: name, card: cardName(face) }) : name;
}

/** A rank and its suit's sign, to stand in a line of text. @param {string} face */
export function shortName(face) {
  const sign = suitOf(face) && icon(suitOf(face));
  return h(
    "span.short-card",
    { role: "img", "aria-label": cardName(face) },
    face === JOKER ? t("joker") : rankOf(face),
    sign,
  );
}

/**
 * A whole card, sized by `--card`. It is decoration: whatever holds it gives its name.
 * @param {string} card @param {string} [face] What a wild stands for. @param {Child[]} marks
 */
export function playingCard(card, face, ...marks) {
  const wild = isWild(card);
  return h(
    "span.playing-card",
    { class: wild ? { wild, joker: card === JOKER } : suitOf(card), "aria-hidden": true },
    card !== JOKER && h("b", null, rankOf(card)),
    icon(wild ? "star" : suitOf(card)),
    wild && h("em", null, face ? rich("as {card}", { card: shortName(face) }) : t("Wild")),
    marks,
  );
}

/** @param {Child} [label] */
export function cardBack(label) {
  return h("span.playing-card.back", { "aria-hidden": true }, label);
}

/**
 * Narrow cards side by side, sized by `--mini`. A wild shows what it stands for, and null is a gap.
 * @param {(string | null)[]} cards @param {string[]} [faces]
 */
export function cardRow(cards, faces = []) {
  const names = cards.map((card, at) => (card ? cardName(card, faces[at]) : t("a gap")));
  return h(
    "span.card-row",
    { role: "img", "aria-label": names.join(", ") },
    cards.map((card, at) => miniCard(card, faces[at])),
  );
}

/** @param {string | null} card @param {string} [face] */
function miniCard(card, face = "") {
  if (!card) return h("span.mini-card.gap", null, rankOf(face), suitOf(face) && icon(suitOf(face)));
  if (!isWild(card)) return h("span.mini-card", { class: suitOf(card) }, rankOf(card), icon(suitOf(card)));
  const rank = rankOf(face) || (card !== JOKER && rankOf(card));
  return h("span.mini-card.wild", null, rank, icon(suitOf(face) || "star"), suitOf(face) && icon("star", "badge"));
}
