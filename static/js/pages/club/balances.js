import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { avatar, seatColour } from "../../ui/avatar.js";
import { openMember } from "./member.js";
import { heading, signed } from "./parts.js";

const LONG_AMOUNT = 6;
const ROOM_PER_LETTER_REM = 0.66;

/** A separator is half as wide as a figure, and half a letter is kept spare. @param {string} text */
const lettersWide = (text) => (text.length + text.replace(/[.,\s]/g, "").length + 1) / 2;

/** @param {import("./page.js").ClubPage} page */
export function balances(page) {
  const { club } = page;
  const shown = club.members.filter((member) => !member.retired || member.balance || member.in_play);
  shown.sort((one, other) => other.balance - one.balance);
  /** @param {number} amount */
  const text = (amount) => showMoney(amount, club, { signed: true, bare: true });
  // An amount is never cut short: the columns widen to fit the longest.
  const longest = Math.max(LONG_AMOUNT, ...shown.map(({ balance }) => lettersWide(text(balance))));
  const tiles = shown.map((member) =>
    h(
      "li",
      { key: member.id },
      h(
        "button.balance.row.panel",
        {
          class: { yours: member.id === club.you },
          vars: { "--seat": seatColour(member.colour) },
          onclick: () => openMember(page, member.id),
        },
        avatar(member),
        h(
          "span.grow",
          null,
          h("small.cut", null, page.name(member.id)),
          signed(member.balance, club),
          member.in_play !== 0 && h("small.aside", null, t("{amount} in play", { amount: text(member.in_play) })),
          member.retired && h("small.aside", null, t("Retired")),
        ),
      ),
    ),
  );
  return h(
    "section",
    { key: "balances" },
    heading(
      t("Balances"),
      club.provisional ? t("Provisional, with what this phone has yet to send") : t("+ is owed, − owes"),
    ),
    h("ul.balances", { vars: { "--amount": `${longest * ROOM_PER_LETTER_REM}rem` } }, tiles),
  );
}
