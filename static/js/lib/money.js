/** Amounts are integers of minor units, shown as the server shows them. */

import { LANGUAGE, number, plural } from "./i18n.js";

/** @typedef {{currency: string, digits: number}} Coinage A room or a club will do. */

export const CHIPS = "chips";

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {string} currency @param {number} decimals */
function formatOf(currency, decimals) {
  const key = `${currency} ${decimals}`;
  const places = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = formats.get(key) ?? new Intl.NumberFormat(LANGUAGE, { style: "currency", currency, ...places });
  formats.set(key, format);
  return format;
}

/**
 * "$5", "€5.50", "1,200 chips".
 * @param {number} amount @param {Coinage} coinage
 * @param {{signed?: boolean, bare?: boolean}} [how] `signed` puts a plus before gains; `bare` drops the word "chips".
 */
export function showMoney(amount, { currency, digits }, { signed = false, bare = false } = {}) {
  const size = Math.abs(amount);
  const sign = amount < 0 ? "−" : signed && amount > 0 ? "+" : "";
  if (currency === CHIPS) {
    const figure = sign + number(size);
    return bare ? figure : plural("{amount} chip", "{amount} chips", size, { amount: figure });
  }
  return sign + formatOf(currency, size % 10 ** digits ? digits : 0).format(size / 10 ** digits);
}

/** An amount as one would type it: "5", "5.50". @param {number} amount @param {Coinage} coinage */
export function typedMoney(amount, { digits }) {
  const decimals = amount % 10 ** digits ? digits : 0;
  return number(amount / 10 ** digits, { minimumFractionDigits: decimals, useGrouping: false });
}
