/** The buttons under the thumb, one for each legal move. */

import { h } from "../../lib/dom.js";
import { listed, number, rich, t, tc } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";

/** @import {Action} from "types/mexico-play" */
/** @import MexicoTable from "./table.js" */

/** @param {MexicoTable} table */
export function choices(table) {
  const { frame, context, view } = table;
  const legal = context.myTurn ? frame.legal : [];
  if (!legal.length) {
    const text = frame.room.paused ? t("Paused") : t("Waiting for {name}", { name: context.names[view.to_move ?? 0] });
    // It has the roll button's key, so that the focus is still on it when the turn comes round.
    return h(".actions", null, h("button.btn.choice", { key: "roll", disabled: true }, h("span.cut", null, text)));
  }
  const order = ["stand", "keep", "roll"];
  const sorted = [...legal].sort((a, b) => order.indexOf(kindOf(a)) - order.indexOf(kindOf(b)));
  return h(
    ".actions",
    { class: { three: legal.length > 2 } },
    sorted.map((action) => choice(table, action)),
  );
}

/** @param {Action} action */
function kindOf(action) {
  return action.type === "roll" && action.keep ? "keep" : action.type;
}

/** @param {MexicoTable} table @param {Action} action */
function choice(table, action) {
  const { view, faces, hinted, context } = table;
  const kind = kindOf(action);
  const needed = kind === "keep" || view.phase === "opening" ? 1 : 2;
  const typed = view.real_dice && action.type === "roll";
  const ready = !typed || faces.length === needed;
  // Real dice that have been tapped in are rolled already.
  const main = faces.length ? typed && ready : kind === view.best_move;
  const chance = view.odds?.[kind];
  const move = label(table, kind, ready);
  const text =
    context.you === null && !view.roll ? t("{name}: {move}", { name: context.names[view.to_move ?? 0], move }) : move;
  return h(
    "button.btn.stacked.choice",
    {
      key: kind,
      class: { main, hinted: hinted && kindOf(hinted) === kind, settling: table.busy && ready },
      disabled: table.busy || !ready,
      onclick: () => table.move(typed ? { ...action, dice: faces } : action),
    },
    h("span.row", null, kind === "roll" && !typed && icon("roll"), h("span", null, text)),
    chance != null &&
      h(
        "small",
        null,
        rich("{percent} chance you pay", { percent: h("b", null, percent(chance, !!view.odds?.exact)) }),
      ),
  );
}

/** @param {MexicoTable} table @param {ReturnType<typeof kindOf>} kind @param {boolean} ready */
function label({ view, faces }, kind, ready) {
  const opening = view.phase === "opening";
  if (kind === "stand") return t("Stand on {roll}", { roll: view.roll ?? 0 });
  if (kind === "keep") return t("Keep the {face}", { face: view.keepable ?? 0 });
  if (!view.real_dice) return view.roll ? t("Roll again") : opening ? t("Roll for the lead") : tc("verb", "Roll");
  if (ready) return t("Enter {faces}", { faces: listed(faces.map(String)) });
  return opening ? t("Tap your die") : view.roll ? t("Tap new roll") : t("Tap both dice");
}

/** Never 0% or 100% for what is not certain. @param {number} chance @param {boolean} exact */
function percent(chance, exact) {
  const written = (/** @type {number} */ whole) => number(whole / 100, { style: "percent" });
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return `<${written(1)}`;
  if (rounded === 100 && chance < 1 - 1e-9) return `>${written(99)}`;
  return exact || rounded % 100 === 0 ? written(rounded) : t("about {percent}", { percent: written(rounded) });
}
