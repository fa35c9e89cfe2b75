/** Questions put to the person, each in a dialog. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openDialog } from "./dialogs.js";
import { field, form, submitButton } from "./forms.js";

/**
 * @template T
 * @param {{title: string, text?: string, choices: {value: T, label: string, detail?: string, tone?: string}[]}} question
 *   A `tone` is a button's class: `main` or `danger`.
 * @returns {Promise<T | null>} Null if it is closed unanswered.
 */
export async function choose({ title, text, choices }) {
  let answer = /** @type {T | null} */ (null);
  const dialog = openDialog({
    title,
    draw: ({ close }) => [
      text && h("p", null, text),
      choices.map(({ value, label, detail, tone }) => {
        const onclick = () => {
          answer = value;
          close();
        };
        return h("button.btn.stacked", { class: tone, onclick }, label, detail && h("small", null, detail));
      }),
    ],
  });
  await dialog.closed;
  return answer;
}

/** @param {{title: string, text?: string, yes: string, no?: string, danger?: boolean}} question */
export async function confirm({ title, text, yes, no = t("Cancel"), danger = false }) {
  const choices = [
    { value: true, label: yes, tone: danger ? "danger" : "main" },
    { value: false, label: no },
  ];
  return (await choose({ title, text, choices })) === true;
}

/**
 * Asks for a line of text. The dialog stays open, saying why, while `save` rejects with a `Refusal`.
 * @param {{title: string, label: string, value?: string, help?: string, placeholder?: string, yes: string, save: (text: string) => unknown}} question
 *   With a `placeholder` it may be left empty.
 */
export function askText({ title, label, value, help, placeholder, yes, save }) {
  return openDialog({
    title,
    draw: ({ close }) =>
      form(
        async ({ text }) => {
          await save(text);
          close();
        },
        field(label, { name: "text", value, help, placeholder, required: !placeholder, autofocus: true }),
        submitButton(yes),
      ),
  });
}
