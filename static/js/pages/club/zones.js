import { t } from "../../lib/i18n.js";
import { selectField } from "../../ui/forms.js";

/** @param {string} [chosen] By default, this phone's. */
export function zoneField(chosen = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC") {
  const zones = new Set([chosen, ...(Intl.supportedValuesOf?.("timeZone") ?? []), "UTC"]);
  const choices = [...zones].map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }));
  const help = t("A night runs past midnight, until six in the morning.");
  return selectField(t("Time zone"), choices, { name: "time_zone", value: chosen, help });
}
