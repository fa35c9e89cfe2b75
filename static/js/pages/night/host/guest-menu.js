/** What can be done about one guest: by a host, or by the guest. */

import { openPersonalLink } from "../../../shared/personal-link.js";
import { menuList, openDialog, openMenu } from "../../../ui/dialogs.js";
import { askText, confirm } from "../../../ui/prompts.js";
import { toast } from "../../../ui/toasts.js";
import { absentMembers } from "../guests.js";
import { moveButtons, openMove, openSwap } from "./moving.js";

/** @import {GuestInfo} from "types/night" */
/** @import {Entries} from "../../../ui/dialogs.js" */
/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page @param {string} id */
export function openGuestMenu(page, id) {
  openDialog({
    title: () => page.guest(id)?.name ?? "Gone",
    draw(sheet) {
      const guest = page.guest(id);
      const going = page.night.phase !== "finished";
      if (!guest) return null;
      return [
        page.isHost && page.night.phase === "seating" && moveButtons(page, guest, sheet),
        going && menuList(seatEntries(page, guest), sheet),
        menuList(ownEntries(page, guest), sheet),
      ];
    },
  });
}

/** @param {NightPage} page @param {GuestInfo} guest @returns {Entries} */
function seatEntries(page, guest) {
  const { night, isHost } = page;
  const table = night.tables.find((each) => each.number === guest.table);
  const inGame = !!table?.room && !table.over;
  const movable = isHost && night.phase === "playing" && !table?.over;
  const forBots = isHost && inGame && table.mode === "play" && !page.game.for_money;

  /** @param {boolean} bot */
  async function excuse(bot) {
    const text = bot
      ? `A bot takes over ${guest.name}’s hand and score, and ${guest.name} scores nothing for this sitting.`
      : `Table ${guest.table} plays on without ${guest.name}, who stays in the standings.`;
    const yes = bot ? "Hand it over" : guest.id === page.me?.id ? "Leave the table" : "Excuse them";
    if (inGame && !(await confirm({ title: `Excuse ${guest.name}?`, text, yes, danger: true }))) return;
    page.act({ type: "excuse", guest: guest.id, bot });
  }

  const own = guest.id === page.me?.id;
  return [
    movable && { label: table ? "Move to another table" : "Seat", icon: "arrow", run: () => openMove(page, guest) },
    isHost && night.phase === "seating" && { label: "Swap with…", icon: "swap", run: () => openSwap(page, guest) },
    forBots && {
      label: "Lend the seat to a bot",
      detail: "Until they are back. The score stays theirs.",
      icon: "bot",
      run: () => page.act({ type: "lend_seat", guest: guest.id }),
    },
    forBots && { label: "Hand the seat to a bot", detail: "For good", icon: "bot", run: () => excuse(true) },
    guest.playing
      ? { label: own ? "Sit out" : "Excuse", detail: "Not seated again", icon: "leave", run: () => excuse(false) }
      : { label: own ? "Play" : "Bring back", icon: "play", run: () => page.act({ type: "rejoin", guest: guest.id }) },
  ];
}

/** @param {NightPage} page @param {GuestInfo} guest @returns {Entries} */
function ownEntries(page, guest) {
  const { night, isHost } = page;
  const own = guest.id === page.me?.id;
  const rename = (/** @type {string} */ name) => page.send({ type: "rename", guest: guest.id, name });
  const started = [...night.earlier.flat(), ...night.tables.filter((table) => table.room)];
  const hasPlayed = started.some((table) => table.players.some((player) => player.guest === guest.id));

  async function toggleHost() {
    const done = await page.act({ type: "make_host", guest: guest.id, host: !guest.host });
    if (done) toast(`${guest.name} is ${guest.host ? "no longer a host" : "a co-host now"}.`);
  }

  async function chooseMember() {
    const names = await absentMembers(page);
    const entry = (/** @type {string} */ name) => ({
      label: name,
      run: () => page.act({ type: "rename", guest: guest.id, name }),
    });
    openMenu(`Which member is ${guest.name}?`, () => (names.length ? names.map(entry) : [{ label: "None is left" }]));
  }

  return [
    {
      label: "Rename",
      icon: "edit",
      run: () => askText({ title: "Rename", label: "Name", value: guest.name, yes: "Save", save: rename }),
    },
    isHost &&
      !!night.club &&
      !guest.member && { label: "Is a club member", detail: "For the season table", icon: "people", run: chooseMember },
    (own || (isHost && !guest.phone)) && {
      label: "Personal link",
      detail: own ? "To carry on from another phone" : "If they have a phone after all",
      icon: "link",
      run: () => openPersonalLink(page.api, { guest: guest.id }, guest.name, own),
    },
    isHost &&
      guest.phone && {
        label: guest.host ? "Stop being a host" : "Make co-host",
        icon: "crown",
        run: toggleHost,
      },
    !guest.host &&
      !hasPlayed && {
        label: "Take off the list",
        icon: "trash",
        danger: true,
        run: () => page.act({ type: "remove", guest: guest.id }),
      },
  ];
}
