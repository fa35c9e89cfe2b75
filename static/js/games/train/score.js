/** Mexican Train with real tiles: each hand's pips, tile by tile or as a total. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { facts } from "../../scorekeeping/overview.js";
import { Pad } from "../../scorekeeping/pad.js";
import scoring from "../../scorekeeping/rules/train.js";
import { loadStyles } from "../../shared/game-table.js";
import { toast } from "../../ui/toasts.js";
import { cameraButton } from "./photo/camera.js";
import { half, pipsOf, tile } from "./tile.js";

/** @import {View} from "types/train-score" */
/** @import {Count} from "../../scorekeeping/count.js" */

/** @extends {Pad<View>} */
export default class extends Pad {
  scoring = scoring;

  get pieces() {
    const table = this.view.tile_points;
    return {
      yours: t("Your tiles"),
      theirs: (/** @type {string} */ name) => t("{name}’s tiles", { name }),
      how: t("Tap each half"),
      taps: 2,
      keys: [...table.keys()].map((number) => ({ value: String(number), name: String(number), face: keyFace(number) })),
      points: (/** @type {string[]} */ keys) => table[Math.max(...keys.map(Number))][Math.min(...keys.map(Number))],
      picture,
    };
  }

  /** @param {Count} count */
  otherWay(count) {
    const mayTake = () => {
      if (!this.context.online) toast(t("Reading a photo needs a signal. Use the keypad."));
      return this.context.online;
    };
    return cameraButton("button.btn.square", t("Photo"), (file) => this.#countPhoto(count, file), mayTake);
  }

  /** @param {Count} count @param {File} file */
  async #countPhoto(count, file) {
    const loading = Promise.all([import("./photo/screen.js"), loadStyles("games/train/photo.css")]);
    const [screen] = await loading.catch(() => []);
    if (!screen) toast(t("Reading a photo needs a signal. Use the keypad."));
    else if (this.count === count) new screen.PhotoScreen(this, count, file);
  }

  subtitle() {
    return t("Round {round} of {rounds} · real tiles", { round: this.round, rounds: this.view.most_rounds });
  }

  /** @param {number} round */
  mostPoints(round) {
    return this.view.plan[round - 1].most_points;
  }

  /** @param {number} round */
  setting(round) {
    const { sheet, view, context } = this;
    const { engine } = view.plan[round - 1];
    const toPlay = round >= view.round && !view.result;
    return facts([
      [t("Engine"), tile([engine, engine])],
      toPlay && [t("Starts"), view.dealt_engine ? t("Who draws it") : context.name(sheet.starter(round))],
      toPlay && [t("Each draws"), plural("{count} tile", "{count} tiles", view.hand_size)],
    ]);
  }
}

/** Its numeral over its pips, to be matched with the tile in hand. @param {number} number */
function keyFace(number) {
  return h("span.half", { "data-number": number }, number, pipsOf(number));
}

/** @param {string[]} keys */
function picture(keys) {
  const [first, second] = keys.map(Number);
  if (keys.length === 2) return tile([first, second], { upright: true });
  return h(
    "span.tile.upright.unfinished",
    null,
    keys.length > 0 && half(first),
    h("span.wanted"),
    !keys.length && h("span.half"),
  );
}
