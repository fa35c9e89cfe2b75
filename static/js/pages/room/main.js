import { find } from "../../lib/dom.js";
import { recoverSeat } from "../../shared/personal-link.js";
import { RoomPage } from "./page.js";

const root = find("#room");
const { room = "", game = "" } = root.dataset;

const api = `/api/rooms/${room}`;

await recoverSeat(api);
const page = new RoomPage(root, room, JSON.parse(game), find(".game-art"));
addEventListener("hashchange", async () => (await recoverSeat(api)) && page.connection.reconnect());
