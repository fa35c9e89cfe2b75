import { TrainBoard } from "./train-board.js";

/** The hub and its trains, for the whole room to see. */
export default class TrainTv extends TrainBoard {
  /** @returns {"tv"} */
  get screen() {
    return "tv";
  }
}
