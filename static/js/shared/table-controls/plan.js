/** A plan is the moves that the server is to make for a seat, one each time that it is the seat's move. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toasts.js";

/** @import {TableContext} from "../table-context.js" */
/** @typedef {Record<string, any>} Move */

/** What is left of the plan of the seat in view. @param {TableContext} context @returns {Move[]} */
export function plannedMoves(context) {
  return context.frame.plan ?? [];
}

/** It takes the place of the plan before. No moves means no plan. @param {TableContext} context @param {Move[]} moves */
export async function sendPlan(context, moves) {
  const { seat, view } = context.frame;
  return seat !== null && context.room({ type: "plan", seat, moves, round: view.round });
}

/** @param {TableContext} context @param {Move[]} moves */
export function planButton(context, moves) {
  if (plannedMoves(context).length) {
    const stop = { key: "plan", onclick: () => sendPlan(context, []) };
    return h("button.btn", stop, icon("stop"), t("Stop playing my plan"));
  }
  if (context.readOnly || !moves.length) return null;
  const onclick = async () => {
    if (await sendPlan(context, moves)) toast(t("The app plays your plan while it fits, even with this page closed."));
  };
  return h("button.btn", { key: "plan", onclick }, icon("play"), t("Play my plan for me"));
}
