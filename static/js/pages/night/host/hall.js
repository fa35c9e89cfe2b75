/** For a hall with no internet: the print pack, and the Wi-Fi that guests are to join. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { openDialog, openMenu } from "../../../ui/dialogs.js";
import { field, form, submitButton } from "../../../ui/forms.js";
import { choose } from "../../../ui/prompts.js";
import { complain } from "../../../ui/toasts.js";

/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page */
export function openPrinting(page) {
  const path = `/n/${page.id}`;
  openMenu(t("Print"), () => [
    page.isHost &&
      page.night.phase !== "finished" && {
        label: t("Print pack"),
        detail: t("Named sheets for every table and sitting, table cards, and a card for each guest"),
        icon: "sheet",
        run: () => openPack(page),
      },
    page.isHost && {
      label: t("Table cards"),
      detail: t("Each with the QR code"),
      icon: "share",
      href: `${path}/cards`,
    },
    { label: t("Blank score sheet"), detail: t("And the house rules"), icon: "book", href: `${path}/print` },
    page.night.standings.length > 0 && { label: t("Standings"), icon: "trophy", href: `${path}/standings` },
  ]);
}

/** The seating of the whole night is planned first, so that the sheets can carry names. @param {NightPage} page */
async function openPack(page) {
  const plan =
    !page.night.printed ||
    (await choose({
      title: t("Print pack"),
      choices: [
        { value: false, label: t("Open the pack"), detail: t("With the tables that it had"), tone: "main" },
        {
          value: true,
          label: t("Bring it up to date"),
          detail: t("For new guests, wishes or sittings. Print it again."),
        },
      ],
    }));
  if (plan === false || (plan && (await page.workOut({ type: "plan_seating" })))) location.assign(`/n/${page.id}/pack`);
}

/** @param {NightPage} page */
export function openWifi(page) {
  const { wifi } = page.night;
  /** @param {{name: string, password: string} | null} chosen */
  const save = (chosen) => page.send({ type: "configure", wifi: chosen }).then(dialog.close);
  const exact = { autocapitalize: "none", spellcheck: false };
  const dialog = openDialog({
    title: t("The Wi-Fi"),
    draw: () =>
      form(
        ({ name, password }) => save({ name, password }),
        [
          h(
            "p",
            null,
            t(
              "The TV and the table cards get a QR code that joins this network. Whoever has the night’s link can see it.",
            ),
          ),
          field(t("Network’s name"), { name: "name", value: wifi?.name, required: true, autofocus: true, ...exact }),
          field(t("Password"), { name: "password", value: wifi?.password, placeholder: t("None"), ...exact }),
        ],
        [
          submitButton(t("Save")),
          wifi && h("button.btn", { onclick: () => save(null).catch(complain) }, t("Show no Wi-Fi")),
        ],
      ),
  });
}
