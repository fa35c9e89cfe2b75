import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { toast } from "../../ui/toasts.js";

/** @import {ReactionFrame} from "types/room" */

/** @type {Record<ReactionFrame["reaction"], [emoji: string, text: string]>} */
const REACTIONS = {
  cheers: ["🍻", t("Cheers!")],
  laugh: ["😂", t("Ha!")],
  wow: ["😮", t("Wow!")],
  ouch: ["😬", t("Ouch!")],
  clap: ["👏", t("Nice!")],
  hurry: ["⏳", t("Hurry!")],
};

/** @param {import("../../lib/connection.js").Connection} connection @param {() => void} [sent] */
export function reactionRow(connection, sent) {
  const buttons = Object.entries(REACTIONS).map(([reaction, [emoji, text]]) => {
    const onclick = () => {
      connection.tell({ type: "react", reaction });
      sent?.();
    };
    return h("button", { onclick }, h("span", { "aria-hidden": true }, emoji), h("small", null, text));
  });
  return h(".reactions.panel", { role: "group", "aria-label": t("Say something") }, buttons);
}

/** @param {import("../../shared/table-context.js").TableContext} context @param {ReactionFrame} frame */
export function showReaction(context, { seat, reaction }) {
  const [emoji, text] = REACTIONS[reaction];
  toast(t("{emoji} {name}: {text}", { emoji, name: context.name(seat), text }));
}
