/** What the club did not take, and what it may have already from another phone. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { totalsOf } from "../../../scorekeeping/club/provisional.js";
import { scorings } from "../../../scorekeeping/rules/scoring.js";
import { knownGames } from "../../../scorekeeping/sync/outbox.js";
import { roundText, sideBySide } from "../../../scorekeeping/sync/overlap.js";
import { openDialog } from "../../../ui/dialogs.js";
import { askText, confirm } from "../../../ui/prompts.js";
import { complain } from "../../../ui/toasts.js";
import { mendPayment } from "../payments.js";
import { describe, outcome, winnersOf } from "./describe.js";
import { openMending } from "./result-form.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {AlikeGame, Item} from "../../../scorekeeping/club/queue.js" */
/** @import {OfflineKeeper} from "./keeper.js" */
/** @typedef {{label: string, detail?: string, tone?: string, run: () => unknown} | false | undefined} Choice */

/** @type {import("../../../ui/dialogs.js").Dialog | null} */
let open = null;

/** @param {OfflineKeeper} keeper @param {Item} item */
export function askAbout(keeper, item) {
  const { question } = item;
  if (!question) showRefusal(keeper, item);
  else if (typeof question === "string") askAboutPayment(keeper, item, question);
  else askAboutGame(keeper, item, question);
}

/** @param {OfflineKeeper} keeper @param {Item} item */
export async function throwAway(keeper, item) {
  const text = t("“{entry}” is on this phone only, and will be gone for good.", { entry: describe(keeper, item) });
  if (await confirm({ title: t("Throw it away?"), text, yes: t("Throw it away"), danger: true }))
    keeper.queue.discard(item);
}

/** @param {string} title @param {Child} said @param {Choice[]} choices */
function ask(title, said, choices) {
  open?.close();
  open = openDialog({
    title,
    draw: ({ close }) => [
      said,
      choices.map((choice) => {
        if (!choice) return null;
        const onclick = () => {
          close();
          choice.run();
        };
        const detail = choice.detail && h("small", null, choice.detail);
        return h("button.btn.stacked", { class: choice.tone, onclick }, choice.label, detail);
      }),
    ],
  });
}

/** @param {OfflineKeeper} keeper @param {Item} item */
function showRefusal(keeper, item) {
  const { page, queue } = keeper;
  const mend = (/** @type {Item["body"]} */ changes) => queue.mend(item, changes);
  const save = (/** @type {string} */ name) => mend({ names: [name.trim()] });
  const editors = {
    game: () => openMending(keeper, item),
    result: () => openMending(keeper, item),
    payment: () => mendPayment(page, item.body, mend),
    member: () => askText({ title: t("New face"), label: t("Name"), value: item.body.names[0], yes: t("Save"), save }),
    rules: undefined,
  };
  const edit = editors[item.kind];
  const said = h(".panel.padded", null, h("b", null, describe(keeper, item)), h("p.bad", null, item.refusal));
  ask(
    t("Not recorded"),
    [said, h("p", null, t("It stays on this phone until you send it again or throw it away."))],
    [
      edit && { label: t("Change it"), tone: "main", run: edit },
      item.frame && { label: t("Open its rounds"), run: () => keeper.show(item.id) },
      { label: t("Send again"), run: () => queue.mend(item) },
      { label: t("Throw it away"), tone: "danger", run: () => throwAway(keeper, item) },
    ],
  );
}

/** @param {OfflineKeeper} keeper @param {Item} item @param {string} why */
function askAboutPayment(keeper, item, why) {
  const { page, queue } = keeper;
  const { entry = 0, differs = false } = item.rival ?? {};
  const send = () => queue.mend(item, {}, { apart: [...(item.apart ?? []), entry] });
  const replace = () => page.post(`/entries/${entry}/reverse`, { id: item.body.id, cause: "mistake" });
  const drop = () => {
    queue.accountFor(entry);
    queue.discard(item);
  };
  const said = [
    h("p", null, t("Another phone has recorded a payment between the same two since this one last had a signal.")),
    h(".panel.padded", null, h("b", null, describe(keeper, item)), h("small", null, why)),
  ];
  ask(t("Was it the same payment?"), said, [
    {
      label: t("The same payment"),
      detail: t("The club’s stands, and this one is dropped"),
      tone: differs ? undefined : "main",
      run: drop,
    },
    differs && {
      label: t("The same, but my amount is right"),
      detail: t("Theirs is reversed"),
      run: () => replace().then(send, complain),
    },
    { label: t("Another payment"), detail: t("Both count"), run: send },
  ]);
}

/** @param {OfflineKeeper} keeper @param {Item} item @param {AlikeGame} theirs */
function askAboutGame(keeper, item, theirs) {
  const { page, queue } = keeper;
  const { game, players } = item.body;
  const scoring = scorings.get(game);
  if (!scoring) return;
  /** @param {string} title @param {string[]} ids @param {(number | null)[][]} rows @param {number[] | undefined} winners @param {number[]} [totals] */
  const column = (title, ids, rows, winners, totals) => {
    const names = ids.map((id) => page.member(id).name);
    // Of money, only who paid is compared.
    const cells = (/** @type {(number | null)[]} */ row) =>
      scoring.forMoney ? row.map((paid) => Number(!!paid)) : row;
    const lines = rows.map((row, before) => ({ round: before + 1, text: roundText(scoring, names, cells(row)) }));
    // The two phones may have had different stakes.
    const [alone] = scoring.forMoney && winners?.length === 1 ? winners : [];
    const summary =
      totals && alone !== undefined
        ? t("{name} takes {amount}", { name: names[alone], amount: page.money(totals[alone]) })
        : outcome(
            keeper,
            game,
            winners?.map((seat) => ids[seat]),
          );
    return { title, summary, lines };
  };
  const [winners, finished] = [winnersOf(keeper, item), theirs.entry !== null];
  const whose = theirs.by ? t("{name}’s phone", { name: page.member(theirs.by).name }) : t("The club");
  const lists = sideBySide([
    column(whose, theirs.players, theirs.rounds, finished ? theirs.winners : undefined, theirs.totals),
    column(
      t("On this phone"),
      players,
      item.frame ? scoring.rows(queue.outboxOf(item).view) : [],
      winners,
      totalsOf(queue, item),
    ),
  ]);
  const apart = [...(item.apart ?? []), theirs.key];
  const joinable =
    !finished && !!item.frame && players.every((/** @type {string} */ id) => theirs.players.includes(page.knownAs(id)));
  const mayCorrect = page.me?.admin || [theirs.by, ...theirs.players].includes(page.club.you);
  // A hasty tap on the main button must not drop a game that ended differently, or that came after one it had seen.
  const unseen = (theirs.entry ?? 0) > item.after;
  const sameWinner = finished && page.knownAs(players[winners?.[0] ?? -1]) === theirs.players[theirs.winners[0]];
  const keepTheirs = () => {
    knownGames.add(theirs.key);
    queue.discard(item);
  };
  ask(
    t("Was it the same game?"),
    [h("p", null, t("Another phone has a game with these players from the same evening.")), lists],
    [
      joinable
        ? {
            label: t("The same game"),
            detail: t("Put the rounds together"),
            tone: "main",
            run: () => keeper.join(item, theirs).catch(complain),
          }
        : {
            label: t("The same game: keep theirs"),
            detail: t("This phone’s is dropped"),
            tone: sameWinner && unseen ? "main" : undefined,
            run: keepTheirs,
          },
      finished &&
        mayCorrect &&
        winners && {
          label: t("The same game: mine is right"),
          detail: t("Theirs is reversed"),
          run: () => queue.mend(item, { replaces: theirs.entry }, { apart }),
        },
      { label: t("Another game"), detail: t("Both count"), run: () => queue.mend(item, {}, { apart }) },
    ],
  );
}
