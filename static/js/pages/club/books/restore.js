/** Making a new club of another server's export. */

import { postFile } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { plural, t } from "../../../lib/i18n.js";
import { newId } from "../../../lib/ids.js";
import { openDialog } from "../../../ui/dialogs.js";
import { form, selectField, submitButton } from "../../../ui/forms.js";
import { fileButton } from "./file-button.js";

/** @typedef {{name: string, members: {id: string, name: string, admin: boolean, retired: boolean}[], entries: unknown[], unfinished?: unknown[]}} Export */

/** Enough to ask who the reader is. The server checks the rest. @param {Blob} file @returns {Promise<Export | null>} */
async function peek(file) {
  try {
    const { name, members, entries, unfinished } = JSON.parse(await file.text());
    const active = members.filter((/** @type {{retired: boolean}} */ each) => !each.retired);
    return Array.isArray(entries) ? { name: String(name), members: active, entries, unfinished } : null;
  } catch {
    return null;
  }
}

export function openRestore() {
  const id = newId();
  /** @type {{file: Blob, club: Export | null} | null} */
  let chosen = null;

  /** @param {Blob} file @param {Export} club */
  function whoAreYou(file, { name, members, entries, unfinished }) {
    /** @param {Record<string, string>} values */
    async function restore({ member }) {
      const { club } = await postFile(`/api/clubs/restore?${new URLSearchParams({ id, member })}`, file);
      location.assign(`/c/${club}`);
    }
    const choices = members.map((each) => ({ value: each.id, label: String(each.name) }));
    const left = unfinished?.length;
    return form(
      restore,
      [
        h(
          "div",
          null,
          h("h3", null, name),
          h("small", null, plural("{count} entry", "{count} entries", entries.length)),
        ),
        selectField(t("Who are you?"), choices, {
          name: "member",
          value: members.find(({ admin }) => admin)?.id,
          help: t("You will be an admin. The others come back by the new invite link."),
        }),
        !!left &&
          h("p", null, plural("{count} unfinished game stays behind.", "{count} unfinished games stay behind.", left)),
      ],
      submitButton(t("Restore the club")),
    );
  }

  const dialog = openDialog({
    title: t("Restore a club"),
    draw: () => [
      h("p", null, t("On the old server, open the club’s menu, then Export, then The whole club.")),
      fileButton(t("Choose that file"), ".json", async (file) => {
        chosen = { file, club: await peek(file) };
        dialog.redraw();
      }),
      chosen?.club
        ? whoAreYou(chosen.file, chosen.club)
        : chosen && h("p.bad", { role: "alert" }, t("That is not a whole club’s JSON export.")),
    ],
  });
}
