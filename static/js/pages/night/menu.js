import { t } from "../../lib/i18n.js";
import { noticesEntry } from "../../shared/notices/switch.js";
import { menuList, openDialog, openMenu } from "../../ui/dialogs.js";
import { languageEntry } from "../../ui/language.js";
import { largerEntry } from "../../ui/larger-switch.js";
import { openKnock } from "./door.js";
import { openAddGuests } from "./guests.js";
import { openGuestMenu } from "./host/guest-menu.js";
import { openPrinting, openWifi } from "./host/hall.js";
import { openPlan } from "./host/plan.js";
import { openTv } from "./host/setting-up.js";
import { endSitting, finishNight } from "./host/stopping.js";
import { openWishes } from "./host/wishes.js";

/** @import {Entries} from "../../ui/dialogs.js" */
/** @import {NightPage} from "./page.js" */

/** @param {NightPage} page */
export function openNightMenu(page) {
  openDialog({
    title: t("Menu"),
    draw: (dialog) => [page.isHost && menuList(hosting(page), dialog), menuList(anyones(page), dialog)],
  });
}

/** @param {NightPage} page @returns {Entries} */
function hosting(page) {
  const { phase, paused } = page.night;
  if (phase === "finished")
    return [{ label: t("Reopen the night"), icon: "undo", run: () => page.act({ type: "reopen" }) }];
  return [
    { label: t("Add guests"), icon: "plus", run: () => openAddGuests(page) },
    { label: t("Change the plan"), icon: "settings", run: () => openPlan(page) },
    phase === "playing" && { label: t("End the sitting now"), icon: "stop", run: () => endSitting(page) },
    phase !== "check_in" &&
      !paused && {
        label: t("Pause the night"),
        detail: t("For a break, or until another evening"),
        icon: "pause",
        run: () => page.act({ type: "pause" }),
      },
    { label: t("Finish the night"), icon: "trophy", run: () => finishNight(page) },
  ];
}

/** @param {NightPage} page @returns {Entries} */
function anyones(page) {
  const { me, isHost } = page;
  return [
    { label: t("Invite"), detail: t("The QR code and link"), icon: "share", run: () => page.invitation.open() },
    isHost ? printing(page) : own(page),
    !!me && !isHost && noticesEntry(),
    largerEntry(),
    languageEntry(),
    { label: t("More"), icon: "more", run: () => openMenu(t("More"), () => more(page)) },
  ];
}

/** @param {NightPage} page @returns {Entries} */
function more(page) {
  const { me, night, isHost } = page;
  const { locked } = night;
  const running = isHost && night.phase !== "finished";
  const ranked = night.standings.length > 0;
  return [
    running && { label: t("Seating wishes"), icon: "people", run: () => openWishes(page) },
    running && { label: t("The Wi-Fi"), icon: "globe", run: () => openWifi(page) },
    running && {
      label: locked ? t("Open check-in") : t("Close check-in"),
      icon: locked ? "unlock" : "lock",
      run: () => page.act({ type: "lock", locked: !locked }),
    },
    !isHost && { label: t("Show on a TV"), icon: "tv", run: () => openTv(page) },
    isHost ? own(page) : printing(page),
    isHost && noticesEntry(),
    !!me && { label: t("Move me to another phone"), icon: "link", href: "/me" },
    ranked && { label: t("Results as a spreadsheet"), icon: "download", href: `${page.api}/results.xlsx` },
    { label: t("How to play"), icon: "book", href: `/rules/${night.game}` },
  ];
}

/** @param {NightPage} page */
function printing(page) {
  return { label: t("Print"), icon: "print", run: () => openPrinting(page) };
}

/** @param {NightPage} page */
function own(page) {
  const { me } = page;
  if (!me) return { label: t("I’m on the list already"), icon: "person", run: () => openKnock(page) };
  return {
    label: me.name,
    detail: t("Rename yourself, or sit out"),
    icon: "person",
    run: () => openGuestMenu(page, me.id),
  };
}
