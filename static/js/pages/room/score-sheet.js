/** The room's score sheet. */

import { get, reason } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { scoreSheet } from "../../shared/score-sheet.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";

/** @import {RoomPage} from "./page.js" */

/** @param {RoomPage} page */
export function openScoreSheet(page) {
  /** @type {import("../../lib/dom.js").Child} */
  let content = h("p", null, t("Fetching the sheet…"));
  let fetchedAt = -1;
  let fetching = false;

  async function refresh() {
    fetching = true;
    fetchedAt = page.frame.seq;
    content = await get(`/api/rooms/${page.id}/sheet`).then(
      (scores) => scoreSheet({ ...scores, money: scores.currency && page.room }),
      (error) => h("p.fault", { role: "alert" }, reason(error)),
    );
    fetching = false;
    dialog.redraw();
  }

  const dialog = openDialog({
    title: t("Score sheet"),
    forEveryone: true,
    wide: page.room.seats.length > 4,
    draw() {
      const own = page.table?.ownSheet();
      if (own) return scoreSheet(own);
      if (!fetching && fetchedAt !== page.frame.seq) refresh();
      const file = { href: `/api/rooms/${page.id}/scores.xlsx`, download: true };
      return [content, h("a.btn.small", file, icon("download"), t("Download for a spreadsheet"))];
    },
  });
}
