/** The club's menu, and its settings. */

import { currencyChoices, editRules } from "../../shared/house-rules.js";
import { menuList, openDialog, openMenu } from "../../ui/dialogs.js";
import { field, form, selectField, submitButton } from "../../ui/forms.js";
import { askText } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { openHistory } from "./history.js";
import { openPersonalLink, openSharedLink } from "./links.js";
import { openMember, standing } from "./member.js";
import { openAdjustment, openPayment } from "./payments.js";
import { openAddMembers } from "./roster.js";
import { houseRules } from "./start.js";
import { zoneField } from "./zones.js";

/** @import {ClubPage} from "./page.js" */

/** @param {ClubPage} page */
export function openClubMenu(page) {
  openDialog({
    title: () => page.club.name,
    draw(sheet) {
      const { me } = page;
      const groups = [
        [
          me && { label: "Record a payment", icon: "coin", run: () => openPayment(page) },
          me && { label: "Host a night", icon: "trophy", href: `/n/new?club=${page.id}` },
          { label: "Records", icon: "chart", run: () => openHistory(page, "records") },
          { label: "Members", icon: "people", run: () => openMembers(page) },
        ],
        [
          me && { label: "Your personal link", icon: "link", run: () => openPersonalLink(page, me.id) },
          me && { label: "Read-only link", icon: "eye", run: () => openSharedLink(page, "view") },
          { label: "Export", icon: "download", run: () => openExports(page) },
          me?.admin && { label: "Run the club", icon: "settings", run: () => openAdminMenu(page) },
        ],
      ];
      return groups.map((entries) => menuList(entries, sheet));
    },
  });
}

/** @param {ClubPage} page */
function openMembers(page) {
  openMenu("Members", () => [
    page.me && { label: "Add members", icon: "plus", stay: true, run: () => openAddMembers(page) },
    ...page.club.members.map((member) => ({
      label: member.name,
      detail: standing(member),
      stay: true,
      run: () => openMember(page, member.id),
    })),
  ]);
}

/** @param {ClubPage} page */
function openExports({ api }) {
  openMenu("Export", () => [
    { label: "The ledger", detail: "CSV, for a spreadsheet", icon: "download", href: `${api}/ledger.csv` },
    { label: "The score sheets", detail: "CSV, for a spreadsheet", icon: "download", href: `${api}/scores.csv` },
    { label: "The whole club", detail: "JSON", icon: "download", href: `${api}/club.json` },
  ]);
}

/** @param {ClubPage} page */
function openAdminMenu(page) {
  openMenu("Run the club", () => [
    { label: "Enter an opening balance", icon: "coins", stay: true, run: () => openAdjustment(page, "opening") },
    { label: "Enter a correction", icon: "edit", run: () => openAdjustment(page, "correction") },
    { label: "Name, currency and time zone", icon: "settings", run: () => openSettings(page).catch(complain) },
    ...page.games.map((game) => ({
      label: `${game.title} house rules`,
      icon: "book",
      run: () => setRules(page, game),
    })),
    { label: "Delete the club", icon: "trash", danger: true, run: () => openDeletion(page) },
  ]);
}

/** @param {ClubPage} page @param {import("types/api").GameInfo} game */
function setRules(page, game) {
  /** @param {{rules: object}} chosen */
  const save = ({ rules }) => page.post("/settings", { rules: { [game.name]: rules } });
  editRules({ game, mode: "play", rules: houseRules(page, game), coinage: page.club, save });
}

/** @param {ClubPage} page */
async function openSettings(page) {
  const { name, currency, time_zone } = page.club;
  const currencies = await currencyChoices(currency);
  const help = "It is fixed once a game has been opened, or any money entered.";
  openDialog({
    title: "Settings",
    draw: ({ close }) =>
      form(
        (values) => page.post("/settings", values).then(close),
        [
          field("Name", { name: "name", value: name, required: true }),
          selectField("Currency", currencies, { name: "currency", value: currency, help }),
          zoneField(time_zone),
        ],
        submitButton("Save"),
      ),
  });
}

/** @param {ClubPage} page */
function openDeletion(page) {
  askText({
    title: "Delete the club?",
    label: `Type its name: ${page.club.name}`,
    help: "Its ledger, games and nights are erased for everyone, for good. Export them first if you may want them.",
    yes: "Delete it for good",
    save: (name) => page.post("/delete", { name }).then(() => location.assign("/")),
  });
}
