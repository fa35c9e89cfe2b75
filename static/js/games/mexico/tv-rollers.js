import { h } from "../../lib/dom.js";

const IN_ONE_COLUMN = 4;
const IN_TWO_COLUMNS = 10;

/** The players' cards on a television, in as many columns as they need. @param {number} count @param {import("../../lib/dom.js").Child} list */
export function inColumns(count, list) {
  return h(".tv-rollers", { class: { two: count > IN_ONE_COLUMN, three: count > IN_TWO_COLUMNS } }, list);
}
