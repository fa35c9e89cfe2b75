/** The home page's list of clubs, and founding one. */

import { get, post, reason } from "../../lib/api.js";
import { find, h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { showMoney } from "../../lib/money.js";
import { myName } from "../../lib/storage.js";
import { currencyChoices } from "../../shared/house-rules.js";
import { clubWarning } from "../../shared/reach.js";
import { RosterField } from "../../shared/roster-field.js";
import { openDialog } from "../../ui/dialogs.js";
import { field, form, selectField, submitButton } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/toasts.js";
import { keepPaste, restoreClub } from "./books/open.js";
import { howMany, upcoming, when } from "./pot/night-words.js";
import { zoneField } from "./zones.js";

/** @import {ClubSummary} from "types/club-api" */

/** @param {ClubSummary[]} clubs @param {string} [fault] */
function draw(clubs, fault) {
  const pitch = h(
    "span",
    null,
    h("b", null, t("Start a club")),
    h("small", null, t("Keep the pot and the scores for months")),
  );
  const props = {
    onclick: () => openFounding().catch(complain),
    "aria-label": clubs.length ? t("Start a club") : null,
  };
  patch(
    find("#clubs ul"),
    clubs.map((club) =>
      h(
        "li",
        { key: club.club },
        h("a.panel", { href: `/c/${club.club}` }, h("b.cut", null, club.name), standing(club), nextNight(club)),
      ),
    ),
    fault && h("li", null, h("small", null, fault)),
    h(
      "li",
      { key: "new", class: { plus: clubs.length > 0 } },
      h("button.vacant.row", props, icon("plus"), !clubs.length && pitch),
    ),
  );
}

/** @param {ClubSummary} club */
function standing(club) {
  const { balance } = club;
  if (!balance) return h("small", null, balance === null ? t("Read-only") : t("All square"));
  const amount = showMoney(Math.abs(balance), club);
  const text = balance > 0 ? t("You’re owed {amount}", { amount }) : t("You owe {amount}", { amount });
  return h("small.cut", { class: balance > 0 ? "good" : "bad" }, text);
}

/** @param {ClubSummary} club */
function nextNight(club) {
  const night = upcoming(club);
  return night && h("small", null, [when(night), howMany(night)].join(" · "));
}

async function openFounding() {
  const id = newId();
  const [currencies, { reach }] = await Promise.all([currencyChoices(), get("/api/address")]);
  let founder = myName.get();
  const roster = new RosterField(() => [founder], t("Its balances come next, for you to check."));
  const zone = zoneField();

  /** @param {Record<string, string>} values */
  async function found({ name, you, currency, time_zone }) {
    founder = you;
    const members = [you, ...(await roster.read()).names];
    const { club } = await post("/api/clubs", { id, name, currency, time_zone, members });
    myName.set(you);
    if (roster.withAmounts) keepPaste(club, roster.withAmounts);
    location.assign(`/c/${club}`);
  }

  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    founder = target.value;
  };
  openDialog({
    title: t("Start a club"),
    draw: () =>
      form(
        found,
        [
          field(t("The club’s name"), {
            name: "name",
            required: true,
            autofocus: true,
            placeholder: t("Thursday Regulars"),
          }),
          field(t("Your name"), {
            name: "you",
            value: myName.get(),
            required: true,
            autocomplete: "nickname",
            oninput,
          }),
          roster.draw(t("The others")),
          selectField(t("Currency"), currencies, { name: "currency", value: currencies[0].value }),
          zone,
          h("button.btn.small", { type: "button", onclick: restoreClub }, t("Restore a club from its export")),
          clubWarning(reach),
        ],
        submitButton(t("Open the books")),
      ),
  });
}

const refresh = () => get("/api/clubs").then(draw, (error) => draw([], reason(error)));

// This also runs on coming back to a page that the browser kept.
addEventListener("pageshow", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
