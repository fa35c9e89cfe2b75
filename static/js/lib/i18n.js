/**
 * Messages in the page's language. A key is the whole English sentence, with its parameters in braces. A page in
 * another language loads that language's catalogue before any module runs.
 */

/** @import {Child} from "./dom.js" */
/** @typedef {Record<string, string | number>} Params */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */

export const LANGUAGE = document.documentElement.lang;
/** For dates and times: the page's language as it is written in the reader's own region. */
export const LOCALE = navigator.languages.find((tag) => tag.split("-")[0] === LANGUAGE.split("-")[0]) ?? LANGUAGE;

const catalogue = new Map(Object.entries(/** @type {{catalogue?: Catalogue}} */ (globalThis).catalogue ?? {}));
const pluralRules = new Intl.PluralRules(LANGUAGE);
/** By their options. Making one is slow. @type {Map<string | undefined, Intl.NumberFormat>} */
const numberFormats = new Map();
const PARAMETER = /\{(\w+)\}/g;

/** @param {string} key @param {Params} [params] */
export function t(key, params) {
  return written(patternOf(key, key), params);
}

/**
 * For English that means two things, such as "Draw": `context` tells a translator which.
 * @param {string} context @param {string} key @param {Params} [params]
 */
export function tc(context, key, params) {
  return written(patternOf(`${context}\x04${key}`, key), params);
}

/** `count` is also a parameter. @param {string} one @param {string} many @param {number} count @param {Params} [params] */
export function plural(one, many, count, params) {
  return written(pluralPatternOf(one, many, count), { ...params, count });
}

/** A message whose parameters may be elements, as children for `h`. @param {string} key @param {Record<string, Child>} params */
export function rich(key, params) {
  return withChildren(patternOf(key, key), params);
}

/** @param {string} one @param {string} many @param {number} count @param {Record<string, Child>} params */
export function richPlural(one, many, count, params) {
  return withChildren(pluralPatternOf(one, many, count), { count, ...params });
}

/** "Ana, Luis and Sam". @param {string[]} items @param {"and" | "or"} [style] */
export function listed(items, style = "and") {
  // Cantina's English puts no comma before "and".
  const locale = LANGUAGE === "en" ? "en-GB" : LANGUAGE;
  return new Intl.ListFormat(locale, { type: style === "or" ? "disjunction" : "conjunction" }).format(items);
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function number(value, options) {
  const key = JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(LANGUAGE, options);
  numberFormats.set(key, format);
  return format.format(value);
}

/** A page whose address names its language has to name it to the server too. @param {string} path */
export function inPageLanguage(path) {
  if (!new URLSearchParams(location.search).has("lang")) return path;
  return `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ lang: LANGUAGE })}`;
}

/** @param {string} id @param {string} english */
function patternOf(id, english) {
  const found = catalogue.get(id);
  return typeof found === "string" ? found : english;
}

/** @param {string} one @param {string} many @param {number} count */
function pluralPatternOf(one, many, count) {
  const forms = catalogue.get(one);
  const found = typeof forms === "object" && (forms[pluralRules.select(count)] ?? forms.other);
  return found || (Math.abs(count) === 1 ? one : many);
}

/** @param {string} pattern @param {Params} [params] */
function written(pattern, params = {}) {
  return pattern.replace(PARAMETER, (_, name) => String(params[name]));
}

/** @param {string} pattern @param {Record<string, Child>} params @returns {Child[]} */
function withChildren(pattern, params) {
  return pattern.split(PARAMETER).map((part, index) => (index % 2 ? params[part] : part));
}
