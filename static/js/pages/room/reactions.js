import { h } from "../../lib/dom.js";
import { toast } from "../../ui/toasts.js";

/** @import {ReactionFrame} from "types/room" */

/** @type {Record<ReactionFrame["reaction"], [emoji: string, words: string]>} */
const REACTIONS = {
  cheers: ["🍻", "Cheers!"],
  laugh: ["😂", "Ha!"],
  wow: ["😮", "Wow!"],
  ouch: ["😬", "Ouch!"],
  clap: ["👏", "Nice!"],
  hurry: ["⏳", "Hurry!"],
};

/** @param {import("../../lib/connection.js").Connection} connection @param {() => void} [sent] */
export function reactionRow(connection, sent) {
  const buttons = Object.entries(REACTIONS).map(([reaction, [emoji, words]]) => {
    const onclick = () => {
      connection.tell({ type: "react", reaction });
      sent?.();
    };
    return h("button", { onclick }, h("span", { "aria-hidden": true }, emoji), h("small", null, words));
  });
  return h(".reactions.panel", { role: "group", "aria-label": "Say something" }, buttons);
}

/** @param {import("../../shared/table-context.js").TableContext} context @param {ReactionFrame} frame */
export function showReaction(context, { seat, reaction }) {
  const [emoji, words] = REACTIONS[reaction];
  toast(`${emoji} ${context.name(seat)}: ${words}`);
}
