/** The buttons under the thumb. Each keeps its place, and the likeliest is lit. */

import { h } from "../../lib/dom.js";
import { rich, t, tc } from "../../lib/i18n.js";
import { openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { shortName } from "./card.js";
import { add, discard, fillSlots, lay } from "./moves.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import PokerTable from "./table.js" */
/** @typedef {{label: Child, run: () => unknown, on: boolean, wide?: boolean}} Choice */

/** @param {PokerTable} table */
export function buttons(table) {
  const { choices, main } = table.arranging ? toArrange(table) : table.step === "draw" ? toDraw(table) : toPlay(table);
  // They go by position, so that the focus stays put as the turn goes on.
  const drawn = [0, 1, 2].map((at) => {
    const choice = /** @type {Choice | null} */ (choices[at]);
    if (!choice) return null;
    const on = choice.on && !table.busy;
    const classes = { main: on && choice === main, wide: !!choice.wide };
    return h("button.btn", { class: classes, disabled: !on, onclick: choice.run }, h("span", null, choice.label));
  });
  const sort = h("button.btn.square", { onclick: () => openSorts(table) }, icon("sort"), tc("verb", "Sort"));
  return h(".actions", null, sort, drawn);
}

/** @param {PokerTable} table */
function toArrange(table) {
  const done = { label: t("Done arranging"), on: true, wide: true, run: () => table.arrange(false) };
  return { choices: [null, null, done], main: done };
}

/** @param {PokerTable} table */
function toDraw(table) {
  const { discard: top } = table.view;
  const [take, draw] = /** @type {const} */ (["discard", "stock"]).map((from) => ({
    label:
      from === "stock"
        ? tc("verb", "Draw")
        : top
          ? rich("Take {card}", { card: shortName(top) })
          : tc("the discard", "Take"),
    on: table.canDraw(from),
    wide: from === "stock",
    run: () => table.move({ type: "draw", from }),
  }));
  const takes = table.hinted?.type === "draw" && table.hinted.from === "discard";
  const keep = toKeep(table);
  return { choices: [keep.on ? { ...keep, wide: false } : null, take, draw], main: takes ? take : draw };
}

/** @param {PokerTable} table */
function toPlay(table) {
  const { slots, hand, adds, hinted } = table;
  const [first] = hand.picked;
  const made = hand.down ? slots.some((slot) => slot.isGood) : slots.every((slot) => slot.isGood);
  const discarding = {
    label: tc("verb", "Discard"),
    on: table.canDiscard(hand.picked),
    run: () => discard(table, first),
  };
  const laying = { label: t("Lay down"), on: made && !!table.step, run: () => lay(table) };
  const adding = { label: t("Add to meld"), on: true, wide: true, run: () => add(table, first, adds) };
  const last = adds.length ? adding : toKeep(table);
  const discards = discarding.on && table.step && (!adds.length || hinted?.type === "discard");
  const main = discards ? discarding : first ? last : laying;
  return { choices: [discarding, laying, last], main };
}

/** @param {PokerTable} table @returns {Choice} */
function toKeep(table) {
  const { hand, target } = table;
  const { picked } = hand;
  const shape = { on: true, wide: true };
  if (!picked.length && table.hasCoach) return { ...shape, label: t("Fill slots"), run: () => fillSlots(table) };
  if (picked.length && !target) return { ...shape, label: t("Put back"), run: () => table.keep(picked, null) };
  const verdict = target && table.checker.verdict(target.with(picked));
  const keepAs = verdict?.kind === "set" ? t("Keep as set") : t("Keep as run");
  const label = verdict && verdict.status !== "bad" ? keepAs : t("Set aside");
  return { ...shape, label, on: !!target, run: () => table.keepInBest(picked) };
}

/** @param {PokerTable} table */
function openSorts(table) {
  /** @param {import("./hand.js").Sort} sort */
  const by = (sort) => () => table.change(() => Object.assign(table.hand, { sort, byHand: false }));
  openMenu(t("Sort my cards"), () => [
    { icon: "set", label: t("By rank"), detail: t("To see sets"), run: by("rank") },
    { icon: "run", label: t("By suit"), detail: t("To see straight flushes"), run: by("suit") },
    {
      icon: "swap",
      label: t("Arrange by hand"),
      detail: t("Tap a card, then its place. You can also drag at any time"),
      run: () => table.arrange(true),
    },
    table.hand.aside.length > 0 && {
      icon: "undo",
      label: t("Empty my slots"),
      run: () => table.keep(table.hand.aside, null),
    },
  ]);
}
