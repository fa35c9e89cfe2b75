/** Mexican Train with real tiles, on a television. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { fact, PadTv } from "../../pages/tv/pad.js";
import { tile } from "./tile.js";

/** @extends {PadTv<import("types/train-score").View>} */
export default class extends PadTv {
  setting() {
    const { engine, dealt_engine, hand_size, starter } = this.view;
    return [
      h("p.engine", null, h("small", null, t("Engine")), tile([engine, engine], { upright: true })),
      fact(t("Each draws"), plural("{count} tile", "{count} tiles", hand_size)),
      fact(t("Starts"), dealt_engine ? t("Who draws it") : this.context.name(starter)),
    ];
  }
}
