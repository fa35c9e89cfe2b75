/** The dice tray: the pot, the dice, what is needed, and where a roll ranks. */

import { h } from "../../lib/dom.js";
import { plural, rich, t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { goal } from "./goal.js";
import { die, spoken } from "./pieces.js";
import { resultDetail, resultTitle } from "./result.js";

/** @import {RoundResult, View} from "types/mexico-play" */
/** @import MexicoTable from "./table.js" */

const FACES = [1, 2, 3, 4, 5, 6];
const STAGES = { opening: t("One die each"), round: "", rolloff: t("Roll-off"), subround: t("Tie-break") };

/** @param {MexicoTable} table */
export function tray(table) {
  const { view, context, unreadResult } = table;
  const typing = view.real_dice && context.myTurn;
  const [heading, detail] = goal(view, context);
  return h(
    "section.tray",
    { "aria-label": t("Dice tray") },
    h(
      ".tray-top",
      null,
      rollsLeft(view),
      view.loss > view.increment &&
        h("span.pill.raised", null, t("Loser pays {amount}", { amount: context.money(view.loss, { bare: true }) })),
      h(
        context.readOnly ? "span.pill.pot" : "button.pill.pot",
        { title: t("Score sheet"), onclick: () => context.openScores() },
        icon("coins"),
        rich("Pot {amount}", { amount: h("b", null, context.money(view.pot, { bare: true })) }),
      ),
    ),
    dice(table, typing),
    h(".goal", null, h("h2", null, table.rolling ? t("Rolling…") : heading), h("p", null, detail)),
    unreadResult ? resultCard(table, unreadResult) : !typing && view.phase !== "opening" && ladder(view),
    typing && facePicker(table),
  );
}

/** @param {View} view */
function rollsLeft({ phase, rolls_used, rolls_allowed, result }) {
  if (result) return h("span.pill", null, t("Game over"));
  if (phase === "opening" || phase === "rolloff") return h("span.pill", null, STAGES[phase]);
  const dots = Array.from({ length: rolls_allowed }, (_, roll) => h("i.dot", { class: { on: roll < rolls_used } }));
  const unrolled =
    rolls_allowed === 1 ? t("One roll") : plural("Up to {count} roll", "Up to {count} rolls", rolls_allowed);
  const count = rolls_used
    ? t("Roll {used} of {allowed}", { used: rolls_used, allowed: rolls_allowed })
    : STAGES[phase] || unrolled;
  return h("span.pill", null, count, h("span.dots", null, dots));
}

/** @param {MexicoTable} table @param {boolean} typing */
function dice({ view, faces, context, rolling, sent }, typing) {
  const count = view.phase === "opening" ? 1 : 2;
  if (rolling) {
    // They tumble with no face, which only the server can give them.
    const kept = sent?.type === "roll" && sent.keep ? (view.dice ?? []).lastIndexOf(view.keepable ?? 0) : -1;
    const pieces = Array.from({ length: count }, (_, at) =>
      at === kept ? die(view.keepable ?? 0, { class: "held" }) : die(0, { class: "tumbling", "aria-hidden": true }),
    );
    return h(".dice", null, pieces);
  }
  const entering = typing && (faces.length > 0 || view.roll === null);
  const shown = entering ? faces : (view.dice ?? []);
  const held = entering ? -1 : shown.lastIndexOf(view.held ?? 0);
  const length = entering || !view.dice ? count : shown.length;
  const pieces = Array.from({ length }, (_, at) =>
    die(shown[at] ?? 0, { class: { held: at === held, blank: !shown[at] }, "aria-hidden": !shown[at] }),
  );
  // Until a player has rolled, the dice on the tray are the last player's.
  return h(
    ".dice",
    {
      class: {
        mexico: !entering && isMexico(shown),
        past: !entering && view.roll === null && view.phase !== "opening" && !view.result && context.myTurn,
      },
    },
    pieces,
  );
}

/** @param {number[]} dice */
export function isMexico([high, low]) {
  return high === 2 && low === 1;
}

/** The rolls from worst to best, cut down to the ends and those near the two that matter. @param {View} view */
function ladder(view) {
  const { ladder, roll, to_beat, lowest } = view;
  const marked = [roll, to_beat].flatMap((each) => (each ? [ladder.indexOf(each)] : []));
  const firstDouble = ladder.findIndex((each) => each % 11 === 0);
  const always = [0, firstDouble, ladder.length - 2, ladder.length - 1, ...marked];
  const distance = (/** @type {number} */ at) =>
    always.includes(at) ? 0 : Math.min(...(marked.length ? marked : [0]).map((mark) => Math.abs(mark - at)));
  const shown = new Set([...ladder.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, 9));
  const rungs = ladder.map((each, at) => {
    if (!shown.has(at)) return shown.has(at - 1) && h("span", null, "…");
    return h(
      "span",
      { class: { mine: each === roll, low: each === to_beat && lowest.length > 0 } },
      spoken(view, each),
    );
  });
  return h(
    ".ladder",
    {
      role: "img",
      "aria-label": t("From worst to best: {rolls}", { rolls: ladder.map((each) => spoken(view, each)).join(", ") }),
    },
    rungs,
  );
}

/** @param {MexicoTable} table @param {RoundResult} result */
function resultCard(table, result) {
  const { context } = table;
  const dismiss = { "aria-label": t("Dismiss the result"), onclick: () => table.putResultAway() };
  return h(
    ".result-card.paper",
    { key: result.round },
    h("p.grow", null, h("b", null, resultTitle(result, context)), h("small", null, resultDetail(result, context))),
    !context.readOnly && h("button.icon-btn", dismiss, icon("close")),
  );
}

/** @param {MexicoTable} table */
function facePicker(table) {
  const most = table.view.phase === "opening" ? 1 : 2;
  /** A tap too many starts again, which mends a slip. @param {number} face */
  const pick = (face) => {
    table.faces = table.faces.length < most ? [...table.faces, face] : [face];
    table.redraw();
  };
  const buttons = FACES.map((face) => h("button", { onclick: () => pick(face) }, die(face)));
  return h(".faces", { role: "group", "aria-label": t("Tap what you rolled") }, buttons);
}
