/** The buttons under the thumb. */

import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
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
    plays.map((play) =>
      button(
        table,
        play,
        t("Play on {number}", { number: view.trains[play.train].end }),
        destination(table, play.train),
      ),
    ),
    wholePlan &&
      button(table, wholePlan, plural("{count} tile", "{count} tiles", handLayout.plan.length), t("Play my plan"), () =>
        table.playPlan(),
      ),
    other?.type === "draw" &&
      button(table, other, plural("{count} in the yard", "{count} in the yard", view.boneyard), tc("verb", "Draw")),
    other?.type === "done" && button(table, other, t("Stop here"), t("Done")),
  ];
  const offering = plays.length > 0 || !!wholePlan;
  const status = offering ? "" : table.why || (other ? "" : waiting(table));
  const coached = frame.room.coach && !handLayout.selected && handLayout.tiles.length > 0;
  /** @param {string} picture @param {string} label @param {() => unknown} onclick @param {string} [name] */
  const square = (picture, label, onclick, name) =>
    h("button.btn.square", { onclick, "aria-label": name }, icon(picture), label);
  return h(
    ".actions",
    null,
    handLayout.tiles.length > 0 && square("sort", tc("verb", "Sort"), () => openSorting(table)),
    coached && square("link", t("Chain"), () => table.coach(), t("Best chain")),
    !handLayout.selected && !wholePlan && square("sheet", t("Scores"), () => table.context.openScores()),
    h("p.why", { role: "status", class: { unseen: !status } }, status),
    (offering || other) && h(".moves-on-offer", { class: { beside: !!status } }, buttons),
  );
}

/** @param {TrainTable} table @param {number} train */
function destination({ view, context }, train) {
  if (isMexican(view, train)) return tc("short for the Mexican train", "Mexican");
  return train === view.seat ? t("My train") : context.name(train);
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
  if (frame.room.paused) return t("The game is paused.");
  if (context.myTurn) return t("Tap or drag a marked tile.");
  return view.to_move === null ? "" : t("Waiting for {name}…", { name: context.names[view.to_move] });
}

/** @param {TrainTable} table */
function openSorting(table) {
  /** @param {"number" | "weight" | "doubles"} order */
  const by = (order) => () => table.arrange((handLayout) => handLayout.sort(order));
  openMenu(t("Sort the loose tiles"), () => [
    { label: t("By number"), detail: t("The highest ends together"), icon: "sort", run: by("number") },
    { label: t("By points"), detail: t("The heaviest first"), icon: "down", run: by("weight") },
    { label: t("Doubles first"), icon: "set", run: by("doubles") },
    table.handLayout.plan.length > 0 && {
      label: t("Break up the plan"),
      icon: "undo",
      run: () => table.arrange((handLayout) => handLayout.layOut([])),
    },
  ]);
}
