/** Mexican Train with real tiles, on a television. */

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/text.js";
import { fact, PadTv } from "../../pages/tv/pad.js";
import { tile } from "./tile.js";

/** @extends {PadTv<import("types/train-score").View>} */
export default class extends PadTv {
  setting() {
    const { engine, hand_size, starter } = this.view;
    return [
      h("p.engine", null, h("small", null, "Engine"), tile([engine, engine], { upright: true })),
      fact("Each draws", counted(hand_size, "tile")),
      fact("Starts", this.context.name(starter)),
    ];
  }
}
