import { find } from "../../lib/dom.js";
import { MePage } from "./page.js";

const page = new MePage(find("#me"));

// This also runs on coming back to a page that the browser kept.
addEventListener("pageshow", () => page.open());
addEventListener("hashchange", () => page.open());
// The other phone may have used the link meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || page.reload());

// The bar's arrow leads back to the table or club whose menu led here.
find(".bar a").addEventListener("click", (event) => {
  if (history.length < 2 || page.cameByLink) return;
  event.preventDefault();
  history.back();
});
