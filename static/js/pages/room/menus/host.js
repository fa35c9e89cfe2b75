/** The host's controls. */

import { t } from "../../../lib/i18n.js";
import { openMenu } from "../../../ui/dialogs.js";
import { choose, confirm } from "../../../ui/prompts.js";
import { openSettings } from "../settings.js";
import { pinCallEntry } from "./call.js";

/** @import {Entries} from "../../../ui/dialogs.js" */
/** @import {RoomPage} from "../page.js" */

/** @param {RoomPage} page */
export function openHostMenu(page) {
  openMenu(t("Host’s controls"), () => forTheHost(page));
}

/** @param {RoomPage} page @returns {Entries} */
function forTheHost(page) {
  const { room, context } = page;
  const playing = room.phase === "playing";
  return [
    playing &&
      (room.paused
        ? { icon: "play", label: t("Resume"), run: () => context.room({ type: "resume" }) }
        : {
            icon: "pause",
            label: t("Pause"),
            detail: t("For as long as you like"),
            run: () => context.room({ type: "pause" }),
          }),
    !page.arranged && {
      icon: "settings",
      label: t("Table settings"),
      detail: t("Its name, the clock, the coach"),
      run: () => openSettings(page),
    },
    !page.arranged && {
      icon: room.locked ? "unlock" : "lock",
      label: room.locked ? t("Unlock the room") : t("Lock the room"),
      detail: room.locked ? t("Nobody new can take a seat now") : t("Stops anyone new from taking a seat"),
      run: () => context.room({ type: "lock", locked: !room.locked }),
    },
    room.mode === "play" && {
      icon: "undo",
      label: t("Let moves be taken back"),
      detail: t("Until another player acts"),
      on: room.take_backs,
      stay: true,
      run: () => context.room({ type: "configure", take_backs: !room.take_backs }),
    },
    room.mode === "play" && pinCallEntry(page),
    playing && {
      icon: "flag",
      label: page.inDeals ? t("Call the last deal") : t("Call the last round"),
      run: () => callLastRound(page),
    },
    playing && { icon: "stop", label: t("End the game now"), danger: true, run: () => endGame(page) },
  ];
}

/** @param {RoomPage} page */
async function callLastRound(page) {
  const question = {
    title: page.inDeals ? t("Call the last deal?") : t("Call the last round?"),
    text: page.inDeals ? t("The game ends when this deal does.") : t("The game ends when this round does."),
    yes: t("Call it"),
  };
  if (await confirm(question)) page.context.room({ type: "last_round" });
}

/** @param {RoomPage} page */
async function endGame(page) {
  if (await page.table?.askBeforeEnding()) return;
  /** @type {{value: "refund" | "share", label: string, detail?: string, tone?: string}[]} */
  const choices = page.game.for_money
    ? [
        { value: "refund", label: t("Hand the pot back"), detail: t("Each gets what they paid in") },
        { value: "share", label: t("Share the pot"), detail: t("In proportion to the money that each has left") },
      ]
    : [{ value: "refund", label: t("End the game"), detail: t("The scores stand as they are"), tone: "danger" }];
  const text =
    page.room.mode === "score"
      ? t("You can take this back until the rematch. To carry on another day, pause it instead.")
      : t("This cannot be undone. To carry on another day, pause it instead.");
  const pot = await choose({ title: t("End the game now?"), text, choices });
  if (pot) page.context.room({ type: "end", pot });
}
