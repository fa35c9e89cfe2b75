/** What this phone has yet to send to its club, in words. */

import { h } from "../../../lib/dom.js";
import { listed, plural, t } from "../../../lib/i18n.js";
import { waitingLine } from "../../../scorekeeping/sync/stranded.js";
import { ERASED_IN_A_WEEK } from "../../../scorekeeping/sync/unsent.js";
import { openDialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { describe } from "./describe.js";
import { askAbout, throwAway } from "./questions.js";

/** @import {Item} from "../../../scorekeeping/club/queue.js" */
/** @import {OfflineKeeper} from "./keeper.js" */

/** One line for the club's page. @param {OfflineKeeper} keeper */
export function waitingLines(keeper) {
  const { items } = keeper.queue;
  const open = items.filter(({ question, refusal }) => question || refusal);
  const title = open.length
    ? plural("{count} entry needs your answer", "{count} entries need your answer", open.length)
    : plural("{count} entry is saved on this phone", "{count} entries are saved on this phone", items.length);
  const latest = open.at(0) ?? items.at(-1);
  const onclick = () => openWaiting(keeper);
  return latest && waitingLine("club", title, [describe(keeper, latest)], open.length > 0, { onclick });
}

/** @param {OfflineKeeper} keeper */
function openWaiting(keeper) {
  openDialog({
    title: t("On this phone"),
    draw({ close }) {
      const { items } = keeper.queue;
      if (!items.length) return h("p", null, t("Everything has been saved."));
      return [
        h(
          "p",
          null,
          t("These go to the club in order when it can be reached. Until then the balances are provisional."),
        ),
        h(
          "ul.panel.list",
          null,
          items.map((item) => line(keeper, item, close)),
        ),
        h("small", null, ERASED_IN_A_WEEK),
      ];
    },
  });
}

/** @param {OfflineKeeper} keeper @param {Item} item @param {() => void} close */
function line(keeper, item, close) {
  const label = describe(keeper, item);
  const asks = item.refusal ?? (item.question && t("It may be in the books already."));
  const players =
    item.body.players && listed(item.body.players.map((/** @type {string} */ id) => keeper.page.member(id).name));
  const text = h(
    "span.grow",
    null,
    h("b", null, label),
    h("small", { class: { bad: !!item.refusal } }, asks || players),
  );
  const onclick = () => {
    close();
    if (asks) askAbout(keeper, item);
    else keeper.show(item.id);
  };
  const remove = { "aria-label": t("Throw away: {entry}", { entry: label }), onclick: () => throwAway(keeper, item) };
  return h(
    "li.row",
    { key: item.id },
    asks || item.frame ? h("button.list-row", { onclick }, text) : h(".list-row", null, text),
    !item.tried && h("button.icon-btn", remove, icon("trash")),
  );
}
