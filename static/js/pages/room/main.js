import { find } from "../../lib/dom.js";
import { openWithPersonalLink } from "../../shared/access/links.js";
import { RoomPage } from "./page.js";

const root = find("#room");
const { room = "", game = "" } = root.dataset;

await openWithPersonalLink(`/api/rooms/${room}`, () => new RoomPage(root, room, JSON.parse(game), find(".game-art")));
