/** The replay's buttons, scrubber and keys. */

import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { openDialog, openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";

/** @import {Player} from "./player.js" */
/** @import {Hand} from "./frame-cache.js" */
/** @import {ReplayPage} from "./page.js" */

/** @type {Record<string, (player: Player) => void>} */
const KEYS = {
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  PageUp: (player) => player.skip(-1),
  PageDown: (player) => player.skip(1),
  Home: (player) => player.seek(0),
  End: (player) => player.seek(player.last),
  " ": (player) => player.toggle(),
};

/** @param {Player} player @param {KeyboardEvent} event */
export function press(player, event) {
  const { key, target } = event;
  const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  const pressesButton = key === " " && target instanceof HTMLButtonElement;
  if (!KEYS[key] || taken || pressesButton || player.covered !== null || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  KEYS[key](player);
}

/** @param {Player} player */
export function controls(player) {
  const { move, last, playing, speed } = player;
  const sentence = player.table ? player.sentences.join(" ") || t("The game began.") : "";
  const place = t("Move {move} of {last}", { move, last });
  /** @param {string} label @param {string} picture @param {1 | -1} way */
  const step = (label, picture, way) =>
    h(
      "button.icon-btn",
      { "aria-label": label, disabled: way < 0 ? move === 0 : player.atEnd, onclick: () => player.step(way) },
      icon(picture),
    );
  const scrubber = h("input.scrubber", {
    type: "range",
    min: 0,
    max: last,
    value: move,
    vars: { "--done": `${last ? (100 * move) / last : 0}%` },
    "aria-label": tc("noun", "Move"),
    "aria-valuetext": player.waiting ? place : [place, sentence].join(". "),
    oninput: (/** @type {Event} */ event) => player.seek(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
  });
  const play = {
    "aria-label": playing ? t("Pause") : tc("replay", "Play"),
    disabled: !last,
    onclick: () => player.toggle(),
  };
  return h(
    "section.controls",
    { key: "controls", "aria-label": t("Replay"), "aria-busy": player.waiting },
    h(
      ".telling",
      null,
      h(
        "button.told",
        { disabled: !sentence, onclick: () => openMove(player) },
        h("span.sentence", null, sentence || "…"),
        player.roundResult && h("span.pill.turn", null, t("Result")),
      ),
      h(
        "button.place",
        { onclick: () => openRounds(player) },
        h("span.unseen", null, t("Jump to a round. Move {move} / {last}", { move, last })),
        h("span", { "aria-hidden": true }, `${move} / ${last}`),
        icon("list"),
      ),
    ),
    h(
      ".transport",
      null,
      step(t("Previous move"), "back", -1),
      h("button.icon-btn.play", play, icon(playing ? "pause" : "play")),
      step(t("Next move"), "next", 1),
      scrubber,
      h(
        "button.icon-btn.speed",
        { "aria-label": t("Speed: {speed}×", { speed }), onclick: () => player.changeSpeed() },
        speed,
        "×",
      ),
    ),
    h("small.key-help", null, t("← → a move · Page Up, Page Down a round · Home, End · Space plays")),
  );
}

/** @param {ReplayPage} page @param {Player} player */
export function handButton({ recap, mySeats }, player) {
  const seats = recap.over ? [...recap.totals.keys()] : mySeats;
  /** @type {Map<Hand, string>} */
  const hands = new Map(recap.over ? [["mover", t("Whoever moves")]] : []);
  for (const seat of seats) hands.set(seat, recap.room.seats[seat].name);
  hands.set(null, t("No hand"));
  const entries = () =>
    [...hands].map(([hand, label]) => ({
      label,
      icon: hand === player.hand ? "check" : hand === null ? "lock" : "eye",
      detail: hand === null && !recap.over ? t("The other hands open once the game is over.") : undefined,
      run: () => player.chooseHand(hand),
    }));
  return h(
    "button.hand-choice",
    { onclick: () => openMenu(t("Whose hand?"), entries) },
    h(
      "span.pill",
      null,
      icon("eye", "small"),
      h("span.unseen", null, t("Whose hand:"), " "),
      h("span.cut", null, hands.get(player.hand)),
    ),
  );
}

/** @param {Player} player */
function openRounds(player) {
  player.pause();
  openMenu(t("Jump to"), () => [
    ...player.rounds.map((round) => ({
      label: round.label,
      icon: round === player.round ? "check" : "next",
      run: () => player.seek(round.move),
    })),
    { label: t("The last move"), icon: "flag", run: () => player.seek(player.last) },
  ]);
}

/** All of a move that is too long for its two lines, with the result of the round that it ended. */
function openMove(/** @type {Player} */ player) {
  player.pause();
  const { move, sentences, roundResult: result } = player;
  openDialog({
    title: t("Move {move}", { move }),
    draw: () => [
      sentences.map((sentence) => h("p", null, sentence)),
      result && [h("h3", null, result.title), result.body],
    ],
  });
}
