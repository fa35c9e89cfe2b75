/** What an import is unsure of. An answer stays in sight, and can be changed. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { readAmount } from "../../../ui/amount.js";
import { openDialog, openMenu } from "../../../ui/dialogs.js";
import { field, form, submitButton } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { showNight } from "../parts.js";

/** @import {Choices, Preview, Question} from "types/club-import" */
/** @import {ClubPage} from "../page.js" */

/** One tap for many questions of a kind: the kind, the answer, and its label. */
const FOR_ALL = [
  ["name", "new", t("Add every unknown name as a member")],
  ["sum", "share", t("Share every difference evenly")],
  ["date", "above", t("Give every doubtful row the date above")],
  ["again", "skip", t("Leave every changed row out")],
];

/**
 * @param {ClubPage} page @param {Preview} preview @param {() => Record<string, string>} answers So far.
 * @param {(change: Choices) => void} choose
 */
export function questions(page, { questions: open, answered }, answers, choose) {
  /** @param {string} id @param {string} value */
  const answer = (id, value) => choose({ answers: { ...answers(), [id]: value } });
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => h("button.btn.small", { key: label, type: "button", onclick }, label);
  const forAll = FOR_ALL.filter(
    ([kind, value]) =>
      open.filter((each) => each.kind === kind && each.choices.some((choice) => choice.value === value)).length > 1,
  );
  /** @param {Question} question */
  function asked(question) {
    const { id, text, choices, takes } = question;
    const own = takes && OWN_ANSWERS[takes];
    return h(
      "li.question.paper.padded",
      { key: id },
      h("p", null, text),
      h(
        ".answers",
        null,
        choices.map(({ value, label }) => button(label, () => answer(id, value))),
        own && button(own.label(question), () => own.ask(page, text, (value) => answer(id, value))),
      ),
    );
  }
  /** @param {Question} question */
  const settled = (question) =>
    h(
      "li.row",
      { key: question.id },
      icon("check", "good"),
      h("span.grow", null, h("small", null, question.text), h("b", null, inWords(page, question))),
      button(t("Change"), () => answer(question.id, "")),
    );
  return h(
    ".column",
    { key: "questions" },
    forAll.map(([kind, value, label]) => button(label, () => answer(kind, value))),
    open.length > 0 && h("ul.column", null, open.map(asked)),
    answered.length > 0 && h("ul.panel.list.shares", null, answered.map(settled)),
  );
}

/** @param {ClubPage} page @param {Question} question */
function inWords(page, { choices, answer, takes }) {
  const chosen = choices.find(({ value }) => value === answer);
  if (chosen || !answer) return chosen?.label;
  return takes === "member"
    ? page.member(answer).name
    : takes === "date"
      ? showNight(answer)
      : page.money(Number(answer));
}

/** @typedef {(page: ClubPage, text: string, answer: (value: string) => void) => void} Ask */
/** @type {Record<string, {label: (question: Question) => string, ask: Ask}>} */
const OWN_ANSWERS = {
  member: {
    label: ({ kind }) => (kind === "sum" ? t("Put it on one member") : t("Choose a member")),
    ask: (page, _, answer) =>
      openMenu(t("Members"), () => page.club.members.map(({ id, name }) => ({ label: name, run: () => answer(id) }))),
  },
  date: {
    label: () => t("Choose the date"),
    ask: (_, text, answer) => askFor(t("Date"), { type: "date", help: text }, answer),
  },
  amount: {
    label: () => t("Type the amount"),
    ask: (page, text, answer) =>
      askFor(t("Amount"), { help: text, unit: page.club.currency }, async (typed) => {
        const size = await readAmount(typed.replace(/^\s*[-−–+]/, ""), page.club);
        answer(String(/^\s*[-−–]/.test(typed) ? -size : size));
      }),
  },
};

/** @param {string} label @param {import("../../../lib/dom.js").Props} props @param {(typed: string) => unknown} take */
function askFor(label, props, take) {
  /** @param {Record<string, string>} values */
  async function save({ typed }) {
    await take(typed);
    dialog.close();
  }
  const input = field(label, { name: "typed", required: true, autofocus: true, ...props });
  const dialog = openDialog({ title: label, draw: () => form(save, input, submitButton(t("Save"))) });
}
