/** The next night in words, for the club's page and the home page. */

import { LOCALE, plural, t } from "../../../lib/i18n.js";

/** @import {NextNightInfo} from "types/club" */

/** The next night, unless it is over. @param {{next_night: NextNightInfo | null}} club */
export function upcoming({ next_night: night }) {
  return night && Date.now() / 1000 < night.over_at ? night : null;
}

/** By the club's clock. @param {NextNightInfo} night @param {Intl.DateTimeFormatOptions} [date] */
export function when({ local }, date = { day: "numeric", month: "short" }) {
  const minute = local.endsWith(":00") ? undefined : "2-digit";
  return new Date(`${local}Z`).toLocaleString(LOCALE, {
    weekday: "long",
    ...date,
    hour: "numeric",
    minute,
    timeZone: "UTC",
  });
}

/** @param {NextNightInfo} night */
export function howMany({ coming }) {
  return coming.length ? plural("{count} is in", "{count} are in", coming.length) : t("Nobody is in yet");
}
