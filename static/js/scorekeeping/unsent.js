/** Shows a phone's outbox: what is still to go, and what the room did not take. */

import { h } from "../lib/dom.js";
import { plural, t } from "../lib/i18n.js";
import { openDialog } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { Outbox } from "./outbox.js";

/** @import {TableContext} from "../shared/table-context.js" */

export const ERASED_IN_A_WEEK = t(
  "Send them within a week: Safari erases unsent entries after 7 days without a visit.",
);

/** A page has one room, and its entries outlive a game. @type {Outbox | null} */
let pagesOutbox = null;
/** @type {import("../ui/dialogs.js").Dialog | null} */
let dialog = null;
let told = "";

/** Call it with each frame and change of connection. @param {TableContext} context */
export function tendOutbox(context) {
  pagesOutbox ??= new Outbox(context.roomId, context);
  pagesOutbox.tend(context);
  const { refused } = pagesOutbox;
  // A new phase closes every dialog, so what has not been dismissed is shown again.
  const news = [context.frame.room.phase, ...refused.map(({ id }) => id)].join();
  if (refused.length && news !== told) openOutbox(pagesOutbox);
  told = news;
  return pagesOutbox;
}

/** @param {Outbox} outbox @param {string | null} [room] Given away from the room's page, for a link to it. */
export function openOutbox(outbox, room) {
  dialog?.close();
  dialog = openDialog({
    title: () => (outbox.refused.length ? t("Not recorded") : t("Waiting to be sent")),
    draw({ close }) {
      const { refused, waiting } = outbox;
      const dismiss = () => {
        close();
        outbox.discard(refused.map(({ id }) => id));
      };
      const lines = (refused.length ? refused : waiting).map(({ id, label, refusal }) =>
        h("li.padded", { key: id }, h("b", null, label), refusal && h("p.bad", null, refusal)),
      );
      const explanation = refused.length
        ? t("This did not go on the score sheet. If you had it right, correct that round.")
        : t("Your entries are kept on this phone, and go through in order when the table can be reached.");
      return [
        h("p", null, lines.length ? explanation : t("Everything has been saved.")),
        waiting.length > 0 && h("p.bad", null, ERASED_IN_A_WEEK),
        lines.length > 0 && h("ul.panel.list", null, lines),
        room && h("a.btn.small", { href: `/r/${room}` }, t("Open the table")),
        h(".form-end", null, h("button.btn.main", { onclick: dismiss }, refused.length ? t("Dismiss") : t("Close"))),
      ];
    },
  });
}

/** "1 not recorded", "3 unsent", or nothing. @param {Outbox} outbox */
export function outboxTrouble({ refused, waiting }) {
  if (refused.length) return plural("{count} not recorded", "{count} not recorded", refused.length);
  return waiting.length ? plural("{count} unsent", "{count} unsent", waiting.length) : "";
}

/** @param {Outbox} outbox @param {TableContext} context */
export function outboxPill(outbox, { online, frame }) {
  const trouble = outboxTrouble(outbox);
  const flowing = online && !frame.room.paused && !outbox.refused.length;
  if (trouble && !flowing) {
    const pill = h(
      "span.pill.warn",
      { role: "status" },
      icon(outbox.refused.length ? "warning" : "clock", "small"),
      trouble,
    );
    return h("button.outbox", { "aria-label": trouble, onclick: () => openOutbox(outbox) }, pill);
  }
  if (!online) return h("span.pill.warn", { role: "status" }, t("No signal"));
  return h("span.pill", null, icon(trouble ? "clock" : "check", "small"), trouble ? t("Saving") : t("Saved"));
}
