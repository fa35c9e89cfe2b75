/** Lists of people to choose from. */

import { get } from "../../lib/api.js";
import { LANGUAGE } from "../../lib/i18n.js";

/** @import {GuestView} from "types/night" */

const COLLATOR = new Intl.Collator(LANGUAGE, { numeric: true });

/** @param {GuestView[]} guests */
export function byName(guests) {
  return [...guests].sort((one, other) => COLLATOR.compare(one.name, other.name));
}

/**
 * The club's members who are not on the list. A host from outside it is shown none.
 * @param {import("types/night").NightView} night
 */
export async function absentMembers({ club, guests }) {
  /** @type {{name: string, retired: boolean}[]} */
  const members = (club && (await get(`/api/clubs/${club.id}`).catch(() => null))?.members) || [];
  const here = new Set(guests.filter((guest) => guest.member).map((guest) => guest.name));
  return members.filter(({ name, retired }) => !retired && !here.has(name)).map(({ name }) => name);
}
