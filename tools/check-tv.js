/**
 * Fails on whatever Chromium 87 lacks, by MDN's compatibility data, in the scripts and styles that it is given and all
 * that they import. A feature may be used behind `?.` or `@supports`, after a fallback for the same property, or under
 * a comment that begins `optional:`. With `--newer` it prints the built-ins that Chromium 87 lacks instead.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import * as css from "css-tree";

/** @typedef {any} Node */
/** @typedef {(what: string, line: number) => void} Report */

const OLDEST = 87;
/** By static/js/lib/polyfills.js. */
const SUPPLIED = ["at", "findLast", "findLastIndex"];
/** Where these are ignored, only some polish is lost. */
const DECORATION = /^(scrollbar-color|text-wrap|translate|rotate|-webkit-touch-callout)$/;
/** The data lists these by family, not by name. */
const NEWER_UNITS = /^(cq|[dls]v|v[bi]$|r?lh$|r?cap$)/;
const NEWER_SYNTAX = /^(StaticBlock|NestingSelector|FeatureRange)$/;

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {Node} feature An entry of the data, if there is one. */
function isNewer(feature) {
  const support = [feature?.__compat?.support.chrome ?? []].flat();
  const usable = support.filter((each) => each.version_added && !(each.prefix || each.flags || each.alternative_name));
  return support.length > 0 && !usable.some((each) => Number.parseFloat(each.version_added.replace("≤", "")) <= OLDEST);
}

/** @param {boolean} newer @returns {[owner: string, member: string][]} A global's owner is `Window`. A name may end in `_static`. */
function builtIns(newer) {
  const owners = Object.entries({ ...data.javascript.builtins, ...data.api });
  const members = owners.flatMap(([owner, entry]) =>
    Object.keys(entry)
      .filter((member) => member !== "__compat" && isNewer(entry[member]) === newer)
      .map((member) => [owner, member]),
  );
  return [...owners.filter(([, entry]) => isNewer(entry) === newer).map(([name]) => ["Window", name]), ...members];
}

const newerBuiltIns = new Set(builtIns(true).map((pair) => pair.join(".")));
const olderNames = new Set([...builtIns(false).map(([, member]) => member), ...SUPPLIED]);
/** What a method is called on is not known here, so only a name that nothing older has is sure to be too new. */
const newerMethods = new Set(builtIns(true).flatMap(([, member]) => (olderNames.has(member) ? [] : member)));
const ownNames = new Set();

/** @param {string} source @param {Report} report @returns {string[]} What it imports. */
function checkScript(source, report) {
  const tree = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  fullAncestor(tree, (/** @type {Node} */ node, _, /** @type {Node[]} */ path) => {
    const { type, callee, object, property, loc } = node;
    const parent = path.at(-2);
    const awaits = type === "AwaitExpression" || node.await;
    if (awaits && !path.some((outer) => /Function/.test(outer.type))) report("top-level await", loc.start.line);
    if (NEWER_SYNTAX.test(type) || node.left?.type === "PrivateIdentifier") report(type, loc.start.line);
    for (const own of [node.key, node.id, node.local]) if (own?.name) ownNames.add(own.name);
    const member = type === "MemberExpression" && !parent.optional && `${object.name}.${property.name}`;
    if (member && (newerBuiltIns.has(member) || newerBuiltIns.has(`${member}_static`))) {
      report(member, loc.start.line);
    } else if (callee && !node.optional) {
      const name = callee.name ?? callee.property?.name;
      const newer = callee.name ? newerBuiltIns.has(`Window.${name}`) : newerMethods.has(name);
      if (newer) report(name, loc.start.line);
    }
  });
  return tree.body.flatMap((/** @type {Node} */ node) => node.source?.value ?? []);
}

/** @param {string} source @param {Report} report @returns {string[]} What it imports. */
function checkStyles(source, report) {
  const { properties, selectors, types } = data.css;
  /** @type {string[]} */
  const imports = [];
  css.walk(
    css.parse(source, { positions: true, parseCustomProperty: true }),
    function (/** @type {Node} */ node, item) {
      const { type, name, property } = node;
      if (type === "Atrule" && name === "import") imports.push(node.prelude.children.first.value);
      const hasFallback = type === "Declaration" && item?.prev?.data.property === property;
      if (hasFallback || DECORATION.test(property) || (type === "Atrule" && name === "supports")) return css.walk.skip;
      const feature = {
        Atrule: data.css["at-rules"][name],
        Declaration: properties[property],
        Identifier: properties[this.declaration?.property]?.[name],
        Function: types[name] ?? types.color[name] ?? types.gradient[name],
        PseudoClassSelector: selectors[name],
        PseudoElementSelector: selectors[name],
      }[/** @type {string} */ (type)];
      const complexNot = name === "not" && /[, >+~]/.test(css.generate(node).replace(/"[^"]*"/g, ""));
      if (isNewer(feature) || complexNot || NEWER_UNITS.test(node.unit) || NEWER_SYNTAX.test(type)) {
        report(name ?? property ?? node.unit ?? type, node.loc.start.line);
      }
    },
  );
  return imports;
}

/** @param {string[]} entries */
function check(entries) {
  const files = new Set(entries);
  /** @type {{what: string, where: string}[]} */
  const found = [];
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    const lines = source.split("\n");
    /** @type {Report} */
    const report = (what, line) => /optional:/.test(lines[line - 2]) || found.push({ what, where: `${file}:${line}` });
    for (const path of (file.endsWith(".css") ? checkStyles : checkScript)(source, report)) {
      files.add(join(dirname(file), path));
    }
  }
  return found.filter(({ what, where }) => /\.css:/.test(where) || !ownNames.has(what));
}

if (process.argv[2] === "--newer") {
  console.log(JSON.stringify([...newerBuiltIns]));
} else {
  for (const { what, where } of check(process.argv.slice(2))) {
    console.log(`${where}: Chromium ${OLDEST} lacks ${what}.`);
    process.exitCode = 1;
  }
}
