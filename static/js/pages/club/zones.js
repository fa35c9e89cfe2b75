import { t } from "../../lib/i18n.js";
import { selectField } from "../../ui/forms.js";

/** @param {string} [chosen] By default, this phone's. */
export function zoneField(chosen = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC") {
  const zones = new Set([chosen, ...(Intl.supportedValuesOf?.("timeZone") ?? []), "UTC"]);
  const choices = [...zones].map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }));
  const help = t("A night runs past midnight, until six in the morning.");
  return selectField(t("Time zone"), choices, { name: "time_zone", value: chosen, help });
}

const NIGHT_ENDS_MS = 6 * 3_600_000;

/** The ISO date by a zone's clock. @param {number} at @param {string} timeZone */
export function dateIn(at, timeZone) {
  const figures = /** @type {const} */ ({ year: "numeric", month: "2-digit", day: "2-digit" });
  let format;
  try {
    format = new Intl.DateTimeFormat("en", { ...figures, timeZone });
  } catch {
    // An old browser may not know a new zone.
    format = new Intl.DateTimeFormat("en", figures);
  }
  const { year, month, day } = Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** The date of the evening that a moment belongs to. @param {number} at @param {string} timeZone */
export const nightOf = (at, timeZone) => dateIn(at - NIGHT_ENDS_MS, timeZone);
