/** The board: every train, drawn alike for the hub and the grid. */

import { h } from "../../lib/dom.js";
import { plural, richPlural, t, tc } from "../../lib/i18n.js";
import { seatColour } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { inSight, track } from "./layout.js";
import { news } from "./news.js";
import { isDouble, tile, tileName } from "./tile.js";

/** @import {VisibleEvent, View} from "types/train-play" */
/** @import {Layout} from "./layout.js" */
/** @import {TrainBoard} from "./train-board.js" */
/** @typedef {{mood: string, icon: string, label: string, says: string}} Signal */

/** In letters. */
const LONGEST_ON_A_PLATE = 13;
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

/** In the order of play, the viewer last. One who has gone keeps a place only while their tiles lie there. */
export function seatOrder(/** @type {TrainBoard} */ { view, context }) {
  // A replay follows whoever moves, and its trains must stay where they are.
  const first = context.readOnly ? 0 : (context.frame.seat ?? -1) + 1;
  return [...view.presence.keys()]
    .map((place) => (place + first) % view.presence.length)
    .filter((seat) => view.presence[seat] !== "left" || view.trains[seat].tiles.length > 0);
}

/** Those with the lowest total, once that says something. @param {View} view */
export function leaders({ totals, presence }) {
  const staying = [...totals.keys()].filter((seat) => presence[seat] !== "left");
  const lowest = staying.filter((seat) => staying.every((other) => totals[seat] <= totals[other]));
  return lowest.length < staying.length ? lowest : [];
}

/** @param {Record<string, number>} lengths */
export function inPixels(lengths) {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [`--${name}`, `${length}px`]));
}

/** @param {TrainBoard} table */
export function board(table) {
  const { layout, size, view } = table;
  const { kind, look, columns, ...lengths } = layout;
  const seats = seatOrder(table);
  // The Mexican train goes in the middle, unless it is needed to fill out a grid's last row.
  const span = columns - (seats.length % columns);
  const place = span > 1 ? seats.length : Math.ceil(seats.length / 2);
  const order = [...seats.slice(0, place), view.presence.length, ...seats.slice(place)];
  const tracks = order.map((_, at) => track(layout, size.width, at, order.length));
  const fresh = table.finished ? [] : news(view);
  const scrolls = lengths.row * Math.ceil(order.length / columns) > size.height + 1;
  return h(
    "section.board.cloth",
    { "aria-label": t("The trains"), vars: inPixels({ least: table.leastHeight }) },
    h(
      `.trains.${kind}`,
      {
        class: { ...look, scrolls },
        tabindex: scrolls && !table.tapTrain ? 0 : null,
        vars: { "--columns": columns, "--span": span, "--count": order.length, ...inPixels(lengths) },
      },
      kind === "hub" && station(table, tracks, order, fresh),
      order.map((index, at) => train(table, layout, index, tracks[at].start, fresh)),
    ),
  );
}

/** The hub with its engine, and the rails. @param {TrainBoard} table @param {{d: string}[]} tracks @param {number[]} order @param {VisibleEvent[]} fresh */
function station({ view, context, finished }, tracks, order, fresh) {
  /** @param {string} kind @param {string} [d] */
  const rails = (kind, d) =>
    d && h(`g.${kind}`, null, ...["ties", "rails", "bed", "ties.between"].map((part) => h(`path.${part}`, { d })));
  const moving = finished ? view.last_round?.out[0] : view.to_move;
  const laid = fresh.find((event) => event.type === "engine_laid");
  return [
    h(
      "svg.tracks",
      PICTURE,
      rails("all", tracks.map(({ d }) => d).join("")),
      rails("moving", tracks[order.indexOf(moving ?? -1)]?.d),
    ),
    h(
      ".turntable",
      null,
      h("span.unseen", null, t("Engine")),
      h(
        "span.car",
        null,
        tile([view.engine, view.engine], { upright: true }),
        laid && "seat" in laid && context.avatar(laid.seat),
      ),
    ),
  ];
}

/** Who may play on a train. @param {View} view @param {number} index @returns {Signal} */
export function signal(view, index) {
  const { marker } = view.trains[index];
  const open = tc("of a train", "Open");
  if (view.duty === index) {
    const says = marker ? t("Has a marker. Its double must be covered.") : t("Its double must be covered.");
    return { mood: "duty", icon: "warning", label: tc("a double", "Cover"), says };
  }
  if (isMexican(view, index)) return { mood: "public", icon: "unlock", label: open, says: t("Open to everyone.") };
  if (view.presence[index] === "waiting")
    return { mood: "shut", icon: "clock", label: t("Waits"), says: t("Plays from the next round.") };
  if (marker) return { mood: "marked", icon: "toy", label: open, says: t("Has a marker, so it is open to everyone.") };
  return { mood: "shut", icon: "lock", label: tc("of a train", "Private"), says: t("Private, with no marker.") };
}

/** @param {TrainBoard} table @param {Layout} layout @param {number} index @param {number} start @param {VisibleEvent[]} fresh */
function train(table, layout, index, start, fresh) {
  const { shown: view, frame, finished } = table;
  const { tiles, end, marker } = view.trains[index];
  const mexican = isMexican(view, index);
  const state = signal(view, index);
  const marks = table.marks(index);
  const name = trainName(table, index);
  const label = [
    tiles.length
      ? t("{train}, ends in {end}.", { train: name, end })
      : t("{train}, not started, needs {end}.", { train: name, end }),
    !finished && state.says,
    !mexican && plural("{count} tile in hand.", "{count} tiles in hand.", view.hand_sizes[index]),
    !mexican && plural("{count} point.", "{count} points.", view.totals[index]),
    marks.lit && t("Play here."),
  ];
  const isNew = fresh.some((event) => event.type === "marked" && event.seat === index);
  const here = layout.kind === "grid" ? icon("plus") : layout.look.small ? tc("a tile", "Play") : t("Play here");
  const sign = marks.lit
    ? h("span.here", null, h("i", null, end), here)
    : [
        marker && icon("toy", "toy"),
        !finished && h("span.sign", { class: state.mood }, icon(state.icon), h("span", null, state.label)),
      ];
  return h(
    table.tapTrain ? "button.train" : "div.train",
    {
      key: mexican ? "mexican" : index,
      class: { ...marks, mexican, moving: !finished && index === view.to_move, duty: view.duty === index },
      vars: {
        "--seat": mexican ? "var(--cream)" : seatColour(frame.room.seats[index].colour),
        ...inPixels({ start }),
      },
      "data-train": index,
      onclick: () => table.tapTrain?.(index),
    },
    h("span.unseen", null, label.filter(Boolean).join(" ")),
    h("span.cars", PICTURE, cars(table, layout, index, table.size.width - start, fresh)),
    h("span.signal", { ...PICTURE, class: { new: isNew } }, sign),
    h(
      "span.plate",
      { ...PICTURE, "data-plate": mexican || finished ? null : index },
      mexican ? mexicanPlate(layout) : plate(table, layout, index, fresh),
    ),
  );
}

/** @param {Layout} layout */
function mexicanPlate({ look }) {
  const fits = !look.small && !look.narrow && t("Mexican train").length <= LONGEST_ON_A_PLATE;
  const name = fits ? t("Mexican train") : tc("short for the Mexican train", "Mexican");
  return [
    h("span.avatar", null, icon("train")),
    h("b.name", null, h("span.cut", null, name)),
    h("span.holds", null, t("For anyone")),
  ];
}

/** @param {TrainBoard} table @param {Layout} layout @param {number} seat @param {VisibleEvent[]} fresh */
function plate({ shown: view, context }, { look }, seat, fresh) {
  const [size, total, playing] = [view.hand_sizes[seat], view.totals[seat], view.presence[seat] === "playing"];
  const drew = fresh.filter((event) => event.type === "drew" && event.seat === seat).length;
  const brief = look.small || (look.flat && !look.tall);
  const absent = view.presence[seat] === "left" ? t("Gone") : tc("plays from the next round", "Next");
  const held = brief ? [h("i.back"), size] : plural("{count} tile", "{count} tiles", size);
  const figure = { total: h("b", null, total) };
  return [
    context.avatar(seat),
    h(
      "b.name",
      { vars: { "--digits": String(total).length } },
      h("span.cut", null, context.name(seat)),
      playing && context.awayMark(seat),
      leaders(view).includes(seat) && icon("crown", "leads"),
    ),
    h("span.holds", { class: { warning: playing && size <= 1 } }, playing ? held : absent),
    h(
      "span.total",
      null,
      brief
        ? richPlural("{total} pt", "{total} pts", total, figure)
        : richPlural("{total} point", "{total} points", total, figure),
    ),
    drew > 0 && h("span.drew", null, look.small ? `↑${drew}` : plural("drew {count}", "drew {count}", drew)),
  ];
}

/**
 * A train's tiles. Its end is filled with colour if the viewer may play there, and a tile that is news wears the face
 * of the one who played it.
 * @param {TrainBoard} table @param {Layout} layout @param {number} index @param {number} length @param {VisibleEvent[]} fresh
 */
function cars({ shown: view, context, finished }, layout, index, length, fresh) {
  const { tiles, end } = view.trains[index];
  const open = !finished && view.open_trains.includes(index);
  if (!tiles.length) return open ? h("span.car", null, tile([end], { open })) : h("span.unstarted", null, end);
  const { first, hidden } = inSight(tiles, layout, length - layout.plate - layout.sign - layout.text * 0.4);
  const latest = view.recent.findLast((event) => event.type === "played");
  const all = tiles.map((numbers, place) => {
    if (place >= first && place < first + hidden) return null;
    const name = tileName(numbers);
    const isThis = (/** @type {VisibleEvent | undefined} */ event) =>
      event?.type === "played" && tileName(event.tile) === name;
    const played = fresh.find(isThis);
    const upright = isDouble(numbers) && layout.kind === "hub";
    return h(
      "span.car",
      { key: name, "data-tile": name, class: { final: finished && isThis(latest) } },
      tile(numbers, { upright, open: open && place === tiles.length - 1 }),
      played?.type === "played" && context.avatar(played.seat),
    );
  });
  const tunnel = hidden > 0 && layout.kind === "hub" && h("span.tunnel", { key: "tunnel" }, `+${hidden}`);
  return [all.slice(0, first), tunnel, all.slice(first)];
}
