import { find } from "../../lib/dom.js";
import { recoverSeat } from "../../shared/personal-link.js";
import { NightPage } from "./page.js";

const root = find("#night");
const api = `/api/nights/${root.dataset.night}`;

await recoverSeat(api);
const page = new NightPage(root);
addEventListener("hashchange", async () => (await recoverSeat(api)) && page.connection.reconnect());
