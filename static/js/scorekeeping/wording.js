/**
 * Every message that names a round, once for games that say "round" and once for those that say "deal". Other
 * languages bend a sentence around that word, so it cannot be a parameter.
 */

import { t } from "../lib/i18n.js";

/**
 * @typedef {Record<"previous" | "next" | "missed", string>
 *   & Record<"label" | "lastLabel" | "score" | "backTo" | "unfinished" | "finish" | "leaveOut", (round: number) => string>
 *   & {entry: (round: number, name: string, points: number | null) => string}} Wording
 */

/** @type {Wording} */
export const ROUNDS = {
  previous: t("Previous round"),
  next: t("Next round"),
  missed: t("Missed this round"),
  label: (round) => t("Round {round}", { round }),
  lastLabel: (round) => t("Round {round}, the last", { round }),
  score: (round) => t("Score round {round}", { round }),
  backTo: (round) => t("Back to round {round}", { round }),
  entry: (round, name, points) =>
    points === null
      ? t("{name} missed round {round}", { name, round })
      : t("{points} for {name} in round {round}", { points, name, round }),
  unfinished: (round) => t("Round {round} is not finished", { round }),
  finish: (round) => t("Finish round {round}", { round }),
  leaveOut: (round) => t("Leave round {round} out", { round }),
};

/** @type {Wording} */
export const DEALS = {
  previous: t("Previous deal"),
  next: t("Next deal"),
  missed: t("Missed this deal"),
  label: (deal) => t("Deal {deal}", { deal }),
  lastLabel: (deal) => t("Deal {deal}, the last", { deal }),
  score: (deal) => t("Score deal {deal}", { deal }),
  backTo: (deal) => t("Back to deal {deal}", { deal }),
  entry: (deal, name, points) =>
    points === null
      ? t("{name} missed deal {deal}", { name, deal })
      : t("{points} for {name} in deal {deal}", { points, name, deal }),
  unfinished: (deal) => t("Deal {deal} is not finished", { deal }),
  finish: (deal) => t("Finish deal {deal}", { deal }),
  leaveOut: (deal) => t("Leave deal {deal} out", { deal }),
};
