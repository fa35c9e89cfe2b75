/** Amounts are integers of minor units, shown as the server shows them. */

import { number, plural } from "./i18n.js";

/** @typedef {{currency: string, digits: number}} Coinage A room or a club will do. */

export const CHIPS = "chips";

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
  const decimals = size % 10 ** digits ? digits : 0;
  const places = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return sign + number(size / 10 ** digits, { style: "currency", currency, ...places });
}

/** An amount as one would type it: "5", "5.50". @param {number} amount @param {Coinage} coinage */
export function typedMoney(amount, { digits }) {
  const decimals = amount % 10 ** digits ? digits : 0;
  return number(amount / 10 ** digits, { minimumFractionDigits: decimals, useGrouping: false });
}
