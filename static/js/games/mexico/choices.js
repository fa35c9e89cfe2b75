/** The buttons under the thumb, one for each legal move. */

import { h } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";

/** @import {Action} from "types/mexico-play" */
/** @import MexicoTable from "./table.js" */

/** @param {MexicoTable} table */
export function choices(table) {
  const { frame, context, view } = table;
  const legal = context.myTurn ? frame.legal : [];
  if (!legal.length) {
    const words = frame.room.paused ? "Paused" : context.say(`Waiting for {seat:${view.to_move}}`);
    // It has the roll button's key, so that the focus is still on it when the turn comes round.
    return h(".actions", null, h("button.btn.choice", { key: "roll", disabled: true }, h("span.cut", null, words)));
  }
  const order = ["stand", "keep", "roll"];
  const sorted = [...legal].sort((a, b) => order.indexOf(kindOf(a)) - order.indexOf(kindOf(b)));
  return h(
    ".actions",
    { class: { three: legal.length > 2 } },
    sorted.map((action) => choice(table, action)),
  );
}

/** @param {Action} action */
function kindOf(action) {
  return action.type === "roll" && action.keep ? "keep" : action.type;
}

/** @param {MexicoTable} table @param {Action} action */
function choice(table, action) {
  const { view, faces, hinted, context } = table;
  const kind = kindOf(action);
  const needed = kind === "keep" || view.phase === "opening" ? 1 : 2;
  const typed = view.real_dice && action.type === "roll";
  const ready = !typed || faces.length === needed;
  const main = kind === (view.safe && view.can_stand && !faces.length ? "stand" : "roll");
  const chance = view.odds?.[kind];
  const who = context.you === null && !view.roll ? `${context.names[view.to_move ?? 0]}: ` : "";
  return h(
    "button.btn.stacked.choice",
    {
      key: kind,
      class: { main, hinted: hinted && kindOf(hinted) === kind, settling: table.busy && ready },
      disabled: table.busy || !ready,
      onclick: () => table.move(typed ? { ...action, dice: faces } : action),
    },
    h("span.row", null, kind === "roll" && !typed && icon("roll"), h("span", null, who, label(table, kind, ready))),
    chance != null && h("small", null, h("b", null, percent(chance, !!view.odds?.exact)), " chance you pay"),
  );
}

/** @param {MexicoTable} table @param {ReturnType<typeof kindOf>} kind @param {boolean} ready */
function label({ view, faces }, kind, ready) {
  const opening = view.phase === "opening";
  if (kind === "stand") return `Stand on ${view.roll}`;
  if (kind === "keep") return `Keep the ${view.keepable}`;
  if (!view.real_dice) return view.roll ? "Roll again" : opening ? "Roll for the lead" : "Roll";
  if (ready) return `Enter ${faces.join(" and ")}`;
  return opening ? "Tap your die" : view.roll ? "Tap new roll" : "Tap both dice";
}

/** Never 0% or 100% for what is not certain. @param {number} chance @param {boolean} exact */
function percent(chance, exact) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "<1%";
  if (rounded === 100 && chance < 1 - 1e-9) return ">99%";
  return `${exact || rounded % 100 === 0 ? "" : "about "}${rounded}%`;
}
