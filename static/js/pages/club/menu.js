/** The club's menu, and its settings. */

import { t } from "../../lib/i18n.js";
import { currencyChoices } from "../../shared/house-rules.js";
import { changeSetUp } from "../../shared/set-up.js";
import { menuList, openDialog, openMenu } from "../../ui/dialogs.js";
import { field, form, selectField, submitButton } from "../../ui/forms.js";
import { languageEntry } from "../../ui/language.js";
import { askText } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { openSharedLink } from "./access.js";
import { bringBooks } from "./books/open.js";
import { openMember, standing } from "./member.js";
import { openAdjustment, openPayment } from "./payments.js";
import { editPayLink } from "./pot/debt-card.js";
import { editKitty } from "./pot/kitty.js";
import { openAddMembers } from "./roster.js";
import { houseRules } from "./start.js";
import { resumeButton } from "./unfinished.js";
import { zoneField } from "./zones.js";

/** @import {ClubPage} from "./page.js" */

/** @param {ClubPage} page */
export function openClubMenu(page) {
  openDialog({
    title: () => page.club.name,
    draw(dialog) {
      const { me } = page;
      const groups = [
        [
          me && { label: t("Record a payment"), icon: "coin", run: () => openPayment(page) },
          // Otherwise it is at the foot of the page.
          !!(!me || resumeButton(page)) && page.sharing,
          me && { label: t("Host a night"), icon: "trophy", href: `/n/new?club=${page.id}` },
          !page.club.kitty && me?.admin && { label: t("Start a kitty"), icon: "coins", run: () => editKitty(page) },
          { label: t("Members"), icon: "people", run: () => openMembers(page) },
        ],
        [
          me && { label: t("Move me to another phone"), icon: "link", href: "/me" },
          languageEntry(),
          { label: t("More"), icon: "more", run: () => openMore(page) },
          me?.admin && { label: t("Run the club"), icon: "settings", run: () => openAdminMenu(page) },
        ],
      ];
      return groups.map((entries) => menuList(entries, dialog));
    },
  });
}

/** @param {ClubPage} page */
function openMembers(page) {
  openMenu(t("Members"), () => [
    page.me && { label: t("Add members"), icon: "plus", stay: true, run: () => openAddMembers(page) },
    ...page.club.members.map((member) => ({
      label: member.name,
      detail: standing(member),
      stay: true,
      run: () => openMember(page, member.id),
    })),
  ]);
}

/** @param {ClubPage} page */
function openMore(page) {
  const { api, me } = page;
  openMenu(t("More"), () => [
    me && { label: t("Your payment link"), icon: "coin", run: () => editPayLink(page) },
    me && { label: t("Read-only link"), icon: "eye", run: () => openSharedLink(page, "view") },
    { label: t("Export"), icon: "download", run: () => openExports(api) },
  ]);
}

/** @param {string} api */
function openExports(api) {
  openMenu(t("Export"), () => [
    { label: t("The ledger"), detail: t("For a spreadsheet"), icon: "download", href: `${api}/ledger.xlsx` },
    { label: t("The score sheets"), detail: t("For a spreadsheet"), icon: "download", href: `${api}/scores.xlsx` },
    {
      label: t("The whole club"),
      detail: t("JSON, to restore on another server"),
      icon: "download",
      href: `${api}/club.json`,
    },
  ]);
}

/** @param {ClubPage} page */
function openAdminMenu(page) {
  openMenu(t("Run the club"), () => [
    {
      label: t("Bring your old books"),
      detail: t("From a spreadsheet or Splitwise"),
      icon: "sheet",
      run: () => bringBooks(page),
    },
    { label: t("Enter an opening balance"), icon: "coins", stay: true, run: () => openAdjustment(page, "opening") },
    { label: t("Enter a correction"), icon: "edit", run: () => openAdjustment(page, "correction") },
    { label: t("Name, currency and time zone"), icon: "settings", run: () => openSettings(page).catch(complain) },
    ...page.games.map((game) => ({
      label: t("{game} house rules", { game: game.title }),
      icon: "book",
      run: () => setRules(page, game),
    })),
    { label: t("Delete the club"), icon: "trash", danger: true, run: () => openDeletion(page) },
  ]);
}

/** @param {ClubPage} page @param {import("types/api").GameInfo} game */
function setRules(page, game) {
  /** @param {{rules: object}} chosen */
  const save = ({ rules }) => page.post("/settings", { rules: { [game.name]: rules } });
  changeSetUp({ game, mode: "play", from: { rules: houseRules(page, game), currency: page.club.currency }, save });
}

/** @param {ClubPage} page */
async function openSettings(page) {
  const { name, currency, time_zone } = page.club;
  const currencies = await currencyChoices(currency);
  const help = t("It is fixed once a game has been opened, or any money entered.");
  openDialog({
    title: t("Settings"),
    draw: ({ close }) =>
      form(
        (values) => page.post("/settings", values).then(close),
        [
          field(t("Name"), { name: "name", value: name, required: true }),
          selectField(t("Currency"), currencies, { name: "currency", value: currency, help }),
          zoneField(time_zone),
        ],
        submitButton(t("Save")),
      ),
  });
}

/** @param {ClubPage} page */
function openDeletion(page) {
  askText({
    title: t("Delete the club?"),
    label: t("Type its name: {name}", { name: page.club.name }),
    help: t("Its ledger, games and nights are erased for everyone, for good. Export them first if you may want them."),
    yes: t("Delete it for good"),
    save: (name) => page.post("/delete", { name }).then(() => location.assign("/")),
  });
}
