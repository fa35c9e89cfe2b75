/** Shows a phone's outbox: what is still to go, and what the room did not take. */

import { h } from "../lib/dom.js";
import { openDialog } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { Outbox } from "./outbox.js";

/** @import {TableContext} from "../shared/table-context.js" */

/** A page has one room, and its entries outlive a game. @type {Outbox | null} */
let outbox = null;
/** @type {import("../ui/dialogs.js").Dialog | null} */
let sheet = null;
let told = "";

/** Call it with each frame and change of connection. @param {TableContext} context */
export function tendOutbox(context) {
  outbox ??= new Outbox(context.roomId, context);
  outbox.tend(context);
  const { refused } = outbox;
  // A new phase closes every sheet, so what has not been dismissed is shown again.
  const news = [context.frame.room.phase, ...refused.map(({ id }) => id)].join();
  if (refused.length && news !== told) openOutbox(outbox);
  told = news;
  return outbox;
}

/** @param {Outbox} box @param {string | null} [room] Given away from the room's page, for a link to it. */
export function openOutbox(box, room) {
  sheet?.close();
  sheet = openDialog({
    title: () => (box.refused.length ? "Not recorded" : "Waiting to be sent"),
    draw({ close }) {
      const { refused, waiting } = box;
      const dismiss = () => {
        close();
        box.discard(refused.map(({ id }) => id));
      };
      const lines = (refused.length ? refused : waiting).map(({ id, label, refusal }) =>
        h("li.padded", { key: id }, h("b", null, label), refusal && h("p.bad", null, refusal)),
      );
      const explanation = refused.length
        ? "This did not go on the score sheet. If you had it right, correct that round."
        : "Your entries are kept on this phone, and go through in order when the table can be reached.";
      return [
        h("p", null, lines.length ? explanation : "Everything has been saved."),
        lines.length > 0 && h("ul.panel.list", null, lines),
        room && h("a.btn.small", { href: `/r/${room}` }, "Open the table"),
        h(".form-end", null, h("button.btn.main", { onclick: dismiss }, refused.length ? "Dismiss" : "Close")),
      ];
    },
  });
}

/** "1 not recorded", "3 unsent", or nothing. @param {Outbox} box */
export function outboxTrouble({ refused, waiting }) {
  if (refused.length) return `${refused.length} not recorded`;
  return waiting.length ? `${waiting.length} unsent` : "";
}

/** @param {Outbox} box @param {TableContext} context */
export function outboxPill(box, { online, frame }) {
  const trouble = outboxTrouble(box);
  const flowing = online && !frame.room.paused && !box.refused.length;
  if (trouble && !flowing) {
    const pill = h(
      "span.pill.warn",
      { role: "status" },
      icon(box.refused.length ? "warning" : "clock", "small"),
      trouble,
    );
    return h("button.outbox", { "aria-label": trouble, onclick: () => openOutbox(box) }, pill);
  }
  if (!online) return h("span.pill.warn", { role: "status" }, "No signal");
  return h("span.pill", null, icon(trouble ? "clock" : "check", "small"), trouble ? "Saving" : "Saved");
}
