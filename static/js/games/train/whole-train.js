import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { isDouble, tile } from "./tile.js";
import { isMexican, signal, trainName } from "./trains.js";

/**
 * One train from the engine to its end, kept up to date while it is open.
 * @param {import("./train-board.js").TrainBoard} table @param {number} tapped
 * @param {Promise<string> | null} refusal Why the chosen tile cannot go there.
 */
export function openWholeTrain(table, tapped, refusal) {
  const mexican = isMexican(table.view, tapped);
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
