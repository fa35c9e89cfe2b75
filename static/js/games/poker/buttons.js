/** The buttons under the thumb, of which the likeliest is lit. */

import { h } from "../../lib/dom.js";
import { rich, t, tc } from "../../lib/i18n.js";
import { quickReactions } from "../../shared/table-controls/reactions.js";
import { takeBackButton } from "../../shared/table-controls/take-back.js";
import { openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { shortName } from "./card.js";
import { arrange, keep, keepInBest } from "./handling.js";
import { add, discard, fillSlots } from "./moves.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import PokerTable from "./table.js" */
/** @typedef {{label: Child, run: () => unknown, off?: boolean}} Choice */
/** @typedef {{choices: (Choice | false)[], main?: Choice}} Buttons The last is the main one, unless another is named. */

const WIDE_BUTTONS_FROM = 1150;

/** @param {PokerTable} table */
export function buttons(table) {
  const { choices, main } = table.arranging ? toArrange(table) : table.step === "draw" ? toDraw(table) : toPlay(table);
  // They go by position, so that the focus stays put as the turn goes on.
  const drawn = choices.map((choice, at) => {
    if (!choice) return null;
    const off = choice.off || !!table.sent;
    const lit = !off && choice === (main ?? choices[1]);
    const props = { class: { main: lit, second: at === 0 }, disabled: off, onclick: choice.run };
    return h("button.btn.choice", props, h("span", null, choice.label));
  });
  const square = table.room.width < WIDE_BUTTONS_FROM * table.room.scale;
  return h(
    ".actions",
    null,
    h("button.btn.arrange", { class: { square }, onclick: () => openTools(table) }, icon("sort"), t("Arrange")),
    takeBackButton(table.context, { square }),
    drawn,
    !choices[1] && quickReactions(table.context),
  );
}

/** @param {PokerTable} table @returns {Buttons} */
function toArrange(table) {
  return { choices: [false, { label: t("Done arranging"), run: () => arrange(table, false) }] };
}

/** @param {PokerTable} table @returns {Buttons} */
function toDraw(table) {
  const { discard: top } = table.view;
  const from = (/** @type {"stock" | "discard"} */ from) => ({
    off: !table.canDraw(from),
    run: () => table.move({ type: "draw", from }),
  });
  const take = !!top && { label: rich("Take {card}", { card: shortName(top) }), ...from("discard") };
  const draw = { label: tc("verb", "Draw"), ...from("stock") };
  const takes = table.hinted?.type === "draw" && table.hinted.from === "discard";
  return { choices: [take, draw], main: (takes && take) || draw };
}

/** @param {PokerTable} table @returns {Buttons} */
function toPlay(table) {
  const { hand, adds, hinted, step } = table;
  const { picked } = hand;
  const [first] = picked;
  const laying = !!step && table.layable && { label: t("Lay down"), run: () => table.layDown() };
  const discarding = table.canDiscard(picked) && {
    label: adds.length || !step ? tc("verb", "Discard") : rich("Discard the {card}", { card: shortName(first.card) }),
    run: () => discard(table, first),
  };
  if (adds.length) {
    const adding = { label: t("Add to meld"), run: () => add(table, first, adds) };
    return { choices: [discarding, adding], main: (hinted?.type === "discard" && discarding) || adding };
  }
  if (step && discarding) return { choices: [laying || (first.slot !== null && toKeep(table)), discarding] };
  if (laying) return { choices: [picked.length > 1 && toKeep(table), laying] };
  if (first) return { choices: [discarding, toKeep(table)] };
  return { choices: [false, !!step && { label: tc("verb", "Discard"), off: true, run: () => {} }] };
}

/** @param {PokerTable} table @returns {Choice} */
function toKeep(table) {
  const { hand, target } = table;
  const { picked } = hand;
  if (!target) return { label: t("Put back"), run: () => keep(table, picked, null) };
  const verdict = table.checker.verdict(target.with(picked));
  const keepAs = verdict?.kind === "set" ? t("Keep as set") : t("Keep as run");
  return { label: verdict && verdict.status !== "bad" ? keepAs : t("Set aside"), run: () => keepInBest(table, picked) };
}

/** @param {PokerTable} table */
function openTools(table) {
  /** @param {import("./hand.js").Sort} sort */
  const by = (sort) => () => table.change(() => Object.assign(table.hand, { sort, byHand: false }));
  openMenu(t("Arrange my cards"), () => [
    { icon: "set", label: t("By rank"), detail: t("To see sets"), run: by("rank") },
    { icon: "run", label: t("By suit"), detail: t("To see straight flushes"), run: by("suit") },
    {
      icon: "swap",
      label: t("By hand"),
      detail: t("Tap a card, then its place. You can also drag at any time"),
      run: () => arrange(table, true),
    },
    table.hasCoach && {
      icon: "hint",
      label: t("Fill my slots"),
      detail: t("And say which cards would help"),
      run: () => fillSlots(table),
    },
    table.hand.aside.length > 0 && {
      icon: "undo",
      label: t("Empty my slots"),
      run: () => keep(table, table.hand.aside, null),
    },
  ]);
}
