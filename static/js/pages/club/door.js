/** Arriving by a link. */

import { post, Refusal, reason } from "../../lib/api.js";
import { h, patch } from "../../lib/dom.js";
import { avatar } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { askText, confirm } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { bar, notice } from "./parts.js";

/** @import {Doorway} from "types/club-api" */
/** @typedef {(as?: {member?: string, name?: string}) => Promise<unknown>} Join */

/** Resolves once the address's `#key=`, if it has one, has done what it can. @param {Element} root @param {string} id */
export async function passDoor(root, id) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  /** @type {Join} */
  const join = (as) => post(`/api/clubs/${id}/join`, { key, ...as });
  try {
    await enter(root, await post(`/api/clubs/${id}/door`, { key }), join);
  } catch (error) {
    // A member who taps an old link in the chat is still a member.
    const member = error instanceof Refusal && (await fetch(`/api/clubs/${id}`).catch(() => null))?.ok;
    if (!member) {
      const again = h("button.btn.small", { onclick: () => location.reload() }, "Try again");
      patch(root, bar("Club"), notice("lock", reason(error), again));
      await new Promise(() => {});
    }
  }
  // The key must not be shared, or bookmarked, with the club's address.
  history.replaceState(null, "", location.pathname);
}

/** @param {Element} root @param {Doorway} door @param {Join} join */
async function enter(root, door, join) {
  const { way, you, members } = door;
  if (way === "admin" || (way === "invite" && !you)) return pickName(root, door, join);
  if (!you) return join();
  if (way !== "personal" || members[0].name === you) return;
  const text = `This phone is in ${door.name} as ${you}, and the link is ${members[0].name}’s.`;
  if (await confirm({ title: "Change who you are?", text, yes: `Be ${members[0].name}`, no: `Stay ${you}` })) {
    await join().catch(complain);
  }
}

/** @param {Element} root @param {Doorway} door @param {Join} join */
function pickName(root, { way, name, members }, join) {
  return new Promise((entered) => {
    /** @param {Doorway["members"][number]} member */
    async function pick({ id, name, claimed }) {
      const taken = claimed && way === "invite";
      const text = taken ? `${name} is on another phone already, so an admin will be asked to let you in.` : undefined;
      if (await confirm({ title: `Are you ${name}?`, text, yes: taken ? "Ask an admin" : "That’s me" })) {
        await join({ member: id }).then(entered, complain);
      }
    }
    const save = (/** @type {string} */ name) => join({ name }).then(entered);
    const add = () => askText({ title: "Join the club", label: "Your name", yes: "Join", save });
    const names = members.map((member) =>
      h(
        "button.row.panel",
        { onclick: () => pick(member) },
        avatar(member),
        h("span.grow", null, h("b.cut", null, member.name), member.claimed && h("small", null, "Has joined")),
      ),
    );
    const about = way === "admin" ? "This link makes you its admin." : "Pick your name to see the books and play.";
    patch(
      root,
      bar("Club"),
      h(
        "main.body",
        null,
        h("section.doormat.paper", null, h(".bunting"), h("h2", null, name), h("p", null, about)),
        h("section", null, h(".head", null, h("h2", null, "Who are you?")), h(".who.roomy", null, names)),
      ),
      h("footer.actions", null, h("button.btn.grow", { onclick: add }, icon("plus"), "I’m not on the list")),
    );
  });
}
