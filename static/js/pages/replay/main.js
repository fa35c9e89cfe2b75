import { find } from "../../lib/dom.js";
import { ReplayPage } from "./page.js";

const root = find("#replay");

new ReplayPage(root, JSON.parse(root.dataset.setting ?? "")).load();
