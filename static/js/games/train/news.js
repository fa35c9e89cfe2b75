/** What has happened since the viewer's last turn. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { latestLine, movedFor } from "../../shared/moved-for.js";
import { icon } from "../../ui/icons.js";
import { tile } from "./tile.js";

/** @import {VisibleEvent, View} from "types/train-play" */
/** @import TrainTable from "./table.js" */

const MOVES = ["played", "drew", "marked", "passed"];

/** The others' doings, and any turn that was played for the viewer, oldest first. A spectator follows the player to move. @param {View} view */
export function news({ recent, seat, to_move }) {
  const viewer = seat ?? to_move;
  const isOwn = (/** @type {VisibleEvent} */ event) =>
    MOVES.includes(event.type) && "seat" in event && event.seat === viewer && !movedFor(recent, event);
  const end = viewer === to_move ? recent.findLastIndex((event) => !isOwn(event)) + 1 : recent.length;
  const before = recent.slice(0, end);
  return before.slice(before.findLastIndex(isOwn) + 1);
}

/** The line under the trains: the boneyard, the latest move, and the engine where there is no hub. @param {TrainTable} table */
export function newsLine(table) {
  const { view, kind } = table;
  return h(
    ".news",
    null,
    kind === "grid" && h("span.engine", null, h("span.unseen", null, t("Engine")), tile([view.engine, view.engine])),
    h("span.yard", null, h("b", null, view.boneyard), h("small", null, t("Yard"))),
    latestMove(table),
  );
}

/** It opens the moves before it. @param {TrainTable} table */
export function latestMove(table) {
  const { view, context } = table;
  const latest = latestLine(view.recent);
  const more = news(view).filter((event) => event !== latest).length;
  return h(
    "button.latest",
    { onclick: () => table.openDialog((dialogs) => dialogs.openNews(table)), "aria-haspopup": "dialog" },
    h("span.line", null, latest ? context.say(latest) : t("No moves yet.")),
    more > 0 &&
      h("b.more", { role: "img", "aria-label": plural("{count} more move", "{count} more moves", more) }, `+${more}`),
    icon("next", "small"),
  );
}
