import { listed, plural, t } from "../../../lib/i18n.js";

/** @import {Item} from "../../../scorekeeping/club/queue.js" */
/** @import {OfflineKeeper} from "./keeper.js" */

/** What an item says, such as "Tom won Mexico". @param {OfflineKeeper} keeper @param {Item} item */
export function describe(keeper, item) {
  const { page } = keeper;
  const { kind, body } = item;
  if (kind === "member") return t("{name} is a new member", { name: body.names[0] });
  if (kind === "rules") return t("{game} house rules", { game: page.titleOf(Object.keys(body.rules)[0]) });
  if (kind === "payment") {
    const [payer, payee] = [body.from, body.to].map((id) => page.member(id).name);
    return t("{payer} paid {payee} {amount}", { payer, payee, amount: page.money(body.amount) });
  }
  return outcome(
    keeper,
    body.game,
    winnersOf(keeper, item)?.map((seat) => body.players[seat]),
  );
}

/** @param {OfflineKeeper} keeper @param {string} name The game's. @param {string[] | undefined} winners None while it goes on. */
export function outcome({ page }, name, winners) {
  const game = page.titleOf(name);
  if (!winners) return t("{game} is under way", { game });
  if (!winners.length) return t("{game} ended with no winner", { game });
  const names = listed(winners.map((id) => page.member(id).name));
  return plural("{names} won {game}", "{names} won {game}", winners.length, { names, game });
}

/** @param {OfflineKeeper} keeper @param {Item} item @returns {number[] | undefined} */
export function winnersOf({ page, queue }, item) {
  const { game, players, winner } = item.body;
  if (item.frame) return queue.outboxOf(item).view.result?.winners;
  if (winner) return [players.indexOf(winner)];
  /** @type {number[]} */
  const totals = item.body.totals;
  const best = page.forMoney(game) ? Math.max(...totals) || null : Math.min(...totals);
  return [...totals.keys()].filter((seat) => totals[seat] === best);
}
