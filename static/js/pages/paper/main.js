/** The print button, a preview that fits a phone, and the code on a table card. */

import { post, reason } from "../../lib/api.js";
import { find } from "../../lib/dom.js";

const PAGE_WIDTH_PX = 790;
const MARGINS_PX = 24;

const pages = find(".pages");
new ResizeObserver(() => {
  pages.style.setProperty("--preview", String(Math.min(1, (pages.clientWidth - MARGINS_PX) / PAGE_WIDTH_PX)));
}).observe(find(".screen"));

find("#print").addEventListener("click", () => print());

// Only a POST may renew a code, so the page comes without one.
for (const line of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-invite]"))) {
  post(line.dataset.invite ?? "").then(
    ({ code }) => {
      find(".letters", line).textContent = code;
      line.hidden = false;
    },
    (error) => console.warn(reason(error)),
  );
}
