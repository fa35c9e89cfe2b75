/** The buttons under the thumb. */

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/text.js";
import { openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { isMexican } from "./trains.js";

/** @import {Action} from "types/train-play" */
/** @import TrainTable from "./table.js" */

/** @param {TrainTable} table */
export function choices(table) {
  const { frame, handLayout, view } = table;
  const plays = table.plays(handLayout.selected);
  const other = frame.legal.find(({ type }) => type !== "play");
  const wholePlan = !handLayout.selected && view.step === "chain" && table.nextOfPlan();
  const buttons = [
    plays.map((play) => button(table, play, `Play on ${view.trains[play.train].end}`, destination(table, play.train))),
    wholePlan &&
      button(table, wholePlan, counted(handLayout.plan.length, "tile"), "Play my plan", () => table.playPlan()),
    other?.type === "draw" && button(table, other, `${view.boneyard} in the yard`, "Draw"),
    other?.type === "done" && button(table, other, "Stop here", "Done"),
  ];
  const offering = plays.length > 0 || !!wholePlan;
  const words = offering ? "" : table.why || (other ? "" : waiting(table));
  const coached = frame.room.coach && !handLayout.selected && handLayout.tiles.length > 0;
  /** @param {string} picture @param {string} word @param {() => unknown} onclick @param {string} [name] */
  const square = (picture, word, onclick, name) =>
    h("button.btn.square", { onclick, disabled: table.settling, "aria-label": name }, icon(picture), word);
  return h(
    ".actions",
    null,
    handLayout.tiles.length > 0 && square("sort", "Sort", () => openSorting(table)),
    coached && square("link", "Chain", () => table.coach(), "Best chain"),
    !handLayout.selected && !wholePlan && square("sheet", "Scores", () => table.context.openScores()),
    h("p.why", { role: "status", class: { unseen: !words } }, words),
    (offering || other) && h(".moves-on-offer", { class: { beside: !!words } }, buttons),
  );
}

/** @param {TrainTable} table @param {number} train */
function destination({ view, context }, train) {
  if (isMexican(view, train)) return "Mexican";
  return train === view.seat ? "My train" : context.name(train);
}

/** @param {TrainTable} table @param {Action} action @param {string} above @param {string} label */
function button(table, action, above, label, run = () => table.move(action)) {
  const key = action.type === "play" ? action.train : action.type;
  const hinted = table.isHinted(action);
  return h(
    "button.btn.stacked.choice",
    { key, class: { main: action.type !== "done", hinted }, disabled: table.busy, onclick: run },
    h("small", null, above),
    h("span.cut", null, label),
  );
}

/** @param {TrainTable} table */
function waiting({ view, context, frame }) {
  if (frame.room.paused) return "The game is paused.";
  if (context.myTurn) return "Tap or drag a marked tile.";
  return view.to_move === null ? "" : context.say(`Waiting for {seat:${view.to_move}}…`);
}

/** @param {TrainTable} table */
function openSorting(table) {
  /** @param {"number" | "weight" | "doubles"} order */
  const by = (order) => () => table.arrange((handLayout) => handLayout.sort(order));
  openMenu("Sort the loose tiles", () => [
    { label: "By number", detail: "The highest ends together", icon: "sort", run: by("number") },
    { label: "By points", detail: "The heaviest first", icon: "down", run: by("weight") },
    { label: "Doubles first", icon: "set", run: by("doubles") },
    table.handLayout.plan.length > 0 && {
      label: "Break up the plan",
      icon: "undo",
      run: () => table.arrange((handLayout) => handLayout.layOut([])),
    },
  ]);
}
