/** Shows a phone's outbox: what is still to go, and what the room did not take. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { outboxOf } from "./outbox.js";
import { openOverlap } from "./overlap.js";

/** @import {TableContext} from "../../shared/table-context.js" */
/** @import {Entry} from "../rules/scoring.js" */
/** @import {Outbox, Queued} from "./outbox.js" */
/**
 * @typedef {object} Ways
 * @property {string | null} [room] Given away from the room's page, for a link to it.
 * @property {(action: Entry) => (() => void) | null} [editor] At the table: what opens the place where it is entered.
 */

export const ERASED_IN_A_WEEK = t(
  "Send them within a week: Safari erases unsent entries after 7 days without a visit.",
);

/** @type {import("../../ui/dialogs.js").Dialog | null} */
let dialog = null;
let told = "";

/** Call it with each frame and change of connection. @param {TableContext} context @param {Ways} [ways] */
export function tendOutbox(context, ways) {
  const outbox = outboxOf(context.roomId, context);
  outbox.tend(context);
  const { refused, waiting } = outbox;
  const asks = !waiting[0]?.sent && !!outbox.overlap;
  // A new phase closes every dialog, so what has not been dealt with is shown again.
  const news = [context.frame.room.phase, asks, ...refused.map(({ id }) => id)].join();
  const isNews = news !== told;
  told = news;
  if (isNews && (asks || refused.length)) openOutbox(outbox, ways);
  return outbox;
}

/** @param {Outbox} outbox @param {Ways} [ways] */
export function openOutbox(outbox, { room, editor } = {}) {
  dialog?.close();
  if (outbox.overlap) {
    dialog = openOverlap(outbox);
    return;
  }
  dialog = openDialog({
    title: () => (outbox.refused.length ? t("Not recorded") : t("Waiting to be sent")),
    draw({ close }) {
      const { refused, waiting } = outbox;
      /** @param {Queued[]} some @param {() => void} [then] */
      const dismiss = (some, then) => {
        if (some.length === refused.length || then) close();
        outbox.discard(some.map(({ id }) => id));
        then?.();
      };
      /** @param {Queued[]} some */
      const insist = (some) => {
        if (some.length === refused.length) close();
        outbox.insist(some);
      };
      const mayInsist = !!outbox.frame?.view && room !== null;
      const lines = (refused.length ? refused : waiting).map((queued) => {
        const { id, label, refusal, action } = queued;
        const edit = editor?.(action);
        const mending = h(
          ".row",
          null,
          mayInsist && h("button.btn.small", { onclick: () => insist([queued]) }, t("Send again")),
          edit && h("button.btn.small", { onclick: () => dismiss([queued], edit) }, t("Change it")),
        );
        return h("li.padded.column", { key: id }, h("b", null, label), refusal && [h("p.bad", null, refusal), mending]);
      });
      const explanation = refused.length
        ? t("This did not go on the score sheet. If you had it right, send it again.")
        : t("Your entries are kept on this phone, and go through in order when the table can be reached.");
      return [
        h("p", null, lines.length ? explanation : t("Everything has been saved.")),
        waiting.length > 0 && h("small", null, ERASED_IN_A_WEEK),
        lines.length > 0 && h("ul.panel.list", null, lines),
        mayInsist && refused.length > 1 && h("button.btn", { onclick: () => insist(refused) }, t("Send all again")),
        room && h("a.btn.small", { href: `/r/${room}` }, t("Open the table")),
        h(
          ".form-end",
          null,
          h("button.btn.main", { onclick: () => dismiss(refused) }, refused.length ? t("Dismiss") : t("Close")),
        ),
      ];
    },
  });
}

/** "1 not recorded", "3 unsent", or nothing. @param {Outbox} outbox */
export function outboxTrouble({ refused, waiting, overlap }) {
  if (overlap) return t("Compare rounds");
  if (refused.length) return plural("{count} not recorded", "{count} not recorded", refused.length);
  return waiting.length ? plural("{count} unsent", "{count} unsent", waiting.length) : "";
}

/** No signal is nobody's fault, so only what needs an answer stands out. @param {Outbox} outbox @param {TableContext} context @param {Ways} ways */
export function outboxPill(outbox, { online, frame }, ways) {
  const trouble = outboxTrouble(outbox);
  const asks = outbox.refused.length > 0 || !!outbox.overlap;
  if (trouble && (asks || !online || frame.room.paused)) {
    const symbol = icon(asks ? "warning" : "clock", "small");
    const pill = h("span.pill", { role: "status", class: { turn: asks } }, symbol, trouble);
    return h("button.outbox", { "aria-label": trouble, onclick: () => openOutbox(outbox, ways) }, pill);
  }
  if (!online) return h("span.pill", { role: "status" }, t("No signal"));
  return h("span.pill", null, icon(trouble ? "clock" : "check", "small"), trouble ? t("Saving") : t("Saved"));
}
