import { get, post, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { LANGUAGE, t } from "../lib/i18n.js";
import { newId } from "../lib/ids.js";
import { menuList, openDialog } from "../ui/dialogs.js";
import { field, form, submitButton } from "../ui/forms.js";
import { complain } from "../ui/toasts.js";

/**
 * At a club's table: pick a member from the roster, or add a new one to the club.
 * @param {object} picker
 * @param {string} picker.clubPath Its page's.
 * @param {string} picker.title @param {string} picker.help
 * @param {() => string[]} picker.seated The names to leave out.
 * @param {(name: string) => Promise<unknown>} picker.pick Rejects with a `Refusal`.
 * @param {() => import("../ui/dialogs.js").Entries} [picker.others] Offered below the members.
 */
export function openMemberPicker({ clubPath, title, help, seated, pick, others = () => [] }) {
  const api = `/api/clubs/${clubPath.split("/").pop()}`;
  /** @type {string[]} */
  let names = [];
  let status = t("Loading…");
  let added = 0;

  async function load() {
    try {
      const { members } = /** @type {import("types/club").ClubInfo} */ (await get(api));
      names = members.filter(({ retired }) => !retired).map(({ name }) => name);
      names.sort(new Intl.Collator(LANGUAGE).compare);
      status = "";
    } catch (error) {
      status = reason(error);
    }
    dialog.redraw();
  }

  /** @param {Record<string, string>} values */
  async function enrol({ name }) {
    const known = names.find((each) => !each.localeCompare(name.trim(), LANGUAGE, { sensitivity: "base" }));
    if (!known) names.push((await post(`${api}/members`, { id: newId(), names: [name] }))[0].name);
    await pick(known ?? names[names.length - 1]);
    // A new key empties the field.
    added++;
    dialog.redraw();
  }

  const dialog = openDialog({
    title,
    draw(open) {
      const absent = names.filter((name) => !seated().includes(name));
      const entries = absent.map((name) => ({ label: name, stay: true, run: () => pick(name).catch(complain) }));
      const newcomer = field(t("Someone new to the club"), { key: added, name: "name", required: true });
      return [
        h("small", { role: "status" }, status || (absent.length ? help : t("Every member is at the table."))),
        menuList(entries),
        form(enrol, newcomer, submitButton(t("Add player"))),
        menuList(others(), open),
      ];
    },
  });
  load();
}
