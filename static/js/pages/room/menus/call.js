/** The players' video call, whose link the host pins. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../ui/icons.js";
import { askText } from "../../../ui/prompts.js";

/** @import {RoomPage} from "../page.js" */

/** It opens beside the game, which goes on. @param {RoomPage} page @param {"icon" | "words"} form */
export function callLink({ frame }, form) {
  const href = frame.you.call_link;
  if (!href) return null;
  const props = { href, target: "_blank", rel: "noopener noreferrer", title: new URL(href).hostname };
  return form === "icon"
    ? h("a.icon-btn.call", { ...props, "aria-label": t("Join the call") }, icon("video"))
    : h("a.btn.small.call", props, icon("video"), t("Join the call"));
}

/** @param {RoomPage} page @returns {import("../../../ui/dialogs.js").Entry} */
export function pinCallEntry(page) {
  const pinned = page.frame.you.call_link;
  const run = () =>
    askText({
      title: t("Video call"),
      label: t("The call’s link"),
      value: pinned,
      placeholder: t("Paste it here"),
      help: t("Everyone with a seat gets a button for it. Leave it empty to unpin the call."),
      yes: t("Save"),
      save: (text) =>
        page.context.send({ type: "room", action: { type: "configure", call_link: text.trim() || null } }),
    });
  const label = pinned ? t("Change the video call") : t("Pin a video call");
  return { icon: "video", label, detail: pinned && new URL(pinned).hostname, run };
}
