/** The JavaScript half of sources.py. Arguments: its KEYWORDS as JSON, then files. It prints Calls and Literals. */

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";

/** @typedef {any} Node */

const [keywords, ...files] = process.argv.slice(2);
const KEYWORDS = JSON.parse(keywords);
/** Calls whose first argument is a selector, a name or a query. */
const NAMING = /^(h|querySelector(All)?|closest|matches|matchMedia|supports|createElement|has|get|set)$/;
/** Calls none of whose strings are shown. */
const UNSHOWN = /^(find|icon|animate|Error|TypeError|RegExp|warn|error|recall|remember|setProperty)$/;
const SHOWN_PROPS =
  /^(aria-label|aria-valuetext|aria-description|alt|placeholder|title|label|detail|help|text|yes|no)$/;
const UNSHOWN_PROPS = /^(class|className|key|vars|d|viewBox|transform|points|href|rel|autocomplete|easing)$/;
const STRING_METHODS = /^(toLowerCase|toUpperCase|replace|slice|split|startsWith|endsWith)$/;

/** @param {Node} node */
const called = (node) => node.callee?.name ?? node.callee?.property?.name ?? "";
/** @param {Node} node */
const keyOf = (node) => node.key?.name ?? node.key?.value ?? "";
/** @param {Node} node */
const plain = (node) => (node.type === "Literal" && typeof node.value === "string" ? node.value : null);
/** @param {Node} node */
const isMessage = (node) => node.type === "CallExpression" && Object.hasOwn(KEYWORDS, node.callee.name ?? "");

/** Where a value ends up, past any choice between values. @param {Node[]} path @returns {[Node, Node, Node]} */
function destination(path) {
  let at = path.length - 1;
  while (/^(Conditional|Logical|Array)Expression$/.test(path[at - 1].type) && path[at - 1].test !== path[at]) at--;
  return [path[at], path[at - 1], path[at - 2]];
}

/** Whether a page shows this string, or null if it surely does not. @param {Node[]} path */
function isShown(path) {
  const [value, parent, outer] = destination(path);
  if (/^(Import|Export|SwitchCase)/.test(parent.type) || /^[=!]==$/.test(parent.operator ?? "")) return null;
  if (parent.type === "Property" && (parent.key === value || UNSHOWN_PROPS.test(keyOf(parent)))) return null;
  if (parent.type === "AssignmentExpression" && UNSHOWN_PROPS.test(parent.left.property?.name ?? "")) return null;
  if (path.some((node) => node.type === "Property" && keyOf(node) === "vars")) return null;
  const place = parent.arguments?.indexOf(value) ?? -1;
  if (place >= 0 && (isMessage(parent) || UNSHOWN.test(called(parent)))) return null;
  if (place === 0 && NAMING.test(called(parent))) return null;
  if (parent.type !== "Property") return place >= 2 && called(parent) === "h";
  return SHOWN_PROPS.test(keyOf(parent)) || isMessage(path[path.indexOf(outer) - 1]);
}

/** @param {Node} call @param {Node[]} path */
function message(call, path) {
  const [, parent] = destination(path);
  const [, key, plural] = KEYWORDS[called(call)];
  const given = call.arguments[plural === null ? key + 1 : plural + 2];
  const names = given ? given.properties?.map(keyOf) : [];
  // Two messages side by side in a template are two labels; the words between them are a Literal of their own.
  const glued = parent.operator === "+" || STRING_METHODS.test(parent.property?.name ?? "");
  return {
    name: called(call),
    arguments: call.arguments.map(plain),
    params: names?.every(Boolean) ? names : null,
    glued,
  };
}

const found = files.flatMap((file) => {
  /** @type {object[]} */
  const here = [];
  const tree = parse(readFileSync(file, "utf8"), { ecmaVersion: "latest", sourceType: "module", locations: true });
  fullAncestor(tree, (/** @type {Node} */ node, _, path) => {
    const where = { file, line: node.loc.start.line };
    const text = node.quasis?.map((/** @type {Node} */ part) => part.value.cooked).join("{}") ?? plain(node);
    const shown = text === null ? null : isShown(path);
    if (isMessage(node)) here.push({ ...where, ...message(node, path) });
    else if (shown !== null) here.push({ ...where, text, shown });
  });
  return here;
});
process.stdout.write(JSON.stringify(found));
