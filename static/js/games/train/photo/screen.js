/** Counting a hand from a photo: what was read, a question for each doubt in turn, and Save. */

import { postFile, reason } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { plural, richPlural, t } from "../../../lib/i18n.js";
import { announce } from "../../../ui/announce.js";
import { openDialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { tile, tileName } from "../tile.js";
import { cameraButton } from "./camera.js";
import { Hand } from "./hand.js";
import { asJpeg, picture, shrink } from "./picture.js";
import { editTile } from "./tile-editor.js";

/** @import {PhotoHand} from "types/pips" */
/** @import {View} from "types/train-score" */
/** @import {Count} from "../../../scorekeeping/count.js" */
/** @import {Pad} from "../../../scorekeeping/pad.js" */
/** @import {Dialog} from "../../../ui/dialogs.js" */
/** @import {Corners, Doubt, Held} from "./hand.js" */

/** @type {Record<NonNullable<Doubt>, string>} */
const WHY = {
  unclear: t("One tile is hard to read."),
  cut_off: t("The edge of the photo cuts off one tile."),
  not_in_set: t("One tile seems too high for this set."),
  twice: t("The set has only one of this tile."),
  engine: t("That would be this round’s engine."),
};

export class PhotoScreen {
  #pad;
  #count;
  #dialog;
  /** @type {Dialog | null} */
  #editor = null;
  /** The photo that is wanted. An answer for an earlier one is dropped. @type {File | null} */
  #file = null;
  /** @type {HTMLCanvasElement | null} */
  #canvas = null;
  /** @type {Hand | null} */
  #hand = null;
  /** Why there is no hand to check. @type {{title: string, text: string, mayRetry?: boolean} | null} */
  #trouble = null;

  /** @param {Pad<View>} pad @param {Count} count @param {File} file */
  constructor(pad, count, file) {
    this.#pad = pad;
    this.#count = count;
    // Beginning the count fixes the entry that it replaces, so a score that a friend enters meanwhile is not overwritten.
    const wasBegun = count.isBegun;
    count.set({});
    const { context, pieces } = pad;
    this.#dialog = openDialog({
      title: count.seat === context.you ? pieces.yours : pieces.theirs(context.names[count.seat]),
      forEveryone: true,
      subtitle: () => this.#subtitle(),
      action: () => cameraButton("button.btn.small.retake", t("Retake"), (another) => this.#read(another)),
      draw: (dialog) => this.#draw(dialog),
    });
    this.#dialog.closed.then(() => {
      this.#file = null;
      this.#editor?.close();
      if (!wasBegun) count.forget();
      pad.redraw();
    });
    this.#read(file);
  }

  get #highest() {
    return this.#pad.view.tile_points.length - 1;
  }

  /** @param {File} file */
  async #read(file) {
    const { engine } = this.#pad.view.plan[this.#count.round - 1];
    this.#file = file;
    this.#canvas = this.#hand = this.#trouble = null;
    this.#dialog.redraw();
    try {
      const canvas = await shrink(file);
      if (file !== this.#file) return;
      this.#canvas = canvas;
      this.#dialog.redraw();
      /** @type {PhotoHand} */
      const reading = await postFile(`/api/pips?set=${this.#highest}&engine=${engine}`, await asJpeg(canvas));
      if (file !== this.#file) return;
      if (reading.advice) this.#trouble = { title: t("No tiles found"), text: reading.advice };
      else this.#hand = new Hand(reading, engine);
    } catch (error) {
      if (file !== this.#file) return;
      this.#trouble = { title: t("The photo was not read"), text: reason(error), mayRetry: !!this.#canvas };
    }
    this.#dialog.redraw();
    announce(this.#trouble ? [this.#trouble.title, this.#trouble.text].join(" · ") : this.#subtitle());
    this.#announceQuestion();
  }

  #subtitle() {
    const { round } = this.#count;
    if (!this.#hand) return t("Round {round}", { round });
    return plural("Round {round} · {count} tile", "Round {round} · {count} tiles", this.#hand.tiles.length, { round });
  }

  /** @param {Dialog} dialog */
  #draw(dialog) {
    // The game has moved on, or this phone may no longer enter the score.
    if (this.#pad.count !== this.#count || !this.#pad.isConnected) queueMicrotask(dialog.close);
    const [canvas, hand] = [this.#canvas, this.#hand];
    const edit = (/** @type {Held} */ held) => this.#edit(held);
    return h(
      ".photo-count",
      null,
      h(
        ".photo-scroller",
        null,
        canvas && picture(canvas, hand, edit, (stray) => this.#add(stray)),
        h(".photo-checks", null, hand ? this.#checks(hand) : this.#notice()),
      ),
      h(".actions", null, hand ? this.#totalAndSave(hand) : this.#waysOn(dialog)),
    );
  }

  #notice() {
    const { title, text } = this.#trouble ?? { title: t("Counting the pips…"), text: "" };
    return h(".notice", null, h("h3", null, title), text && h("p", null, text));
  }

  /** @param {Dialog} dialog */
  #waysOn(dialog) {
    const file = this.#file;
    return [
      h("button.btn.grow", { key: "keypad", onclick: dialog.close }, t("Use the keypad")),
      this.#trouble?.mayRetry && file && h("button.btn.main.grow", { onclick: () => this.#read(file) }, t("Try again")),
    ];
  }

  /** @param {Hand} hand */
  #checks(hand) {
    const chips = hand.tiles.map((held) => {
      const unsure = !!hand.doubtOf(held);
      const name = held.pips.join("–");
      const label = unsure ? t("Change {tile}, which is in doubt", { tile: name }) : t("Change {tile}", { tile: name });
      return h(
        "button.chip",
        { key: held.key, class: { unsure }, onclick: () => this.#edit(held) },
        h("span.unseen", null, label),
        h("span.tag", { "aria-hidden": true }, tile(held.pips), unsure && h("b", null, "?")),
      );
    });
    return [
      this.#question(hand),
      h("p.photo-help", null, t("Tap a tile to change it or take it away.")),
      h(".chips", null, chips, h("button.chip.add", { onclick: () => this.#add(null) }, icon("plus"), t("Add a tile"))),
      h("p.photo-sum", null, this.#points(hand).join(" + ")),
    ];
  }

  /** @param {Hand} hand */
  #question(hand) {
    const { doubted, strays } = hand;
    const words = this.#questionWords();
    if (!words) return null;
    const answers = doubted
      ? [doubted.pips, ...doubted.alternatives.filter((pips) => tileName(pips) !== tileName(doubted.pips))]
          .slice(0, 2)
          .map((pips) => h("button.chip", { onclick: () => this.#apply(() => hand.change(doubted, pips)) }, tile(pips)))
      : [
          h("button.chip", { onclick: () => this.#add(strays[0]) }, t("Add it")),
          h("button.chip", { onclick: () => this.#apply(() => hand.dismiss(strays[0])) }, t("No")),
        ];
    return h(
      ".doubt",
      // Each question gets new buttons, so that a second tap is not taken for the next answer.
      { key: doubted ? doubted.key : `stray ${strays.length}`, role: "group", "aria-label": words.title },
      h(".grow", null, h("h3", null, words.title), h("p", null, words.text)),
      h(".row", null, answers),
    );
  }

  #questionWords() {
    const hand = this.#hand;
    const doubt = hand?.doubted && hand.doubtOf(hand.doubted);
    if (doubt) return { title: t("Which is it?"), text: WHY[doubt] };
    if (!hand?.strays.length) return null;
    return { title: t("Is a tile missing?"), text: t("The box marked “?” may be part of one.") };
  }

  #announceQuestion() {
    const words = this.#questionWords();
    if (words) announce([words.title, words.text].join(" "));
  }

  /** What each tile scores, which for the double blank the house rules say. @param {Hand} hand */
  #points(hand) {
    return hand.tiles.map(({ pips }) => this.#pad.pieces.points(pips.map(String)));
  }

  /** @param {Hand} hand */
  #totalAndSave(hand) {
    const [pad, count] = [this.#pad, this.#count];
    const points = this.#points(hand).reduce((sum, each) => sum + each, 0);
    const figure = { points: h("b", null, points) };
    const isPips = points === hand.tiles.reduce((sum, { pips }) => sum + pips[0] + pips[1], 0);
    const total = isPips
      ? richPlural("{points} pip", "{points} pips", points, figure)
      : richPlural("{points} point", "{points} points", points, figure);
    const onclick = () => {
      this.#dialog.close();
      if (pad.count === count) pad.save(count, { ...count.figures, points });
    };
    const name = pad.context.names[count.seat];
    const label = count.seat === pad.context.you ? t("Save for you") : t("Save for {name}", { name });
    return [
      h("output.photo-total", null, total),
      h("button.btn.main.grow", { key: "save", disabled: !hand.tiles.length, onclick }, h("span.cut", null, label)),
    ];
  }

  /** @param {Held} held */
  #edit(held) {
    this.#editor = editTile({
      highest: this.#highest,
      pips: held.pips,
      keep: (pips) => this.#apply(() => this.#hand?.change(held, pips)),
      remove: () => this.#apply(() => this.#hand?.remove(held)),
    });
  }

  /** @param {Corners | null} stray */
  #add(stray) {
    this.#editor = editTile({
      highest: this.#highest,
      keep: (pips) => this.#apply(() => this.#hand?.add(pips, stray)),
    });
  }

  /** @param {() => void} change */
  #apply(change) {
    change();
    this.#dialog.redraw();
    this.#announceQuestion();
  }
}
