import { find } from "../../../lib/dom.js";
import { GridPage } from "./page.js";

new GridPage(find("#scores"));
