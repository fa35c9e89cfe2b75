/** The night's plan and house rules: shown to all, and changed by a host. */

import { h } from "../../../lib/dom.js";
import { editRules } from "../../../shared/house-rules.js";
import { openDialog } from "../../../ui/dialogs.js";
import { form, submitButton } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { shape } from "../text.js";
import { planFields, readPlan } from "./plan-fields.js";

/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page */
export function planPanel(page) {
  const { night } = page;
  const reseat = night.reseat === "mix" ? "New opponents" : "Reseated by standing";
  const phrases = [shape(night), `Tables of up to ${Math.min(night.table_size, night.seat_range[1])}`];
  if (night.sittings > 1) phrases.push(reseat);
  const change = page.isHost && night.phase !== "finished";
  const props = change ? { onclick: () => openPlan(page) } : { href: `/rules/${night.game}` };
  const lines = [...phrases, ...night.summary].map((phrase) => h("li", null, icon("check", "small good"), phrase));
  return h(
    "section.house-rules.panel.padded",
    { "aria-label": "The plan" },
    h(
      ".head",
      null,
      h("h2", null, "The plan"),
      h(change ? "button.tag" : "a.tag", props, change ? "Change" : "How to play", icon("next", "small")),
    ),
    h("ul", null, lines),
  );
}

/** @param {NightPage} page */
export function openPlan(page) {
  const { night, game } = page;
  const started = night.earlier.length > 0 || night.tables.some((table) => table.room);
  const sheet = openDialog({
    title: "The plan",
    draw: () =>
      form(
        async (values) => {
          await page.send({ type: "configure", ...readPlan(values) });
          sheet.close();
        },
        [
          planFields(night, game),
          h("button.btn.small", { onclick: openRules }, icon("settings"), "House rules"),
          started && h("small", null, "Changes hold from the next sitting."),
        ],
        submitButton("Save"),
      ),
  });

  function openRules() {
    editRules({
      game,
      mode: "play",
      rules: page.night.rules,
      coinage: page.night,
      anyCurrency: !night.club && !started,
      save: (chosen) => page.send({ type: "configure", ...chosen }),
    });
  }
}
