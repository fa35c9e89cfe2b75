/** The cloth: each player's place and melds, and the piles. The table, the television and a deal's end all show it. */

import { find, h } from "../../lib/dom.js";
import { plural, rich, t, tc } from "../../lib/i18n.js";
import { latestLine } from "../../shared/moved-for.js";
import { icon } from "../../ui/icons.js";
import { cardBack, cardName, cardRow, meldName, playingCard, shortName } from "./card.js";

/** @import {Meld, View} from "types/poker-play" */
/** @import {Child, Props} from "../../lib/dom.js" */
/** @import {TableContext} from "../../shared/table-context.js" */
/**
 * @typedef {object} Controls What makes a cloth more than a picture.
 * @property {() => void} openPlayers
 * @property {(index: number) => Props & {class: {takes: boolean}}} meld The props of a meld's button.
 * @property {(from: "stock" | "discard") => Props} pile The props of a pile's button.
 * @property {Child} beside Stands by the discard pile.
 * @property {Child} mine Lies at the viewer's own place.
 */

const MOST_ROUND_AN_OVAL = 4;
/** Where the others sit, clockwise from the near side, by how many they are. */
const SIDES = [[], ["across"], ["left", "right"], ["left", "top", "right"]];
/** The widths to try for a meld's cards, in `--px`. */
const WIDTHS = {
  narrow: [60, 54, 48, 42],
  finished: [48, 42, 36],
  wide: [88, 76, 68, 60, 52, 46, 42],
  tv: [104, 88, 72, 64, 56, 50, 44, 38, 32, 27, 22, 16],
};
const PLAIN_BELOW = { screen: 50, tv: 72 };
const LEAST_IN_AN_OVAL = 42;
/** In ems of the cloth's text. */
const WIDE_FROM = 42;
/** More than a row of the hand, which may come and go with every turn. */
const REGROW_AFTER_PX = 60;

/** Takes the shape, and the size of card, with which the most is in sight. */
export class Cloth extends HTMLElement {
  #resizes = new ResizeObserver(() => this.fit());
  /** What it was last fitted to, and which of its looks was chosen. */
  #fitted = { setting: "", height: 0, cards: 0, at: 0 };

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** Each look tried costs a layout, so in the course of a deal it only goes on from the last. Cards then stay steady too. */
  fit() {
    const { clientWidth: width, clientHeight: height, dataset } = this;
    if (!width) return;
    const em = Number.parseFloat(getComputedStyle(this).fontSize);
    const tv = "tv" in dataset;
    const wide = width >= WIDE_FROM * em;
    const landscape = wide && width > height * 1.45;
    const [last, cards] = [this.#fitted, Number(dataset.cards)];
    const setting = [width, em, landscape, dataset.seating].join();
    if (setting === last.setting && height === last.height && cards === last.cards) return;

    const widths = WIDTHS[tv ? "tv" : wide ? "wide" : this.matches(".finished") ? "finished" : "narrow"];
    const ovals = landscape && "oval" in dataset ? widths.filter((card) => card >= LEAST_IN_AN_OVAL) : [];
    const looks = [
      ...ovals.map((card) => ({ card, shape: "oval" })),
      ...widths.map((card) => ({ card, shape: landscape && !tv ? "wide" : "rows" })),
    ];
    const afresh = setting !== last.setting || cards < last.cards;
    const places = find(".places", this);
    const { scrollTop } = places;
    let at = afresh ? 0 : last.at;
    if (height > last.height + REGROW_AFTER_PX) while (at > 0 && this.#shows(looks[at - 1], places)) at--;
    while (!this.#shows(looks[at], places) && at < looks.length - 1) at++;
    places.scrollTop = scrollTop;
    this.#fitted = { setting, height, cards, at };
  }

  /** Takes a look, and says whether everything is then in sight. @param {{card: number, shape: string}} look @param {HTMLElement} places */
  #shows({ card, shape }, places) {
    this.dataset.shape = shape;
    this.dataset.faces = card < PLAIN_BELOW["tv" in this.dataset ? "tv" : "screen"] ? "plain" : "full";
    this.style.setProperty("--fit", String(card));
    const box = shape === "oval" ? this : places;
    // Offsets, unlike a scroll size, leave out cards that are still on their way in.
    const last = /** @type {HTMLElement | null} */ (box.lastElementChild);
    return !last || last.offsetTop + last.offsetHeight <= box.clientHeight + 1;
  }
}
customElements.define("poker-cloth", Cloth);

/** The seats to show. @param {View} view @param {TableContext} context */
export function seatsAt(view, context) {
  return [...view.contracts.keys()].filter((seat) => context.frame.room.seats[seat].status !== "removed");
}

/** Why a seat holds no cards, if it is not in the deal. @param {View} view @param {number} seat */
export function absence({ left, waiting }, seat) {
  return waiting.includes(seat) ? t("Next deal") : left.includes(seat) ? tc("has left the game", "Left") : "";
}

/**
 * @param {View} view @param {TableContext} context
 * @param {{roomy: boolean, tv?: boolean, finished?: boolean, controls?: Controls}} how With room, the viewer has the near side to themselves.
 */
export function cloth(view, context, { roomy, tv = false, finished = false, controls }) {
  const seats = seatsAt(view, context);
  const few = seats.length <= MOST_ROUND_AN_OVAL;
  // A replay goes from hand to hand, and its table must not turn with them.
  const seated = context.readOnly ? -1 : seats.indexOf(view.seat ?? -1);
  const [me, ...others] = [...seats.slice(Math.max(seated, 0)), ...seats.slice(0, Math.max(seated, 0))];
  const near = roomy && (few || (seated >= 0 && !!controls));
  // On a phone the rack says all that my place would, until I have melds.
  const racked = seated >= 0 && !!controls && !!view.hand?.length && !view.down[me] && !view.result;
  const everyone = near || racked ? others : seated < 0 ? seats : [...others, me];
  // Under a finished table is a list of all who were caught with cards, so a small one keeps to the melds.
  const meldsOnly = finished && !near && view.melds.length > 0;
  const listed = meldsOnly ? everyone.filter((seat) => view.down[seat]) : everyone;
  const draw = (/** @type {number} */ seat, side = "") => place(seat, side, view, context, controls);
  return h(
    "poker-cloth.cloth",
    {
      class: { crowd: !few, finished: meldsOnly },
      role: "region",
      "aria-label": t("The table"),
      "data-seating": [view.deal, seats.length, near].join(),
      "data-cards": view.melds.flatMap((meld) => meld.cards).length,
      "data-oval": near && few,
      "data-tv": tv,
    },
    h(
      ".places",
      { role: "group", "aria-label": t("Players"), tabindex: controls || tv ? null : 0 },
      listed.map((seat, at) => draw(seat, near && few ? SIDES[others.length][at] : "")),
    ),
    h(
      ".middle",
      null,
      h("p.last-move", null, (tv || !context.readOnly) && lastMove(view, context)),
      h(".piles", null, pile("stock", view, controls), pile("discard", view, controls)),
      controls?.beside,
    ),
    near && draw(me, "near"),
  );
}

/** @param {number} seat @param {string} side @param {View} view @param {TableContext} context @param {Controls} [controls] */
function place(seat, side, view, context, controls) {
  const melds = view.melds.flatMap((meld, at) =>
    meld.owner === seat ? meldAt(at, meld, view, context, controls) : [],
  );
  const [down, away, took] = [view.down[seat], absence(view, seat), view.taken[seat].at(-1)];
  const moving = seat === view.to_move && view.last_round?.deal !== view.deal;
  const cards = view.hand_sizes[seat];
  const facts = [
    h("span.contract", null, t("Contract {contract}", { contract: view.contracts[seat] })),
    down && h("b.good", null, icon("check"), h("span.word", null, tc("has laid the contract", "Down"))),
    h("span.count", null, plural("{count} card", "{count} cards", cards)),
  ];
  const plate = h(
    controls ? "button.plate" : ".plate",
    { "data-plate": seat, onclick: controls?.openPlayers },
    context.avatar(seat),
    h(
      "span.who",
      null,
      h("b.cut", null, context.name(seat)),
      context.awayMark(seat),
      moving && h("span.unseen", null, t("to move")),
      view.asked.includes(seat) && h("span.asks", null, t("May I?")),
    ),
    h("span.facts", null, away || facts),
    h(
      "span.total",
      { role: "img", "aria-label": plural("{count} point", "{count} points", view.totals[seat]) },
      h("b", null, view.totals[seat]),
      h("small", null, tc("short for points", "pts")),
    ),
    !down &&
      !away &&
      h(
        "span.needs",
        null,
        h("span", null, view.needs[seat]),
        took && seat !== view.seat && h("span.took", null, rich("took {card}", { card: shortName(took) })),
      ),
  );
  return h(
    ".place",
    { key: seat, class: { [side]: !!side, down, moving, mine: moving && seat === view.seat && context.myTurn } },
    plate,
    melds.length > 0 && h(".melds", null, melds),
    side === "near" && controls?.mine,
  );
}

/** @param {number} index @param {Meld} meld @param {View} view @param {TableContext} context @param {Controls} [controls] */
function meldAt(index, meld, view, context, controls) {
  const props = controls?.meld(index);
  const name = meldName(meld, context);
  const label = props?.class.takes ? t("{meld}, which takes the card:", { meld: name }) : t("{meld}:", { meld: name });
  return h(
    props ? "button.meld" : ".meld",
    { key: `${view.deal} ${index}`, "data-meld": index, ...props },
    h("span.unseen", null, label),
    cardRow(meld.cards, meld.faces),
  );
}

/** @param {"stock" | "discard"} from @param {View} view @param {Controls} [controls] */
function pile(from, { stock, discard, buried }, controls) {
  const top = discard ? t("Discard pile, {card}", { card: cardName(discard) }) : t("Discard pile, empty");
  const label = from === "stock" ? plural("Stock, {count} card", "Stock, {count} cards", stock) : top;
  return h(
    `${controls ? "button" : ""}.pile.${from}`,
    { "data-heap": from === "discard" && buried.length > 0, ...controls?.pile(from) },
    h("span.unseen", null, label),
    from === "stock" ? cardBack(stock) : discard ? playingCard(discard) : h("span.playing-card.none"),
  );
}

/** The latest move, after the taking or buying of a discard in the same turn. @param {View} view @param {TableContext} context */
function lastMove(view, context) {
  // Who has asked is on their plates.
  const recent = view.recent.filter(({ type }) => !["asked", "withdrew", "asks_lapsed"].includes(type));
  const last = latestLine(recent);
  if (view.result || view.last_round?.deal === view.deal) return "";
  if (last?.type === "dealt") return t("Twos and jokers are wild.");
  if (last?.type === "moved_for") return context.say(last);
  if (last?.type === "laid" && last.contract !== null) return wentDown(last.seat, context);
  const got = recent.findLast(({ type }) => type === "drew" || type === "bought" || type === "dealt");
  const told = got !== last && (got?.type === "bought" || (got?.type === "drew" && got.source === "discard"));
  return [told && got, last].flatMap((event) => (event ? context.say(event) : [])).join(" ");
}

/** @param {number} seat @param {TableContext} context */
export function wentDown(seat, context) {
  return seat === context.you ? t("You are down!") : t("{name} is down!", { name: context.names[seat] });
}

/** "Deal 2 of 4 · to draw". @param {View} view */
export function stage({ deal, final_deal, drawn, to_move, rules }) {
  const numbered =
    rules.advance === "everyone"
      ? t("Deal {deal} of {deals}", { deal, deals: rules.contracts })
      : t("Deal {deal}", { deal });
  const step = to_move !== null && (drawn ? t("card drawn") : t("to draw"));
  return [final_deal ? t("Last deal") : numbered, step].filter(Boolean).join(" · ");
}
