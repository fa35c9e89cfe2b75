/** From the home page, what waits for a club goes through too. */

import { plural, t } from "../../lib/i18n.js";
import { recall } from "../../lib/storage.js";
import { confirm } from "../../ui/prompts.js";
import { toast } from "../../ui/toasts.js";
import { waitingLine } from "../sync/stranded.js";
import { ERASED_IN_A_WEEK } from "../sync/unsent.js";
import { ClubQueue, clubsWithEntries } from "./queue.js";

/** @type {Map<string, ClubQueue>} */
const queues = new Map();

/** A line for each club. @param {() => void} redraw */
export function strandedInClubs(redraw) {
  return clubsWithEntries().map((club) => {
    const arrived = () => queue.items.length === 1 && toast(t("Your unsent entries have gone through."));
    /** @type {ClubQueue} */
    const queue = queues.get(club) ?? new ClubQueue(club, { online: true, entries: null, redraw, arrived });
    queues.set(club, queue);
    queue.tend();
    const { items } = queue;
    const refusal = items.find((item) => item.refusal)?.refusal;
    const name = recall(`club:${club}`, /** @type {{name: string} | null} */ (null))?.name;
    const title = plural("{count} unsent", "{count} unsent", items.length);
    // A club that has shut this phone out, or is gone, has no page at which they could be thrown away.
    const onclick = () => (name || !refusal ? location.assign(`/c/${club}`) : giveUp(queue, refusal));
    const asks = items.some((item) => item.refusal || item.question);
    return items.length > 0 && waitingLine(club, title, [name, refusal ?? ERASED_IN_A_WEEK], asks, { onclick });
  });
}

/** @param {ClubQueue} queue @param {string} refusal */
async function giveUp(queue, refusal) {
  const question = {
    title: t("Not recorded"),
    text: refusal,
    yes: t("Throw them away"),
    no: t("Keep them"),
    danger: true,
  };
  if (await confirm(question)) for (const item of queue.items) queue.discard(item);
}
