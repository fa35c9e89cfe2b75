import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";

/** @import {TableContext} from "../table-context.js" */

/**
 * It keeps its place, and is disabled while the seat in view has nothing to take back.
 * @param {TableContext} context @param {{square?: boolean}} [shape]
 */
export function takeBackButton(context, { square = false } = {}) {
  const { room, seat, take_back } = context.frame;
  if (context.readOnly || !room.take_backs || seat === null || room.phase !== "playing") return null;
  const props = { key: "take-back", class: { square }, disabled: take_back !== seat, onclick: () => takeBack(context) };
  return h("button.btn.take-back", props, icon("undo"), h("span", null, t("Take it back")));
}

/** @param {TableContext} context */
export function takeBack(context) {
  return context.room({ type: "take_back", turn: context.frame.turn });
}
