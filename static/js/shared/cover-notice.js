import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { avatar } from "../ui/avatar.js";

/**
 * What a shared phone shows in place of a hand.
 * @param {Parameters<typeof avatar>[0]} player @param {() => void} lift @param {string | false} [news] For all to read.
 * @param {import("../lib/dom.js").Child[]} more What else can be done with no hand in view.
 */
export function coverNotice(player, lift, news, ...more) {
  const { name } = player;
  return h(
    ".notice.cover",
    { key: "cover" },
    avatar(player),
    h("h2", null, t("Pass the phone to {name}", { name })),
    news && h("p", null, news),
    h("button.btn.main", { onclick: lift }, t("Show {name}’s hand", { name })),
    more,
  );
}
