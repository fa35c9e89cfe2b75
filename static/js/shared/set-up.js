/** The questions before a game: the few rules that tables disagree on, and how long there is. */

import { Refusal, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plural, t } from "../lib/i18n.js";
import { CHIPS, typedMoney } from "../lib/money.js";
import { recall, remember } from "../lib/storage.js";
import { readAmount } from "../ui/amount.js";
import { menuList, openDialog } from "../ui/dialogs.js";
import { field, form, selectField, submitButton } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { currencyChoices, editRules, fetchSetUp, knownCurrencies } from "./house-rules.js";

/** @import {GameInfo, GameSetUp, SetUpChoice} from "types/api" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Rules, RulesForm} from "./house-rules.js" */
/** @typedef {{rules: Rules, currency?: string}} Chosen */
/**
 * @typedef {object} SetUpForm
 * @property {GameInfo} game
 * @property {"play" | "score"} mode
 * @property {Chosen} [from] Without it, this host's last answers.
 * @property {number} [seats]
 * @property {boolean} [anyCurrency]
 * @property {boolean} [night] Its sittings decide how long a game is.
 * @property {() => Child} [fields] They go above the questions.
 * @property {Child} [footer]
 * @property {Child} buttons
 * @property {(chosen: Chosen, values: Record<string, string>, button: HTMLButtonElement | null) => Promise<unknown>} save
 * @property {Pick<RulesForm, "more" | "save">} [moreRules] With it, More rules saves at once, and closes the questions.
 */

/** @param {GameInfo} game @param {Chosen} chosen */
export function rememberRules(game, { rules, currency }) {
  remember(`rules:${game.name}`, { rules, currency });
}

/** @param {SetUpForm} options */
export function openSetUp(options) {
  return new SetUp(options).dialog;
}

/**
 * The questions with one button, which saves them and closes.
 * @param {Omit<SetUpForm, "buttons" | "save"> & {save: (chosen: Chosen) => Promise<unknown>}} options
 */
export function changeSetUp({ save, ...options }) {
  const dialog = openSetUp({
    ...options,
    buttons: submitButton(t("Save")),
    save: (chosen) => save(chosen).then(dialog.close),
  });
}

class SetUp {
  /** @type {GameSetUp | null} */
  #shown = null;
  /** Changes go to the server one by one, each from where the last one led. @type {Promise<unknown>} */
  #changing = Promise.resolve();
  /** By group, the choice that was tapped and is on its way. @type {Map<string, number>} */
  #tapped = new Map();
  /** The stake's field and its currency, until the server has read them. @type {{text: string, currency: string} | null} */
  #typed = null;
  /** @type {{value: string, label: string}[]} */
  #currencies = [];
  #fault = "";

  /** @param {SetUpForm} options */
  constructor(options) {
    const { game } = options;
    this.options = options;
    this.dialog = openDialog({
      title: game.title,
      subtitle: () => t("How does your table play?"),
      draw: () => this.#draw(),
    });
    this.#change(async () => {});
  }

  /** @param {Chosen & {stake?: number}} chosen */
  async #show(chosen) {
    const { game, mode, seats, night } = this.options;
    this.#shown = await fetchSetUp(game, { ...chosen, mode, seats, night });
  }

  async #load() {
    const { game, from, anyCurrency } = this.options;
    const currency = from?.currency ?? (game.for_money ? (await knownCurrencies()).suggested : undefined);
    const usual = { rules: game.usual_rules, currency };
    await this.#show(from ?? recall(`rules:${game.name}`, usual)).catch((error) => {
      // Another version of the server may have known other rules.
      if (from || !(error instanceof Refusal) || !["malformed", "illegal"].includes(error.code)) throw error;
      return this.#show(usual);
    });
    if (anyCurrency && game.for_money) this.#currencies = await currencyChoices(this.#shown?.currency);
  }

  /**
   * Resolves with what is then shown, or rejects with why it could not be changed.
   * @param {(shown: GameSetUp) => Promise<unknown>} work @param {() => void} [after]
   */
  #enqueue(work, after) {
    const done = this.#changing.then(async () => {
      try {
        if (!this.#shown) await this.#load();
        await work(/** @type {GameSetUp} */ (this.#shown));
        return /** @type {GameSetUp} */ (this.#shown);
      } finally {
        after?.();
        this.dialog.redraw();
      }
    });
    this.#changing = done.catch(() => {});
    return done;
  }

  /** @param {(shown: GameSetUp) => Promise<unknown>} work @param {() => void} [after] */
  #change(work, after) {
    this.#fault = "";
    this.#enqueue(work, after).catch((error) => {
      this.#fault = reason(error);
      this.dialog.redraw();
    });
  }

  /** @param {GameSetUp} shown */
  async #readStake({ rules }) {
    const typed = this.#typed;
    if (!typed) return;
    const { currencies } = await knownCurrencies();
    const digits = currencies.find(({ code }) => code === typed.currency)?.digits ?? 0;
    const stake = await readAmount(typed.text, { currency: typed.currency, digits });
    await this.#show({ rules, currency: typed.currency, stake });
    if (this.#typed === typed) this.#typed = null;
  }

  /** What is chosen, once everything that was tapped or typed has been taken in. */
  #settled() {
    this.#fault = "";
    return this.#enqueue((shown) => this.#readStake(shown));
  }

  #draw() {
    const { game, fields, footer, buttons, night, save } = this.options;
    const shown = this.#shown;
    return form(
      async (values, button) => {
        const { rules, currency } = await this.#settled();
        await save({ rules, currency }, values, button);
      },
      h(
        ".set-up",
        { class: game.name, "aria-busy": !shown && !this.#fault },
        fields?.(),
        shown && [
          game.for_money && this.#stake(shown),
          shown.questions.map(({ name, text }, index) =>
            this.#choices(name, text, (now) => now.questions[index].answers, `${game.name}-${name}`),
          ),
          !night && this.#choices("length", t("How long have you got?"), (now) => now.lengths),
          menuList([
            { label: t("More rules"), icon: "settings", detail: shown.more.join(" · "), run: () => this.#moreRules() },
          ]),
          !night &&
            h(
              "small.centred",
              null,
              plural(
                "Times are estimates for {count} player.",
                "Times are estimates for {count} players.",
                shown.seats,
              ),
            ),
        ],
        footer,
      ),
      [this.#fault && h("p.set-up-fault", { role: "alert" }, this.#fault), buttons],
    );
  }

  /** @param {GameSetUp} shown */
  #stake(shown) {
    const now = () => this.#typed ?? { text: typedMoney(shown.rules.stake, shown), currency: shown.currency };
    const { text, currency } = now();
    const read = () => this.#change((latest) => this.#readStake(latest));
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#typed = { ...now(), text: target.value };
    };
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#typed = { ...now(), currency: target.value };
      read();
    };
    const choosable = this.#currencies.length > 0;
    const unit = choosable ? undefined : currency;
    // The closed field has room for a code, and the open list for names.
    const short = currency === CHIPS ? t("Chips") : currency;
    const choices = this.#currencies.map((each) => (each.value === currency ? { ...each, label: short } : each));
    return h(
      "section",
      { key: "stake" },
      h("h3", null, t("What does each player bring?")),
      h(
        ".stake",
        null,
        picture("stake"),
        field(t("Stake"), { value: text, inputmode: "decimal", required: true, unit, oninput, onchange: read }),
        choosable && selectField(t("Play for"), choices, { value: currency, onchange }),
      ),
    );
  }

  /**
   * @param {string} group @param {string} question @param {(shown: GameSetUp) => SetUpChoice[]} choicesIn
   * @param {string} [pictures] The start of the names of its two pictures.
   */
  #choices(group, question, choicesIn, pictures) {
    /** @param {number} index */
    const choose = (index) => {
      this.#tapped.set(group, index);
      this.dialog.redraw();
      this.#change(
        async (shown) => {
          const choice = choicesIn(shown)[index];
          if (choice && !choice.chosen) await this.#show({ rules: choice.rules, currency: shown.currency });
        },
        () => this.#tapped.get(group) === index && this.#tapped.delete(group),
      );
    };
    const buttons = choicesIn(/** @type {GameSetUp} */ (this.#shown)).map(({ label, detail, chosen }, index) =>
      h(
        "button.answer",
        {
          "aria-pressed": this.#tapped.has(group) ? this.#tapped.get(group) === index : chosen,
          onclick: () => choose(index),
        },
        pictures && picture(`${pictures}-${index ? "no" : "yes"}`),
        h("b", null, label),
        h("small", null, detail),
        h("span.tick", null, icon("check")),
      ),
    );
    return h(
      "section",
      { key: group, role: "group", "aria-label": question },
      h("h3", null, question),
      h(".answers", { class: { plain: !pictures } }, buttons),
    );
  }

  #moreRules() {
    const { game, mode, moreRules } = this.options;
    this.#change(async (before) => {
      await this.#readStake(before);
      const shown = /** @type {GameSetUp} */ (this.#shown);
      /** @type {RulesForm["save"]} */
      const save = moreRules
        ? (chosen, values) => moreRules.save(chosen, values).then(this.dialog.close)
        : (chosen) => this.#enqueue(() => this.#show(chosen));
      editRules({
        game,
        mode,
        rules: shown.rules,
        coinage: shown,
        presets: shown.presets,
        more: moreRules?.more,
        save,
      });
    });
  }
}

/** The words beside it say the same. @param {string} name */
function picture(name) {
  return h("img", { src: new URL(`../../art/questions/${name}.svg`, import.meta.url).href, alt: "" });
}
