/** What can be done about a player for whom the game waits: nudge them, play their turn, or replace them. */

import { t } from "../../../lib/i18n.js";
import { openMemberPicker } from "../../../shared/member-picker.js";
import { nudge } from "../../../shared/notices/nudge.js";
import { closeDialogs, openMenu } from "../../../ui/dialogs.js";
import { askText, choose } from "../../../ui/prompts.js";
import { awayFor, BOT_LEVELS, seatedNames, takesBots } from "../seats.js";

/** @import {Entries, Entry} from "../../../ui/dialogs.js" */
/** @import {RoomPage} from "../page.js" */

/** Those that apply to this seat and this device. @param {RoomPage} page @param {number} seat @returns {Entry[]} */
export function waysOn(page, seat) {
  const { frame, room, context } = page;
  const { name, bot, player } = room.seats[seat];
  const awaited = frame.waiting_for.includes(seat) && !bot && !room.paused && !frame.you.seats.includes(seat);
  const replace = () =>
    openMenu(t("Replace {name}", { name }), () => (page.room.seats[seat]?.player === player ? heirs(page, seat) : []));
  /** @type {Entries} */
  const entries = [
    awaited &&
      (page.seated || frame.you.host) && {
        icon: "bell",
        label: t("Nudge"),
        detail: t("Tells them that it is their turn"),
        run: () => nudge(page.id, seat, name),
      },
    awaited &&
      frame.you.host &&
      awayFor(room.seats[seat]) !== null && {
        icon: "play",
        label: t("Play this turn"),
        detail: t("The app makes a sensible move for them"),
        run: () => context.room({ type: "play_for", turn: frame.turn }),
      },
    heirs(page, seat).some(Boolean) && {
      icon: "swap",
      label: t("Replace"),
      detail: t("For now, or for good"),
      run: replace,
    },
  ];
  return entries.filter((entry) => !!entry);
}

/** Who may have the seat in its player's place. @param {RoomPage} page @param {number} seat @returns {Entries} */
function heirs(page, seat) {
  const { frame, room, game } = page;
  const { name, bot, level, status } = room.seats[seat];
  if (!frame.you.host || room.phase !== "playing" || status === "waiting") return [];
  // A stake is its player’s own, so a seat with money in the game cannot change hands.
  const transferable = frame.you.own !== seat && !game.for_money;
  return [
    takesBots(page) &&
      awayFor(room.seats[seat]) !== null &&
      !(status || level) && {
        icon: "bot",
        label: t("Lend the seat to a bot"),
        detail: t("Until they are back"),
        run: () => toBot(page, seat, "lend_seat", t("A bot plays until {name} is back.", { name })),
      },
    transferable && { icon: "swap", label: t("Give the seat to someone else"), run: () => give(page, seat) },
    transferable &&
      !bot &&
      takesBots(page) && {
        icon: "bot",
        label: t("Give the seat to a bot"),
        run: () => toBot(page, seat, "give_seat", t("It takes {name}’s place for good.", { name })),
      },
  ];
}

/** @param {RoomPage} page @param {number} seat @param {"lend_seat" | "give_seat"} type @param {string} text */
async function toBot(page, seat, type, text) {
  const { player } = page.room.seats[seat];
  const choices = BOT_LEVELS.map(({ level, use, detail }) => ({ value: level, label: use, detail }));
  const level = await choose({ title: t("Which bot?"), text, choices });
  if (level && (await page.context.room({ type, seat, player, level }))) closeDialogs();
}

/** @param {RoomPage} page @param {number} seat */
function give(page, seat) {
  const { player, name } = page.room.seats[seat];
  const title = t("Give {name}’s seat away", { name });
  const save = (/** @type {string} */ heir) =>
    page.context.send({ type: "room", action: { type: "give_seat", seat, player, name: heir } }).then(closeDialogs);
  const { parent } = page.room;
  if (parent?.kind === "club") {
    const help = t("They carry on from here, on your phone, until they tap Resume on the club’s page.");
    openMemberPicker({ clubPath: parent.path, title, help, seated: () => seatedNames(page), pick: save });
    return;
  }
  const help = t(
    "They carry on from here, on your phone. To use their own, they open the room’s link and ask for the seat.",
  );
  askText({ title, label: t("The new player’s name"), help, yes: t("Give the seat"), save });
}
