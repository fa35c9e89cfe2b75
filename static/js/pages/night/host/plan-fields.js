/** The fields of a night's plan, for making one and for changing it. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { field, selectField } from "../../../ui/forms.js";
import { MODES } from "../text.js";

/** @import {NightView} from "types/night" */
/** @typedef {Pick<NightView, "title" | "rounds" | "sittings" | "table_size" | "mode" | "reseat">} Plan */

const RESEATS = [
  { value: "mix", label: t("New opponents") },
  { value: "standing", label: t("By standing") },
];

/** @param {Plan} plan @param {import("types/api").GameInfo} game */
export function planFields(plan, game) {
  /** @param {string} label @param {"rounds" | "sittings" | "table_size"} name @param {number} min */
  const number = (label, name, min) =>
    field(label, { name, value: plan[name], type: "number", inputmode: "numeric", min, required: true });
  const modes = game.modes.map((value) => ({ value, label: MODES[value] }));
  return [
    field(t("Name of the night"), {
      name: "title",
      value: plan.title,
      placeholder: t("{game} night", { game: game.title }),
    }),
    h(
      ".field-row",
      null,
      number(t("Sittings"), "sittings", 1),
      number(t("Rounds each"), "rounds", 1),
      number(t("Most at a table"), "table_size", 2),
    ),
    h(
      ".field-row",
      null,
      selectField(t("Played"), modes, { name: "mode", value: plan.mode }),
      selectField(t("Reseat"), RESEATS, { name: "reseat", value: plan.reseat }),
    ),
    h(
      "small",
      null,
      t("A sitting is one game at every table, and then people move. You can set each table to on screen or real."),
    ),
  ];
}

/** @param {Record<string, any>} values */
export function readPlan({ title, rounds, sittings, table_size, mode, reseat }) {
  const numbers = { rounds: Number(rounds), sittings: Number(sittings), table_size: Number(table_size) };
  return { title: title.trim() || undefined, mode, reseat, ...numbers };
}
