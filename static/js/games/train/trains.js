/** Every train, drawn alike for the lanes, the grid and the hub. */

import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { seatColour } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { carsThatFit } from "./layout.js";
import { news } from "./news.js";
import { rails } from "./rails.js";
import { isDouble, tile, tileName } from "./tile.js";

/** @import {VisibleEvent, View} from "types/train-play" */
/** @import {TrainBoard} from "./train-board.js" */
/** @typedef {{mood: string, icon: string, label: string, says: string}} Signal */

/** In a cell any lower, a double's numerals would be too small to read if it lay sideways. */
const LEAST_SIDEWAYS = 31;
const PICTURE = { "aria-hidden": true };

/** @param {View} view @param {number} index */
export function isMexican(view, index) {
  return index === view.trains.length - 1;
}

/** "Your train", "Ana’s train". @param {TrainBoard} table @param {number} index */
export function trainName({ view, context }, index) {
  if (isMexican(view, index)) return t("The Mexican train");
  return index === context.you ? t("Your train") : t("{name}’s train", { name: context.names[index] });
}

/** The viewer first, then in the order of play. One who has gone keeps a place only while their tiles lie there. */
export function seatOrder(/** @type {TrainBoard} */ { view, context }) {
  // A replay follows whoever moves, and its trains must stay where they are.
  const first = context.readOnly ? 0 : (view.seat ?? 0);
  return [...view.presence.keys()]
    .map((place) => (place + first) % view.presence.length)
    .filter((seat) => view.presence[seat] !== "left" || view.trains[seat].tiles.length > 0);
}

/** @param {TrainBoard} table */
export function board(table) {
  const { kind, columns, row, last, car, text, roomy } = table.layout;
  const seats = seatOrder(table);
  // The Mexican train goes in the middle, unless it is needed to fill out the last row.
  const span = columns - (seats.length % columns);
  const place = kind === "lanes" || span > 1 ? seats.length : Math.ceil(seats.length / 2);
  const order = [...seats.slice(0, place), table.view.presence.length, ...seats.slice(place)];
  const fresh = news(table.view);
  const lengths = Object.entries({ row, last, car, text }).map(([name, length]) => [`--${name}`, `${length}px`]);
  return h(
    "section.board",
    { "aria-label": t("The trains") },
    h(
      `.trains.${kind}`,
      {
        class: { crowded: columns > 3, roomy },
        vars: { "--columns": columns, "--span": span, ...Object.fromEntries(lengths) },
      },
      kind === "hub" && rails(table, order),
      order.map((index) => train(table, index, fresh)),
    ),
  );
}

/** Who may play on a train. @param {View} view @param {number} index @param {VisibleEvent[]} [fresh] @returns {Signal} */
export function signal(view, index, fresh = []) {
  const presence = view.presence[index];
  const { marker } = view.trains[index];
  const open = tc("of a train", "Open");
  if (view.duty === index) {
    const says = marker ? t("Has a marker. Its double must be covered.") : t("Its double must be covered.");
    return { mood: "duty", icon: marker ? "coin" : "warning", label: tc("a double", "Cover"), says };
  }
  if (isMexican(view, index)) return { mood: "public", icon: "train", label: open, says: t("Open to everyone.") };
  if (presence === "waiting")
    return { mood: "shut", icon: "clock", label: t("Waits"), says: t("Plays from the next round.") };
  if (marker) {
    const isNew = fresh.some((event) => event.type === "marked" && event.seat === index);
    const says = t("Has a marker, so it is open to everyone.");
    // untranslated: class names
    return { mood: isNew ? "marked new" : "marked", icon: "coin", label: open, says };
  }
  return { mood: "shut", icon: "lock", label: tc("of a train", "Private"), says: t("Private, with no marker.") };
}

/** @param {TrainBoard} table @param {number} index @param {VisibleEvent[]} fresh */
function train(table, index, fresh) {
  const { view, frame } = table;
  const { tiles, end, marker } = view.trains[index];
  const mexican = isMexican(view, index);
  const state = signal(view, index, fresh);
  const marks = table.marks(index);
  const name = trainName(table, index);
  const label = [
    tiles.length
      ? t("{train}, ends in {end}.", { train: name, end })
      : t("{train}, not started, needs {end}.", { train: name, end }),
    state.says,
    !mexican && plural("{count} tile in hand.", "{count} tiles in hand.", view.hand_sizes[index]),
    marks.lit && t("Play here."),
  ];
  const go = { mood: "go", icon: marker ? "coin" : "plus", label: tc("a tile", "Play") };
  const shown = marks.lit && table.layout.kind === "lanes" ? go : state;
  return h(
    table.tapTrain ? "button.train" : "div.train",
    {
      key: mexican ? "mexican" : index,
      class: { ...marks, mexican, moving: index === view.to_move, duty: view.duty === index },
      vars: { "--seat": mexican ? "var(--cream)" : seatColour(frame.room.seats[index].colour) },
      "data-train": index,
      onclick: () => table.tapTrain?.(index),
    },
    h("span.unseen", null, label.filter(Boolean).join(" ")),
    h("span.who", PICTURE, mexican ? mexicanPlate() : plate(table, index, fresh)),
    h("span.cars", PICTURE, cars(table, index, fresh)),
    h("span.signal", { ...PICTURE, class: shown.mood }, icon(shown.icon), h("span", null, shown.label)),
    marks.lit && h("span.corner", null, icon("plus", "small")),
  );
}

function mexicanPlate() {
  return [
    h("span.avatar", null, icon("train")),
    h("b.cut", null, tc("short for the Mexican train", "Mexican")),
    h("span.held.aside", null, t("For anyone")),
  ];
}

/** @param {TrainBoard} table @param {number} seat @param {VisibleEvent[]} fresh */
function plate({ view, context }, seat, fresh) {
  const size = view.hand_sizes[seat];
  const drew = fresh.filter((event) => event.type === "drew" && event.seat === seat).length;
  const nearlyOut = [t("Out!"), tc("tile", "Last!")][size];
  const status = { left: t("Gone"), waiting: tc("plays from the next round", "Next"), playing: nearlyOut }[
    view.presence[seat]
  ];
  const held = drew
    ? size
    : [h("span.aside", null, plural("{count} left", "{count} left", size)), h("span.brief", null, size)];
  const count = status
    ? h("b", { class: { warning: view.presence[seat] === "playing" } }, status)
    : [h("i.back"), held];
  return [
    context.avatar(seat),
    h("b.cut", null, view.presence[seat] === "playing" && context.awayMark(seat), context.name(seat)),
    h(
      "span.held",
      null,
      count,
      drew > 0 &&
        h(
          "span.drew",
          null,
          h("span.aside", null, plural("drew {count}", "drew {count}", drew)),
          h("span.brief", null, `↑${drew}`),
        ),
    ),
  ];
}

/** The end of a train. A tile that is news wears the face of the one who played it. */
function cars(/** @type {TrainBoard} */ table, /** @type {number} */ index, /** @type {VisibleEvent[]} */ fresh) {
  const { view, context, layout, size } = table;
  const { tiles, end } = view.trains[index];
  const openEnd = h("span.car.last", { key: "end" }, tile([end], { open: true }));
  if (!tiles.length)
    return [h("span.more", null, layout.kind === "hub" ? t("Not started") : tc("of a train", "Start")), openEnd];
  const hidden = tiles.length - carsThatFit(tiles, layout, size.track);
  const shown = tiles.slice(hidden).map((numbers, place, all) => {
    const sideways = isDouble(numbers) && layout.last >= LEAST_SIDEWAYS;
    const last = place === all.length - 1;
    const name = tileName(numbers);
    const played = fresh.find((event) => event.type === "played" && tileName(event.tile) === name);
    return [
      h(
        "span.car",
        { key: name, "data-tile": name, class: { last: last && !sideways } },
        tile(numbers, { upright: sideways, open: last && !sideways }),
        played?.type === "played" && context.avatar(played.seat),
      ),
      last && sideways && openEnd,
    ];
  });
  return [hidden > 0 && layout.kind !== "grid" && h("span.more", null, `+${hidden}`), shown];
}
