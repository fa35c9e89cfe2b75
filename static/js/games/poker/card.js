/** Cards and melds as they are drawn and named. A card is "10H" or "JK"; a face, what a place in a meld counts as, may lack the suit. */

import { h } from "../../lib/dom.js";
import { rich, t, tc } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";

/** @import {Meld} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */

const FACES = new URL("../../../art/cards.svg", import.meta.url).pathname;
/** In letters. */
const LONGEST_BAND = 5;
const LONGEST_UNFOLDED = 7;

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

/** As a heading. Null is a further meld that has no kind yet. @param {Meld["kind"] | null} kind */
export function kindName(kind) {
  if (!kind) return t("New meld");
  return { set: tc("meld", "Set"), straight: t("Straight"), straight_flush: t("Straight flush") }[kind];
}

/** "Ana’s straight flush". @param {Meld} meld @param {TableContext} context */
export function meldName({ owner, kind }, context) {
  if (owner === context.you)
    return { set: t("Your set"), straight: t("Your straight"), straight_flush: t("Your straight flush") }[kind];
  const name = context.names[owner];
  return {
    set: t("{name}’s set", { name }),
    straight: t("{name}’s straight", { name }),
    straight_flush: t("{name}’s straight flush", { name }),
  }[kind];
}

/** @param {string} id In art/cards.svg. */
function picture(id) {
  return h("svg.picture", { viewBox: "0 0 100 140" }, h("use", { href: `${FACES}#${id}` }));
}

/**
 * A card, as wide as `--card`. It is decoration: whatever holds it gives its name.
 * @param {string} card @param {string} [face] What a wild stands for.
 * @param {boolean} [covered] Only its corner shows, so the rest is left undrawn.
 */
export function playingCard(card, face, covered = false) {
  const [suit, wild] = [suitOf(card), isWild(card)];
  return h(
    "span.playing-card",
    { class: { [suit || "joker"]: true, wild, ten: rankOf(card) === "10" }, "aria-hidden": true },
    !covered && picture(card),
    suit ? [h("b", null, rankOf(card)), icon(suit)] : icon("star"),
    !covered && suit && !wild && icon(suit, "pip"),
    wild && band(face),
  );
}

/** A card is narrow, so a language whose words would not fit gets a sign in their place. @param {string} [face] */
function band(face) {
  if (!face) return h("em", null, t("Wild").length > LONGEST_BAND ? "★" : t("Wild"));
  const fits = t("as {card}", { card: "7" }).length <= LONGEST_BAND;
  return h("em", null, fits ? rich("as {card}", { card: shortName(face) }) : ["= ", shortName(face)]);
}

/** @param {number} [count] */
export function cardBack(count) {
  return h(
    "span.playing-card.back",
    { "aria-hidden": true },
    picture("back"),
    count !== undefined && h("i", null, count),
  );
}

/**
 * Cards that overlap, but for wilds that stand for something.
 * @param {readonly string[]} cards @param {readonly string[]} [faces] Makes it a meld, whose middle is folded if it is long.
 */
export function cardRow(cards, faces) {
  const names = cards.map((card, at) => cardName(card, faces?.[at]));
  const last = cards.length - 1;
  const whole = (/** @type {number} */ at) => at === last || (!!faces && isWild(cards[at]));
  const folds = !!faces && cards.length > LONGEST_UNFOLDED;
  const inner = (/** @type {number} */ at) => folds && at > 0 && at < last && !whole(at);
  const drawn = [];
  for (let at = 0; at <= last; at++) {
    let folded = 0;
    while (inner(at + folded)) folded++;
    if (folded < 3) drawn.push(playingCard(cards[at], faces?.[at], !whole(at)));
    else {
      drawn.push(h("span.playing-card.fold", null, h("i", null, `+${folded}`)));
      at += folded - 1;
    }
  }
  return h("span.card-row", { class: { melded: !!faces }, role: "img", "aria-label": names.join(", ") }, drawn);
}
