/** The buttons under the thumb. */

import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { planButton } from "../../shared/table-controls/plan.js";
import { quickReactions } from "../../shared/table-controls/reactions.js";
import { takeBackButton } from "../../shared/table-controls/take-back.js";
import { icon } from "../../ui/icons.js";
import { isMexican } from "./trains.js";

/** @import {Action} from "types/train-play" */
/** @import TrainTable from "./table.js" */

/** @param {TrainTable} table */
export function choices(table) {
  const { handLayout, context, arranging } = table;
  if (!table.hasRack) {
    return h(
      ".actions",
      null,
      h("button.btn.grow", { onclick: () => context.openScores() }, icon("sheet"), t("Scores")),
    );
  }
  const toggle = { key: "arrange", onclick: () => table.setArranging(!arranging) };
  if (arranging) {
    const sort = () => table.openDialog((dialogs) => dialogs.openSorting(table));
    return h(
      ".actions",
      null,
      h("button.btn.aid.light", toggle, icon("check"), tc("arranging the hand", "Done")),
      h("button.btn.aid.wood", { onclick: sort }, icon("sort"), tc("verb", "Sort")),
      table.frame.room.coach &&
        h("button.btn.aid.wood", { onclick: () => table.coach() }, icon("link"), t("Best chain")),
      planButton(context, table.planAsMoves()),
    );
  }
  const moves = offers(table);
  return h(
    ".actions",
    { class: { full: moves.length > (table.frame.room.take_backs ? 1 : 2) } },
    handLayout.tiles.length > 0 && h("button.btn.aid.wood.arrange", toggle, icon("sort"), t("Arrange")),
    takeBackButton(context),
    moves.length > 0 ? h(".moves-on-offer", null, moves) : !context.myTurn && quickReactions(context),
  );
}

/** A button for each move with the chosen tile, and for each that needs no tile. @param {TrainTable} table */
function offers(table) {
  const { handLayout, view } = table;
  const other = table.legal.find(({ type }) => type !== "play");
  const wholePlan = !handLayout.selected && view.step === "chain" && table.nextOfPlan();
  // On a wide screen "Play here" is enough, but for the keyboard, to which the trains are far away.
  const offered = table.screen !== "wide" || table.byKeys ? table.plays(handLayout.selected) : [];
  const plays = offered.map((play) => {
    const above = t("Play on {number}", { number: view.trains[play.train].end });
    return button(table, play, above, destination(table, play.train));
  });
  const planned = plural("{count} tile", "{count} tiles", handLayout.plan.length);
  const inYard = plural("{count} in the yard", "{count} in the yard", view.boneyard);
  return [
    ...plays,
    wholePlan && button(table, wholePlan, planned, t("Play my plan"), () => table.playPlan()),
    other?.type === "draw" && button(table, other, inYard, t("Draw a tile")),
    other?.type === "done" && button(table, other, t("Stop here"), t("Done")),
  ].filter(Boolean);
}

/** @param {TrainTable} table @param {number} train */
function destination({ view, context }, train) {
  if (isMexican(view, train)) return tc("short for the Mexican train", "Mexican");
  return train === view.seat ? t("My train") : context.name(train);
}

/** @param {TrainTable} table @param {Action} action @param {string} above @param {string} label @param {() => unknown} [run] */
function button(table, action, above, label, run) {
  const key = action.type === "play" ? action.train : action.type;
  return h(
    "button.btn.stacked.choice",
    {
      key,
      class: { main: action.type !== "done", hinted: table.isHinted(action) },
      onclick: run ?? (() => table.move(action)),
    },
    h("small", null, above),
    h("span.cut", null, label),
  );
}
