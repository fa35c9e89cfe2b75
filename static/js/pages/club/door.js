/** Arriving by a link. */

import { get, post, Refusal, reason } from "../../lib/api.js";
import { h, patch } from "../../lib/dom.js";
import { LANGUAGE, t } from "../../lib/i18n.js";
import { arriveByLink, mayPass } from "../../shared/access/links.js";
import { avatar } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { askText, confirm } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { bar } from "./parts.js";

/** @import {Doorway} from "types/club-api" */
/** @typedef {(as?: {member?: string, name?: string}) => Promise<unknown>} Join */

/** Does what the address's `#key=` can, and says whether to go on to the club. @param {Element} root @param {string} id */
export async function passDoor(root, id) {
  const api = `/api/clubs/${id}`;
  try {
    await arriveByLink(async (key) =>
      enter(root, await post(`${api}/door`, { key }), (as) => post(`${api}/join`, { key, ...as })),
    );
    return true;
  } catch (error) {
    const why = h("p", { role: "status" }, reason(error));
    // A member who taps an old link in the chat is still a member.
    if (await get(api).catch(() => false)) return true;
    const way =
      error instanceof Refusal && mayPass(error)
        ? h("button.btn.small", { onclick: () => location.reload() }, t("Try again"))
        : h("a.btn.main", { href: "/" }, t("Go to the start"));
    patch(root, bar(t("Club")), h("main.body", null, h(".notice", null, icon("lock"), why, way)));
    return false;
  }
}

/** @param {Element} root @param {Doorway} door @param {Join} join */
async function enter(root, door, join) {
  const { way, you, members } = door;
  if (way === "admin" || (way === "invite" && !you)) return pickName(root, door, join);
  if (!you) return join();
  if (way !== "personal" || members[0].name === you) return;
  const { name } = members[0];
  const question = {
    title: t("Change who you are?"),
    text: t("This phone is in {club} as {you}, and the link is {name}’s.", { club: door.name, you, name }),
    yes: t("Be {name}", { name }),
    no: t("Stay {name}", { name: you }),
  };
  if (await confirm(question)) await join().catch(complain);
}

/** @param {Element} root @param {Doorway} door @param {Join} join */
function pickName(root, { way, name, members }, join) {
  return new Promise((entered) => {
    /** Says whether they took it. @param {Doorway["members"][number]} member @param {string} [no] */
    async function pick({ id, name, claimed }, no) {
      const taken = claimed && way === "invite";
      const text = taken
        ? t("{name} has joined before, so an admin will be asked to let you in.", { name })
        : undefined;
      const yes = taken ? t("Ask an admin") : t("That’s me");
      const chosen = await confirm({ title: t("Are you {name}?", { name }), text, yes, no });
      if (chosen) await join({ member: id }).then(entered, complain);
      return chosen;
    }

    /** Somebody who types "Sean" may have missed Seán in the list. @param {string} name */
    async function save(name) {
      const alike = members.find((each) => !each.name.localeCompare(name.trim(), LANGUAGE, { sensitivity: "base" }));
      if (!(alike && (await pick(alike, t("I’m someone else"))))) await join({ name }).then(entered);
    }

    const add = () => askText({ title: t("Join the club"), label: t("Your name"), yes: t("Join"), save });
    const names = members.map((member) =>
      h(
        "button.row.panel",
        { onclick: () => pick(member) },
        avatar(member),
        h("span.grow", null, h("b.cut", null, member.name), member.claimed && h("small", null, t("Has joined"))),
      ),
    );
    const about =
      way === "admin" ? t("This link makes you its admin.") : t("Pick your name to see the books and play.");
    patch(
      root,
      bar(t("Club")),
      h(
        "main.body",
        null,
        h("section.doormat.paper", null, h(".bunting"), h("h2", null, name), h("p", null, about)),
        h("section", null, h(".head", null, h("h2", null, t("Who are you?"))), h(".who.roomy", null, names)),
      ),
      h("footer.actions", null, h("button.btn.grow", { onclick: add }, icon("plus"), t("I’m not on the list"))),
    );
  });
}
