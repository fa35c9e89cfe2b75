/** What a finished night offers its hosts. */

import { post } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { askText } from "../../../ui/prompts.js";
import { setUpRow } from "./setting-up.js";

/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page */
export function afterwards(page) {
  const { club } = page.night;
  const again = { href: `/n/new?${new URLSearchParams({ like: page.id, ...(club && { club: club.id }) })}` };
  const found = { onclick: () => openMakeClub(page) };
  return h(
    "ul.panel.list",
    { "aria-label": t("Next time") },
    setUpRow(again, "undo", t("Same again"), t("A new night with these guests, wishes and rules")),
    !club && setUpRow(found, "people", t("Make this a club"), t("Keeps a season table, and remembers the wishes")),
  );
}

/** @param {NightPage} page */
function openMakeClub(page) {
  askText({
    title: t("Make this a club"),
    label: t("Name of the club"),
    help: t("Every guest becomes a member, on the phone that they have here. This night is its first."),
    yes: t("Make the club"),
    async save(name) {
      const { club } = await post(`${page.api}/club`, {
        name,
        time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      });
      location.assign(`/c/${club}`);
    },
  });
}
