/** What opens over the table: a whole train, the latest moves, and the ways to sort. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { openDialog, openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { news } from "./news.js";
import { isDouble, tile } from "./tile.js";
import { signal, trainName } from "./trains.js";

/** @import TrainTable from "./table.js" */

/**
 * One train from the engine to its end, kept up to date while it is open.
 * @param {TrainTable} table @param {number} tapped @param {boolean} mexican Whether it was, when it was tapped.
 * @param {Promise<string> | null} refusal Why the chosen tile cannot go there.
 */
export function openWholeTrain(table, tapped, mexican, refusal) {
  // The Mexican train moves up a place when a latecomer sits down.
  const index = () => (mexican ? table.view.trains.length - 1 : tapped);
  const { turn } = table.frame;
  let why = "";
  const dialog = openDialog({
    title: () => trainName(table, index()),
    draw() {
      const { view, context, frame } = table;
      const { tiles, end } = view.trains[index()];
      const state = signal(view, index());
      const cars = tiles.map((numbers, place) =>
        h("li", null, tile(numbers, { upright: isDouble(numbers), open: place === tiles.length - 1 })),
      );
      const engine = h("li.engine", null, tile([view.engine, view.engine], { upright: true }));
      const openSeat = () => {
        dialog.close();
        context.openSeat(tapped);
      };
      return [
        h("p.bad", { role: "status", hidden: !why || frame.turn !== turn }, why),
        h("p.row", null, icon(state.icon), state.says),
        h("ol.whole-train", { "aria-label": t("Its tiles, from the engine outwards") }, engine, cars),
        h(
          "small",
          null,
          plural(
            "{count} tile from the engine. The next must match {end}.",
            "{count} tiles from the engine. The next must match {end}.",
            tiles.length,
            { end },
          ),
        ),
        !mexican &&
          !context.readOnly &&
          h(
            "button.btn.small",
            { onclick: openSeat },
            tapped === context.you ? t("Your seat") : t("{name}’s seat", { name: context.names[tapped] }),
          ),
      ];
    },
  });
  refusal?.then((sentence) => {
    why = sentence;
    dialog.redraw();
  });
}

/** The latest first, with what is new to the viewer picked out. @param {TrainTable} table */
export function openNews(table) {
  const draw = () => {
    const { view, context } = table;
    const fresh = news(view);
    const lines = view.recent.map((event) =>
      h(
        "li.row",
        { class: { fresh: fresh.includes(event) } },
        "seat" in event ? context.avatar(event.seat) : h("span.avatar.plain", null, icon("train")),
        h("span.grow", null, context.say(event)),
        event.type === "played" && h("span", { "aria-hidden": true }, tile(event.tile)),
      ),
    );
    return h("ol.moves", null, lines.reverse());
  };
  openDialog({ title: t("The latest moves"), draw, forEveryone: true });
}

/** @param {TrainTable} table */
export function openSorting(table) {
  /** @param {"number" | "weight" | "doubles"} order */
  const by = (order) => () => table.arrange((handLayout) => handLayout.sort(order));
  openMenu(t("Sort the loose tiles"), () => [
    { label: t("By number"), detail: t("The highest ends together"), icon: "sort", run: by("number") },
    { label: t("By points"), detail: t("The heaviest first"), icon: "down", run: by("weight") },
    { label: t("Doubles first"), icon: "set", run: by("doubles") },
    table.handLayout.plan.length > 0 && {
      label: t("Break up the plan"),
      icon: "undo",
      run: () => table.arrange((handLayout) => handLayout.layOut([])),
    },
  ]);
}
