/** Making a club of a room that people keep returning to. */

import { post } from "../../../lib/api.js";
import { t } from "../../../lib/i18n.js";
import { openDialog } from "../../../ui/dialogs.js";
import { field, form, submitButton, switchField } from "../../../ui/forms.js";

/** @param {import("../page.js").RoomPage} page */
export function openMakeClub(page) {
  /** @param {Record<string, string>} values */
  async function make({ name, paid }) {
    const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { club } = await post(`/api/rooms/${page.id}/club`, { name, time_zone, paid: !!paid });
    location.assign(`/c/${club}`);
  }
  const help = [
    t("Every player becomes a member, on the phone that they have here. The rules and the results come along."),
    page.game.for_money && t("Games for money in which a bot played stay behind."),
  ];
  const name = { name: "name", value: page.room.title ?? "", required: true, autofocus: true };
  openDialog({
    title: t("Make this a club"),
    draw: () =>
      form(
        make,
        [
          field(t("Name of the club"), { ...name, help: help.filter(Boolean).join(" ") }),
          page.room.payments?.length > 0 &&
            switchField(t("We have paid each other already"), {
              name: "paid",
              help: t("Otherwise the club starts with what is owed in this room."),
            }),
        ],
        submitButton(t("Make the club")),
      ),
  });
}
