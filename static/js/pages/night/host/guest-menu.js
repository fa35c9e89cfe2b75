/** What can be done about one guest: by a host, or by the guest. */

import { t, tc } from "../../../lib/i18n.js";
import { showMoney } from "../../../lib/money.js";
import { openPersonalLink } from "../../../shared/access/links.js";
import { menuList, openDialog, openMenu } from "../../../ui/dialogs.js";
import { askText, confirm } from "../../../ui/prompts.js";
import { toast } from "../../../ui/toasts.js";
import { linkHolder } from "../door.js";
import { absentMembers } from "../people.js";
import { hasResult } from "../text.js";
import { moveButtons, openMove, openSwap } from "./moving.js";
import { openNewWish } from "./wishes.js";

/** @import {GuestView} from "types/night" */
/** @import {Entries} from "../../../ui/dialogs.js" */
/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page @param {string} id */
export function openGuestMenu(page, id) {
  openDialog({
    title: () => page.guest(id)?.name ?? t("Gone"),
    draw(dialog) {
      const guest = page.guest(id);
      const going = page.night.phase !== "finished";
      if (!guest) return null;
      return [
        page.isHost && page.night.phase === "seating" && moveButtons(page, guest, dialog),
        going && menuList(seatEntries(page, guest), dialog),
        menuList(ownEntries(page, guest), dialog),
      ];
    },
  });
}

/** @param {NightPage} page @param {GuestView} guest @returns {Entries} */
function seatEntries(page, guest) {
  const { night, isHost } = page;
  const table = night.tables.find((each) => each.number === guest.table);
  const inGame = !!table?.room && !table.over;
  const movable = isHost && night.phase === "playing" && !page.game.for_money && !(table && hasResult(table));
  const forBots = isHost && inGame && table.mode === "play" && !page.game.for_money;

  /** @param {boolean} bot */
  async function excuse(bot) {
    if (inGame && !(await confirm({ ...excusing(page, guest, table, bot), danger: true }))) return;
    page.act({ type: "excuse", guest: guest.id, bot });
  }

  const own = guest.id === page.me?.id;
  return [
    movable && {
      label: table ? t("Move to another table") : tc("verb", "Seat"),
      icon: "arrow",
      run: () => openMove(page, guest),
    },
    isHost && night.phase === "seating" && { label: t("Swap with…"), icon: "swap", run: () => openSwap(page, guest) },
    isHost &&
      guest.playing && {
        label: t("Seating wish"),
        detail: t("Apart, together, or at one table"),
        icon: "people",
        run: () => openNewWish(page, guest.id),
      },
    forBots && {
      label: t("Lend the seat to a bot"),
      detail: t("Until they are back. The score stays theirs."),
      icon: "bot",
      run: () => page.act({ type: "lend_seat", guest: guest.id }),
    },
    forBots && { label: t("Hand the seat to a bot"), detail: t("For good"), icon: "bot", run: () => excuse(true) },
    guest.playing
      ? {
          label: own ? t("Sit out") : t("Excuse"),
          detail: t("Not seated again"),
          icon: "leave",
          run: () => excuse(false),
        }
      : {
          label: own ? t("Play") : t("Bring back"),
          icon: "play",
          run: () => page.act({ type: "rejoin", guest: guest.id }),
        },
  ];
}

/**
 * What it costs to leave a game under way.
 * @param {NightPage} page @param {GuestView} guest @param {import("types/night").TableInfo} table @param {boolean} bot
 */
function excusing(page, { id, name }, { number, players }, bot) {
  const own = id === page.me?.id;
  const title = own ? t("Leave table {number}?", { number }) : t("Excuse {name}?", { name });
  if (bot) {
    const text = t("A bot takes over {name}’s hand and score, and {name} scores nothing for this sitting.", { name });
    return { title, text, yes: t("Hand it over") };
  }
  const left = players.find((player) => player.guest === id)?.money_left;
  const amount = showMoney(left ?? 0, page.night);
  const sentences = own
    ? [
        left && t("You lose the {amount} that you have left: it goes into the pot.", { amount }),
        t("Table {number} plays on without you, and you are placed behind all who finish there.", { number }),
      ]
    : [
        left && t("{name} loses the {amount} that they have left: it goes into the pot.", { name, amount }),
        t("Table {number} plays on without {name}, who stays in the standings, behind all who finish there.", {
          number,
          name,
        }),
      ];
  return { title, text: sentences.filter(Boolean).join(" "), yes: own ? t("Leave the table") : t("Excuse them") };
}

/** @param {NightPage} page @param {GuestView} guest @returns {Entries} */
function ownEntries(page, guest) {
  const { night, isHost } = page;
  const rename = (/** @type {string} */ name) => page.send({ type: "rename", guest: guest.id, name });

  async function toggleHost() {
    const done = await page.act({ type: "make_host", guest: guest.id, host: !guest.host });
    const { name } = guest;
    if (done) toast(guest.host ? t("{name} is no longer a host.", { name }) : t("{name} is a co-host now.", { name }));
  }

  async function chooseMember() {
    const names = await absentMembers(night);
    const entry = (/** @type {string} */ name) => ({
      label: name,
      run: () => page.act({ type: "rename", guest: guest.id, name }),
    });
    openMenu(t("Which member is {name}?", { name: guest.name }), () =>
      names.length ? names.map(entry) : [{ label: t("None is left") }],
    );
  }

  return [
    {
      label: t("Rename"),
      icon: "edit",
      run: () => askText({ title: t("Rename"), label: t("Name"), value: guest.name, yes: t("Save"), save: rename }),
    },
    isHost &&
      !!night.club &&
      !guest.member && {
        label: t("Mark as a club member"),
        detail: t("For the season table"),
        icon: "people",
        run: chooseMember,
      },
    isHost &&
      guest.member && {
        label: t("Unmark as a club member"),
        detail: t("Leaves them out of the season table"),
        icon: "people",
        run: () => page.act({ type: "mark_member", guest: guest.id, member: false }),
      },
    isHost &&
      !guest.phone && {
        label: t("Personal link"),
        detail: t("If they have a phone after all"),
        icon: "link",
        run: () => openPersonalLink(linkHolder(page, guest)),
      },
    isHost &&
      guest.phone && {
        label: guest.host ? t("Stop being a host") : t("Make co-host"),
        icon: "crown",
        run: toggleHost,
      },
    !guest.host &&
      !guest.played && {
        label: t("Take off the list"),
        icon: "trash",
        danger: true,
        run: () => page.act({ type: "remove", guest: guest.id }),
      },
  ];
}
