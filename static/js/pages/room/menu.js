/** The room's menu, and the host's. */

import { t } from "../../lib/i18n.js";
import { muted } from "../../lib/sound.js";
import { openPersonalLink } from "../../shared/access/links.js";
import { allReactions } from "../../shared/table-controls/reactions.js";
import { menuList, openDialog, openMenu } from "../../ui/dialogs.js";
import { languageEntry } from "../../ui/language.js";
import { choose, confirm } from "../../ui/prompts.js";
import { linkHolder } from "./access.js";
import { openScoreSheet } from "./score-sheet.js";
import { resignEntry, takeHostEntry } from "./seat-menu.js";
import { openPlayers } from "./seats.js";
import { openSettings } from "./settings.js";

/** @import {Entries} from "../../ui/dialogs.js" */
/** @import {RoomPage} from "./page.js" */

/** @param {RoomPage} page */
export function openRoomMenu(page) {
  openDialog({
    title: page.room.title ?? page.game.title,
    draw: (dialog) => [
      allReactions(page.context, dialog.close),
      [ofTheGame, ofTheRoom, elsewhere].map((entries) => menuList(entries(page), dialog)),
    ],
  });
}

/** @param {RoomPage} page @returns {Entries} */
function ofTheGame(page) {
  const { table, results } = page;
  return [
    table && { icon: "sheet", label: t("Score sheet"), run: () => openScoreSheet(page) },
    table && !page.cover.isOn && { icon: "list", label: t("What happened"), run: () => page.log.open() },
    table?.roundResult() && { icon: "flag", label: t("The last round’s result"), run: () => results.open() },
    ...(page.cover.isOn ? [] : (table?.menu() ?? [])),
    { icon: "book", label: t("How to play"), href: `/r/${page.id}/rules` },
  ];
}

/** @param {RoomPage} page @returns {Entries} */
function ofTheRoom(page) {
  const { room, seated } = page;
  const { host, own } = page.frame.you;
  const underWay = room.phase !== "lobby";
  const silent = muted.get();
  return [
    host && {
      icon: "crown",
      label: t("Host’s controls"),
      run: () => openMenu(t("Host’s controls"), () => forTheHost(page)),
    },
    page.mayTakeHost && takeHostEntry(page),
    !seated && !host && !page.arranged && { icon: "person", label: t("Take a seat"), run: () => page.watch(false) },
    underWay && { icon: "people", label: t("Players"), run: () => openPlayers(page) },
    underWay &&
      (seated || host) &&
      !page.arranged && { icon: "share", label: t("Invite"), run: () => page.invitation.open() },
    {
      icon: silent ? "muted" : "sound",
      label: silent ? t("Sound is off") : t("Sound is on"),
      stay: true,
      run: () => muted.set(!silent),
    },
    languageEntry(),
    own !== null &&
      !room.parent && {
        icon: "link",
        label: t("Play on another device"),
        run: () => openPersonalLink(linkHolder(page, own)),
      },
    page.frame.seat !== null && resignEntry(page, page.frame.seat),
  ];
}

/** @param {RoomPage} page @returns {Entries} */
function elsewhere({ room, id }) {
  return [
    room.parent && { icon: "home", label: room.parent.name, href: room.parent.path },
    { icon: "tv", label: t("Show on a TV"), href: `/r/${id}/tv` },
    (room.phase !== "lobby" || room.game_no > 1) && {
      icon: "chart",
      label: t("Recap and replay"),
      href: `/r/${id}/replay`,
    },
    { icon: "print", label: t("Print"), href: `/r/${id}/print` },
  ];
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
    {
      icon: "people",
      label: t("Players"),
      detail: t("Rename, remove, hand over a seat"),
      run: () => openPlayers(page),
    },
    playing && { icon: "flag", label: t("Call the last round"), run: () => callLastRound(page) },
    playing && { icon: "stop", label: t("End the game now"), danger: true, run: () => endGame(page) },
  ];
}

/** @param {RoomPage} page */
async function callLastRound(page) {
  const question = {
    title: t("Call the last round?"),
    text: t("The game ends when this round does."),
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
