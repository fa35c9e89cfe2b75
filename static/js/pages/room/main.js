import { find } from "../../lib/dom.js";
import { openWithPersonalLink } from "../../shared/access/links.js";
import { RoomPage } from "./page.js";

const root = find("#room");
const { room = "", game = "", frame = "" } = root.dataset;
delete root.dataset.frame;
// A personal link may be about to make this device somebody else.
const firstFrame = frame && !location.hash.includes("key=") ? JSON.parse(frame) : null;

await openWithPersonalLink(`/api/rooms/${room}`, () => {
  const page = new RoomPage(root, room, JSON.parse(game), find(".game-art"));
  if (firstFrame) page.adopt(firstFrame);
  return page;
});
