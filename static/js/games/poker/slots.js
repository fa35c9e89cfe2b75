/** The melds in the making: my contract's slots or, once I am down, further melds. */

import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { isWild, rankOf } from "./card.js";
import { placed } from "./hand.js";
import { kindIcon, kindName } from "./melds.js";

/** @import {SetAside, View} from "types/poker-play" */
/** @import {Hand, Held} from "./hand.js" */
/** @import {MeldChecker} from "./meld-checker.js" */
/** @import PokerTable from "./table.js" */

const MOST_FURTHER_MELDS = 5;
const COLOURS = ["--papel-agua", "--papel-rosa", "--papel-sol", "--papel-lila", "--seat-4"];
/** How many places an empty further meld shows. */
const SHORTEST = 3;

export class Slot {
  /**
   * @param {number} number @param {Hand} hand @param {MeldChecker} checker
   * @param {View["slots"][number] | null} owed What the contract asks for here.
   */
  constructor(number, hand, checker, owed) {
    const reading = hand.readings[number];
    this.number = number;
    this.owed = owed;
    this.held = hand.inSlot(number);
    /** @type {SetAside} */
    this.meld = {
      kind: owed?.kind ?? reading?.kind ?? null,
      cards: this.held.map((each) => each.card),
      low: reading?.low ?? null,
    };
    this.verdict = this.held.length ? checker.verdict(this.meld) : undefined;
    this.places = placed(this.held, this.verdict);
    this.size = owed?.size ?? Math.max(this.places.length, SHORTEST);
    this.colour = `var(${COLOURS[number % COLOURS.length]})`;
  }

  get kind() {
    return this.owed?.kind ?? (this.verdict?.status === "bad" ? null : this.verdict?.kind) ?? null;
  }

  get name() {
    return kindName(this.kind);
  }

  get isGood() {
    return this.verdict?.status === "good";
  }

  /** What it would be with these cards too. @param {Held[]} more @returns {SetAside} */
  with(more) {
    const cards = [...new Set([...this.held, ...more])].map((each) => each.card);
    return { kind: this.owed?.kind ?? null, cards, low: null };
  }

  /** What one of its cards counts as. @param {Held} held */
  faceOf(held) {
    return this.verdict?.faces[this.places.indexOf(held)];
  }
}

/** @param {View} view @param {Hand} hand @param {MeldChecker} checker */
export function slotsOf(view, hand, checker) {
  if (!hand.down) return view.slots.map((owed, number) => new Slot(number, hand, checker, owed));
  const all = Array.from({ length: MOST_FURTHER_MELDS }, (_, number) => new Slot(number, hand, checker, null));
  const vacant = all.find((slot) => !slot.held.length);
  return all.filter((slot) => slot.held.length || slot === vacant);
}

/** The slot that these cards suit best, as far as the server has said. @param {Slot[]} slots @param {Held[]} these @param {MeldChecker} checker */
export function bestSlot(slots, these, checker) {
  /** @param {Slot} slot */
  const merit = (slot) => {
    const meld = slot.with(these);
    const verdict = checker.verdict(meld);
    if (!verdict || verdict.status === "bad") return slot.held.length ? -2 : -1;
    return meld.cards.length / verdict.cards.length + Math.sign(slot.held.length) / 100;
  };
  return slots.reduce((best, slot) => (merit(slot) > merit(best) ? slot : best));
}

/** @param {PokerTable} table */
export function slotRow(table) {
  const target = table.adds.length ? null : table.target;
  return h(
    ".slots",
    { role: "group", "aria-label": table.hand.down ? t("Further melds") : t("My contract") },
    table.slots.map((slot) => slotButton(slot, slot === target, table)),
  );
}

/** @param {Slot} slot @param {boolean} aimedAt @param {PokerTable} table */
function slotButton(slot, aimedAt, table) {
  const { number, held, size, verdict, kind } = slot;
  const status = verdict?.status;
  const count = `${held.length}/${size}`;
  const places = Array.from({ length: Math.max(size, slot.places.length) }, (_, at) => slot.places[at]);
  const label = t("Slot {slot}, {kind}, {held} of {size}.", {
    slot: number + 1,
    kind: slot.name,
    held: held.length,
    size,
  });
  const state = slot.isGood ? tc("of a meld", "Good.") : (verdict?.why ?? "");
  return h(
    "button.slot",
    {
      key: number,
      class: { aimed: aimedAt || table.dropOn === `slot:${number}`, made: slot.isGood, wrong: status === "bad" },
      vars: { "--slot": slot.colour, "--places": places.length },
      "data-drop": `slot:${number}`,
      onclick: () => table.tapSlot(slot),
    },
    h("span.unseen", null, [label, state].join(" ")),
    h(
      "span.slot-head",
      { "aria-hidden": true },
      icon(kind ? kindIcon(kind) : "plus", "small"),
      h("span.grow.cut", null, slot.name),
      slot.isGood || status === "bad"
        ? icon(slot.isGood ? "check" : "warning", "small mark")
        : (slot.owed || held.length > 0) && h("b", null, count),
    ),
    h("span.places", { "aria-hidden": true }, places.map(place)),
  );
}

/** @param {Held | null | undefined} held */
function place(held) {
  if (!held) return h("i.open");
  return isWild(held.card) ? h("i.wild", null, icon("star")) : h("i", null, rankOf(held.card));
}
