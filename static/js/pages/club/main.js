import { find } from "../../lib/dom.js";
import { bringKeptPaste } from "./books/open.js";
import { passDoor } from "./door.js";
import { ClubPage } from "./page.js";

const root = find("#club");
const id = root.dataset.club ?? "";

// A link opened in a tab that shows the club already loads nothing by itself.
addEventListener("hashchange", () => location.reload());

if (await passDoor(root, id)) bringKeptPaste(new ClubPage(root, id, JSON.parse(root.dataset.games ?? "[]")));
