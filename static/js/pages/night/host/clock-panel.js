/** The countdown on the night's page. A host also sees what the clock will do, and can add minutes. */

import { h } from "../../../lib/dom.js";
import { plural, t } from "../../../lib/i18n.js";
import { icon } from "../../../ui/icons.js";
import { choose } from "../../../ui/prompts.js";
import { outlook, timeOfDay, whatFollows } from "../clock.js";

/** @import {NightPage} from "../page.js" */

const MINUTES = [2, 5, 10, 15];

/** @param {import("../clock.js").Reading} reading */
export function clockFace({ label, digits, instead }) {
  return [label && h("small", null, label), digits ? h("b.digits", null, digits) : h("b", null, instead)];
}

/** @param {NightPage} page */
export function clockPanel(page) {
  const { night, isHost } = page;
  const { clock } = night;
  if (!clock) return null;
  const pace = isHost && outlook(night);
  const calls =
    isHost && clock.last_round_at && t("The last round is called at {time}", { time: timeOfDay(clock.last_round_at) });
  const finish =
    pace &&
    (pace.late
      ? t("At this pace every round would take until {time}, so some will be cut to end at {end}.", {
          time: pace.time,
          end: pace.end,
        })
      : t("At this pace you finish at {time}.", { time: pace.time }));
  return h(
    "section.panel.padded.night-clock",
    { "aria-label": t("The clock") },
    page.countdown.draw(),
    h(
      ".grow",
      null,
      h("p", null, whatFollows(night)),
      calls && h("small", null, calls),
      pace && h("small", { class: { bad: pace.late } }, finish),
    ),
    isHost &&
      clock.counts_to === "sitting_end" &&
      h("button.btn.small", { onclick: () => addMinutes(page) }, icon("plus"), t("Add minutes")),
  );
}

/** @param {NightPage} page */
async function addMinutes(page) {
  const { clock, last_round } = page.night;
  const sentences = [
    clock?.then === "podium" ? t("The night then ends that much later.") : t("The later sittings get that much less."),
    last_round && t("The last round has been called, and stays the last."),
  ];
  const minutes = await choose({
    title: t("Add minutes to this sitting"),
    text: sentences.filter(Boolean).join(" "),
    choices: MINUTES.map((value) => ({ value, label: plural("{count} minute", "{count} minutes", value) })),
  });
  if (minutes) page.act({ type: "add_minutes", minutes });
}
