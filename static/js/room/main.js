import { find } from "../lib/dom.js";
import { RoomPage } from "./page.js";
import { recoverSeat } from "./recovery.js";

const root = find("#room");
const { room = "", game = "" } = root.dataset;

await recoverSeat(room);
const page = new RoomPage(root, room, JSON.parse(game), find(".game-art"));
addEventListener("hashchange", async () => (await recoverSeat(room)) && page.connection.reconnect());
