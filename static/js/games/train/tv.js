import { TrainBoard } from "./train-board.js";
import { board } from "./trains.js";

/** The hub and its trains, for the whole room to see. */
export default class TrainTv extends TrainBoard {
  alwaysHub = true;

  draw() {
    return board(this);
  }
}
