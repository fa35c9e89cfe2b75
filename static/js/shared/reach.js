/** Warnings about a link that will not work everywhere, or not for long. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @typedef {import("types/api").Address["reach"]} Reach */

/** @param {Reach | undefined} reach */
export function linkWarning(reach) {
  return warning(reach, {
    this_machine: t("This link works only on the computer that runs Cantina."),
    this_network: t("This link works on this Wi-Fi only."),
    temporary: t("This link works only until the server stops."),
  });
}

/** For whoever is about to start one. @param {Reach | undefined} reach */
export function clubWarning(reach) {
  return warning(reach, {
    this_machine: t("The club will open only on the computer that runs Cantina."),
    this_network: t("The club will open on this Wi-Fi only. Members cannot look at it from home."),
    temporary: t(
      "This address works only until the server stops. The club is kept, but its members will need new links.",
    ),
  });
}

/** @param {Reach | undefined} reach @param {Partial<Record<Reach, string>>} sentences */
function warning(reach, sentences) {
  const sentence = reach && sentences[reach];
  return sentence ? h("small.reach", { role: "note" }, sentence) : null;
}
