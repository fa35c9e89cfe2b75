/** The methods of arrays that the scripts use and that televisions lack. tools/check-tv.js refuses any other. */

/** @param {string} name @param {(this: unknown[], argument: any) => unknown} value */
function supply(name, value) {
  if (!(name in [])) Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}

supply("at", function (index) {
  return this[index < 0 ? this.length + index : index];
});

supply("findLast", function (test) {
  return this.filter(test).pop();
});

supply("findLastIndex", function (test) {
  return this.map(test).map(Boolean).lastIndexOf(true);
});
