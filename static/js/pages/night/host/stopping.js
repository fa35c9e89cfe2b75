/** What a host is asked before the tables are stopped. */

import { listed, plural, t } from "../../../lib/i18n.js";
import { choose, confirm } from "../../../ui/prompts.js";

/** @typedef {import("../page.js").NightPage | import("../grid/page.js").GridPage} HostsPage */

/** @param {HostsPage} page */
export async function callLastRound(page) {
  const text = t("Every table finishes the round that it is playing, and stops.");
  if (await confirm({ title: t("Call the last round?"), text, yes: t("Call it") })) page.act({ type: "last_round" });
}

/** @param {HostsPage} page */
export function endSitting(page) {
  const text = t("Every table stops at once. Rounds that are not finished do not count.");
  return stop(page, "end_sitting", { title: t("End the sitting now?"), text, yes: t("End it"), danger: true });
}

/** @param {HostsPage} page */
export function finishNight(page) {
  const playing = page.night.phase === "playing";
  const text = playing
    ? t("Every table stops at once, and the standings become the podium.")
    : t("The standings become the podium.");
  return stop(page, "finish", { title: t("Finish the night?"), text, yes: t("Show the podium"), danger: playing });
}

/**
 * Only the host knows whether a real table has played rounds that it has not entered.
 * @param {HostsPage} page @param {"end_sitting" | "finish"} type @param {Parameters<typeof confirm>[0]} question
 */
async function stop(page, type, question) {
  const real = page.night.tables.filter((table) => table.mode === "score" && table.room && !table.over);
  if (!real.length) return (await confirm(question)) && page.act({ type });
  const numbers = listed(real.map((table) => String(table.number)));
  const missing = plural(
    "Table {numbers} has not entered every round.",
    "Tables {numbers} have not entered every round.",
    real.length,
    { numbers },
  );
  const unentered = await choose({
    title: question.title,
    text: [question.text, missing].join(" "),
    choices: /** @type {const} */ ([
      { value: "wait", label: t("Enter the rest later"), detail: t("Until then, those scores count for nothing") },
      { value: "leave_out", label: t("Leave the rest out"), detail: t("The rounds that have every score count") },
    ]).map((choice) => ({ ...choice, tone: "danger" })),
  });
  return unentered && page.act({ type, unentered });
}
