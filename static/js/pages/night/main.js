import { find } from "../../lib/dom.js";
import { openWithPersonalLink } from "../../shared/access/links.js";
import { NightPage } from "./page.js";

const root = find("#night");

await openWithPersonalLink(`/api/nights/${root.dataset.night}`, () => new NightPage(root));
