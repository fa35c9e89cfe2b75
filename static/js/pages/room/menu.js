/** The room's menu. What is used during a game fits a small phone, and the rest is behind More. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { muted } from "../../lib/sound.js";
import { noticesEntry } from "../../shared/notices/switch.js";
import { allReactions } from "../../shared/table-controls/reactions.js";
import { menuList, openDialog, openMenu } from "../../ui/dialogs.js";
import { languageEntry } from "../../ui/language.js";
import { largerEntry } from "../../ui/larger-switch.js";
import { callLink } from "./menus/call.js";
import { openMakeClub } from "./menus/club.js";
import { openHostMenu } from "./menus/host.js";
import { openScoreSheet } from "./score-sheet.js";
import { resignEntry, takeHostEntry } from "./seat-menu.js";
import { openPlayers } from "./seats.js";

/** @import {Entries} from "../../ui/dialogs.js" */
/** @import {RoomPage} from "./page.js" */

/** @param {RoomPage} page */
export function openRoomMenu(page) {
  openDialog({
    title: page.room.title ?? page.game.title,
    action: () => callLink(page, "words"),
    draw: (dialog) => [
      allReactions(page.context, dialog.close),
      h(".room-menu", null, menuList([...ofTheGame(page), ...ofTheRoom(page)], dialog)),
    ],
  });
}

/** @param {RoomPage} page @returns {Entries} */
function ofTheGame(page) {
  const { table } = page;
  return [
    table && { icon: "sheet", label: t("Score sheet"), run: () => openScoreSheet(page) },
    table && !page.cover.isOn && { icon: "list", label: t("What happened"), run: () => page.log.open() },
    ...(page.cover.isOn ? [] : (table?.menu() ?? [])),
    { icon: "book", label: t("How to play"), href: `/r/${page.id}/rules` },
  ];
}

/** @param {RoomPage} page @returns {Entries} */
function ofTheRoom(page) {
  const { room, seated } = page;
  const { host } = page.frame.you;
  const silent = muted.get();
  return [
    room.phase !== "lobby" && { icon: "people", label: t("Players"), run: () => openPlayers(page) },
    host && { icon: "crown", label: t("Host’s controls"), run: () => openHostMenu(page) },
    page.mayTakeHost && { ...takeHostEntry(page), detail: undefined },
    !seated && !host && !page.arranged && { icon: "person", label: t("Take a seat"), run: () => page.watch(false) },
    seated && room.mode === "play" && { ...noticesEntry(), label: t("Turn notices"), detail: undefined },
    largerEntry(),
    {
      icon: silent ? "muted" : "sound",
      label: silent ? t("Sound is off") : t("Sound is on"),
      stay: true,
      run: () => muted.set(!silent),
    },
    languageEntry(),
    { icon: "more", label: t("More"), run: () => openMenu(t("More"), () => more(page)) },
  ];
}

/** @param {RoomPage} page @returns {Entries} */
function forcedMoves(page) {
  const { seats, autoplay } = page.frame.you;
  /** @param {number} seat */
  const entry = (seat) => {
    const { name, player } = page.room.seats[seat];
    const on = !!autoplay?.includes(seat);
    return {
      icon: "play",
      label: seats.length > 1 ? t("Play {name}’s forced moves", { name }) : t("Play my forced moves"),
      detail: t("When there is only one thing to do, the app does it, even with this page closed."),
      on,
      stay: true,
      run: () => page.context.room({ type: "autoplay", seat, player, forced: !on }),
    };
  };
  return autoplay ? seats.map(entry) : [];
}

/** @param {RoomPage} page @returns {Entries} */
function more(page) {
  const { room, id, frame, table, results } = page;
  const belongs = page.seated || frame.you.host;
  return [
    ...forcedMoves(page),
    table?.roundResult() && {
      icon: "flag",
      label: page.inDeals ? t("The last deal’s result") : t("The last round’s result"),
      run: () => results.open(),
    },
    (room.phase !== "lobby" || room.game_no > 1) && {
      icon: "chart",
      label: t("Recap and replay"),
      href: `/r/${id}/replay`,
    },
    room.phase !== "lobby" &&
      belongs &&
      !page.arranged && { icon: "share", label: t("Invite"), run: () => page.invitation.open() },
    { icon: "tv", label: t("Show on a TV"), href: `/r/${id}/tv` },
    { icon: "print", label: t("Print"), href: `/r/${id}/print` },
    frame.you.host &&
      !room.parent &&
      (room.phase === "over" || (room.phase === "lobby" && room.game_no > 1)) && {
        icon: "people",
        label: t("Make this a club"),
        run: () => openMakeClub(page),
      },
    belongs && { icon: "link", label: t("Move me to another phone"), href: "/me" },
    frame.seat !== null && resignEntry(page, frame.seat),
  ];
}
