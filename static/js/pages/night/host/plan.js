/** The night's plan and house rules: shown to all, and changed by a host. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { changeSetUp } from "../../../shared/set-up.js";
import { openDialog } from "../../../ui/dialogs.js";
import { form, submitButton } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { timeOfDay } from "../clock.js";
import { shape, whoWins } from "../text.js";
import { PlanForm } from "./plan-form.js";

/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page */
export function planPanel(page) {
  const { night } = page;
  const reseat = night.reseat === "mix" ? t("New opponents") : t("Reseated by standing");
  const phrases = [
    shape(night),
    t("Tables of up to {most}", { most: Math.min(night.table_size, night.seat_range[1]) }),
  ];
  if (night.sittings > 1) phrases.push(reseat);
  phrases.push(whoWins(night, page.game.for_money));
  if (night.ends_at) phrases.push(t("Ends at {time}", { time: timeOfDay(Date.parse(night.ends_at) / 1000) }));
  const change = page.isHost && night.phase !== "finished";
  const props = change ? { onclick: () => openPlan(page) } : { href: `/rules/${night.game}` };
  const lines = [...phrases, ...night.summary].map((phrase) => h("li", null, icon("check", "small good"), phrase));
  return h(
    "section.house-rules.panel.padded",
    { "aria-label": t("The plan") },
    h(
      ".head",
      null,
      h("h2", null, t("The plan")),
      h(change ? "button.tag" : "a.tag", props, change ? t("Change") : t("How to play"), icon("next", "small")),
    ),
    h("ul", null, lines),
  );
}

/** @param {NightPage} page */
export function openPlan(page) {
  const { night, game } = page;
  const started = night.sitting > 1 || night.tables.some((table) => table.room);
  const setting = () => ({ game, coinage: page.night, inClub: !!night.club, started });
  const fields = new PlanForm(night, night.counts.playing + night.counts.expected, setting, () => dialog.redraw());
  const dialog = openDialog({
    title: t("The plan"),
    draw: () =>
      form(
        async () => {
          await page.send({ type: "configure", ...(await fields.read()) });
          dialog.close();
        },
        [
          fields.draw(),
          h("button.btn.small", { onclick: openRules }, icon("settings"), t("House rules")),
          started &&
            h(
              "small",
              null,
              t("The end, the prizes and who wins change at once. The rest holds from the next sitting."),
            ),
        ],
        submitButton(t("Save")),
      ),
  });

  function openRules() {
    changeSetUp({
      game,
      mode: "play",
      night: true,
      from: { rules: page.night.rules, currency: page.night.currency },
      anyCurrency: !night.club && !started,
      save: (chosen) => page.send({ type: "configure", ...chosen }),
    });
  }
}
