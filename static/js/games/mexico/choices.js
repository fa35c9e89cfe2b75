/** The rack under the thumb: a button for each legal move, and the tips of a first game. */

import { h } from "../../lib/dom.js";
import { listed, number, rich, t, tc } from "../../lib/i18n.js";
import { quickReactions } from "../../shared/table-controls/reactions.js";
import { takeBack } from "../../shared/table-controls/take-back.js";
import { icon } from "../../ui/icons.js";
import { spoken } from "./pieces.js";

/** @import {Action} from "types/mexico-play" */
/** @import MexicoTable from "./table.js" */

const LATEST_MOVES = 2;

/** @param {MexicoTable} table */
export function rack(table) {
  const { view, context, frame } = table;
  const name = context.names[view.to_move ?? 0];
  const title = frame.room.paused
    ? t("Paused")
    : context.myTurn
      ? t("Your turn, {name}", { name })
      : t("{name}’s turn", { name });
  const latest = view.recent.slice(-LATEST_MOVES).map((event) => h("li.cut", null, context.say(event)));
  return h(
    "section.rack",
    { class: { turn: context.myTurn } },
    table.tips.draw(tips(table)) ??
      h(".say", null, h("h2.cut", null, title), h("ol.recent", { "aria-label": t("The latest moves") }, latest)),
    choices(table),
  );
}

/** Each rule, on the turn when it first matters. @param {MexicoTable} table */
function tips({ view, context, frame }) {
  if (!context.myTurn || frame.automatic || view.phase === "opening") return {};
  const { roll, can_stand: choosing } = view;
  return {
    read: !roll && t("The higher die is read first, so 5 and 3 make 53. The lowest roll pays."),
    double: !!roll && roll % 11 === 0 && t("A double beats any mixed roll but 21, the Mexico, which beats all."),
    stand: choosing && t("Stand, or roll again. Only your last roll counts, even if it is worse."),
    keep: !!view.keepable && t("You may keep a 1 or a 2, and roll the other die alone."),
    lives:
      !roll &&
      view.lives[view.to_move ?? 0] < view.full_lives &&
      t("Each heart is a life. The last player with a life takes the pot."),
  };
}

/** @param {MexicoTable} table */
function choices(table) {
  const { frame, context, view } = table;
  const legal = context.myTurn ? frame.legal : [];
  if (!legal.length) {
    const text = frame.room.paused ? t("Paused") : t("Waiting for {name}", { name: context.names[view.to_move ?? 0] });
    // It has the roll button's key, so that the focus is still on it when the turn comes round.
    const waiting = h("button.btn.choice.idle", { key: "roll", disabled: true }, h("span", null, text));
    return h(".actions", null, waiting, undoStand(table) || quickReactions(context));
  }
  const order = ["stand", "keep", "roll"];
  const sorted = [...legal].sort((a, b) => order.indexOf(kindOf(a)) - order.indexOf(kindOf(b)));
  return h(
    ".actions",
    { class: { three: legal.length > 2 } },
    undoStand(table),
    sorted.map((action) => choice(table, action)),
  );
}

/** Of this game's moves only a stand can be taken back, so the button comes and goes. @param {MexicoTable} table */
function undoStand({ frame, context }) {
  if (frame.take_back === undefined) return null;
  const label =
    frame.take_back === context.you
      ? t("Take it back")
      : t("Take back {name}’s move", { name: context.names[frame.take_back] });
  return h("button.btn.wood.take-back", { key: "take-back", onclick: () => takeBack(context) }, icon("undo"), label);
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
      class: { main, wood: !main, hinted: hinted && kindOf(hinted) === kind, settling: !!table.sent && ready },
      disabled: !!table.sent || !ready,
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
  if (kind === "stand") return t("Stand on {roll}", { roll: spoken(view, view.roll ?? 0) });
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
