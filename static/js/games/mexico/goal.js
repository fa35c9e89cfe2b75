/** The words on the tray: what the player to move is up against, and what has just happened. */

import { listed, t } from "../../lib/i18n.js";
import { spoken } from "./pieces.js";

/** @import {View, VisibleEvent} from "types/mexico-play" */
/** @import {TableContext} from "../../shared/table-context.js" */

/** @param {View} view @param {TableContext} context @returns {[heading: string, detail: string]} */
export function goal(view, context) {
  const { to_move, phase } = view;
  const [roll, to_beat] = [view.roll, view.to_beat].map((each) => each && spoken(view, each));
  const latest = view.recent.findLast(({ type }) => type !== "began" && type !== "lost");
  const move = told(latest, context);
  const last = view.recent.at(-1);
  const news = last === latest ? move : sentences(whoSteppedIn(latest), told(last, context));
  if (to_move === null) return [t("The game is over"), told(last, context)];
  const [mine, name] = [to_move === context.you, context.names[to_move]];
  if (phase === "opening") return [t("Highest die leads"), view.dice ? news : t("Everyone rolls once.")];
  if (roll && !view.can_stand) {
    return [t("{roll} is free", { roll }), mine ? t("You must roll again.") : t("{name} must roll again.", { name })];
  }
  if (to_beat === null && roll) {
    return mine
      ? [t("You rolled {roll}", { roll }), t("The others get as many rolls as you take.")]
      : [t("{name} rolled {roll}", { name, roll }), t("The others get as many rolls as {name} takes.", { name })];
  }
  if (to_beat === null) {
    if (phase !== "round") return [t("A tie for lowest"), news];
    const justLost = view.recent.at(-2)?.type === "lost";
    return [mine ? t("You lead") : t("{name} leads", { name }), justLost ? t("Last round: {move}", { move }) : news];
  }
  if (!view.lowest.length) return [t("Only a Mexico will do"), move];
  const detail = sentences(move, whoIsLowest(view, latest, context));
  if (view.safe && roll) return [t("{roll} is safe", { roll }), detail];
  return [
    mine ? t("Beat {roll} to be safe", { roll: to_beat }) : t("{name} must beat {roll}", { name, roll: to_beat }),
    detail,
  ];
}

/** @param {string[]} all */
function sentences(...all) {
  return all.filter(Boolean).join(" ");
}

/** @param {VisibleEvent | undefined} event @param {TableContext} context */
function told(event, context) {
  return event ? sentences(whoSteppedIn(event), context.say(event)) : "";
}

/** Why the app made this move, if it was not the player's own. @param {VisibleEvent | undefined} event */
function whoSteppedIn(event) {
  const takenOver = (event?.type === "rolled" || event?.type === "stood") && event.taken_over;
  if (!takenOver) return "";
  return takenOver === "clock" ? t("Time ran out.") : t("The host stepped in.");
}

/** @param {View} view @param {VisibleEvent | undefined} latest @param {TableContext} context */
function whoIsLowest({ lowest, roll }, latest, { you, names }) {
  const others = listed(lowest.filter((seat) => seat !== you).map((seat) => names[seat]));
  if (lowest.length > 1) {
    return lowest.some((seat) => seat === you)
      ? t("You are tied for lowest with {others}.", { others })
      : t("{names} are lowest so far.", { names: others });
  }
  if (!roll && latest && "seat" in latest && latest.seat === lowest[0]) return t("That is the lowest so far.");
  return lowest[0] === you ? t("You are lowest so far.") : t("{name} is lowest so far.", { name: others });
}
