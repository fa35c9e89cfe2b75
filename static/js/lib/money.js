/** Amounts are integers of minor units, shown as the server shows them. */

/** @typedef {{currency: string, digits: number}} Coinage A room or a club will do. */

export const CHIPS = "chips";

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {string} currency @param {number} decimals */
function formatOf(currency, decimals) {
  const key = `${currency} ${decimals}`;
  const places = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = formats.get(key) ?? new Intl.NumberFormat("en", { style: "currency", currency, ...places });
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
  if (currency === CHIPS) return `${sign}${size.toLocaleString("en")}${bare ? "" : size === 1 ? " chip" : " chips"}`;
  return sign + formatOf(currency, size % 10 ** digits ? digits : 0).format(size / 10 ** digits);
}

/** An amount as one would type it: "5", "5.50". @param {number} amount @param {Coinage} coinage */
export function typedMoney(amount, { digits }) {
  return (amount / 10 ** digits).toFixed(amount % 10 ** digits ? digits : 0);
}
