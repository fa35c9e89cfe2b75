import { find } from "../../lib/dom.js";
import { TvPage } from "./page.js";

const root = find(".tv");
const { room = "", title = "" } = root.dataset;

new TvPage(root, room, title);
