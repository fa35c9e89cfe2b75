/**
 * Describe a screen with `h`, and `patch` brings the page into line. Elements are kept from one patch to the next,
 * by key or else by position, so focus, scroll, typed text and a drag all survive. Text is only ever text.
 */

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Description */
/** @typedef {Description | Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {{[index: number]: Child, length: number}} Children */
/** @typedef {HTMLElement | SVGElement} Drawn */
/** @typedef {{node: Node, props: Props}} Kept */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "ref", "vars", "value", "checked"]);

/** @type {WeakMap<Node, Map<unknown, Kept>>} */
const keptIn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as `button.btn.main`. The tag defaults to `div`.
 * @param {Props | null} [props] Attributes, and the special props that docs/browser.md lists.
 * @param {Child[]} children
 * @returns {Description}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = /** @type {Props} */ ({ ...props });
  const more = all.class;
  if (typeof more === "string") classes.push(more);
  else for (const name in more) if (more[name]) classes.push(name);
  all.class = classes.join(" ") || null;
  if (tag === "button") {
    all.type ??= "button";
    // A truly disabled button would drop the focus.
    all["aria-disabled"] ??= all.disabled ? true : null;
    all.disabled = null;
  }
  return { tag: tag || "div", props: all, children };
}

/**
 * @param {Element} parent What it held before its first patch is replaced.
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const refocus = markFocus(parent);
  if (!keptIn.has(parent)) {
    parent.replaceChildren();
    keptIn.set(parent, new Map());
  }
  patchChildren(parent, children);
  refocus();
}

/**
 * Notes where the focus is. If it has since been dropped, what this returns puts it on the nearest thing still there.
 * @param {Element} within
 */
export function markFocus(within) {
  const trail = /** @type {Drawn[]} */ ([]);
  for (let at = document.activeElement; at && within.contains(at); at = at.parentElement) {
    trail.push(/** @type {Drawn} */ (at));
  }
  return () => {
    const nearest = trail.find((element) => element.isConnected && element !== document.body);
    if (!nearest || document.activeElement !== document.body) return;
    if (nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  };
}

/** @param {Element} parent @param {Child[]} children */
function patchChildren(parent, children) {
  if (!children.length && !keptIn.get(parent)?.size) return;
  const before = keptIn.get(parent) ?? new Map();
  /** @type {Map<unknown, Kept>} */
  const after = new Map();
  /** @type {(() => void)[]} */
  const fills = [];

  /** @param {Child} child @param {string} place Counts empty children too, so that one appearing shifts no other. */
  function visit(child, place) {
    if (child == null || typeof child === "boolean" || child === "") return;
    if (Array.isArray(child)) {
      for (let index = 0; index < child.length; index++) visit(child[index], `${place}.${index}`);
    } else if (child instanceof Node) {
      after.set(child, { node: child, props: {} });
    } else if (typeof child !== "object") {
      const node = before.get(place)?.node ?? new Text();
      if (node.nodeValue !== String(child)) node.nodeValue = String(child);
      after.set(place, { node, props: {} });
    } else {
      const description = /** @type {Description} */ (child);
      const keyed = description.props.key == null ? null : `${description.tag}#${description.props.key}`;
      const id = keyed && !after.has(keyed) ? keyed : `${description.tag}@${place}`;
      const old = before.get(id);
      const element = old?.node ?? create(description.tag, parent);
      after.set(id, { node: element, props: description.props });
      setAttributes(element, old?.props ?? {}, description.props);
      fills.push(() => fill(element, old?.props, description));
    }
  }

  visit(children, "");
  keptIn.set(parent, after);
  for (const [id, { node }] of before) if (!after.has(id) && node.parentNode === parent) parent.removeChild(node);
  arrange(
    parent,
    [...after.values()].map(({ node }) => node),
  );
  for (const each of fills) each();
}

/** @param {string} tag @param {Element} parent */
function create(tag, parent) {
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** Moving an element drops its focus and pointer capture, so the others move around the one in use. */
function arrange(/** @type {Element} */ parent, /** @type {Node[]} */ nodes) {
  let cursor = parent.firstChild;
  for (const node of nodes) {
    const stays = node === cursor || (node.parentNode === parent && node.contains(document.activeElement));
    if (stays) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

/** @type {WeakMap<EventTarget, Props>} */
const propsOf = new WeakMap();

/** @this {Element} @param {Event} event */
function dispatch(event) {
  if (event.type === "click" && this.getAttribute("aria-disabled") === "true") event.preventDefault();
  else propsOf.get(this)?.[`on${event.type}`]?.(event);
}

/** @param {Drawn} element @param {Props} old @param {Props} props */
function setAttributes(element, old, props) {
  propsOf.set(element, props);
  if (props["aria-disabled"]) element.addEventListener("click", dispatch);
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name] || NOT_ATTRIBUTES.has(name)) continue;
    const spelledOut = name.startsWith("aria-") || name === "draggable" || name === "spellcheck";
    if (name.startsWith("on")) {
      if (!old[name]) element.addEventListener(name.slice(2), dispatch);
    } else if (value == null || (value === false && !spelledOut)) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !spelledOut ? "" : value);
  }
  if (!old.vars && !props.vars) return;
  for (const name of Object.keys({ ...old.vars, ...props.vars })) {
    if (props.vars?.[name] !== old.vars?.[name]) element.style.setProperty(name, props.vars?.[name] ?? "");
  }
}

/** @param {Drawn} element @param {Props | undefined} old @param {Description} description */
function fill(element, old, { props, children }) {
  patchChildren(element, children);
  const field = /** @type {HTMLInputElement} */ (element);
  // Typed text stands until the description itself gives another value.
  if (props.value !== old?.value && field.value !== String(props.value ?? "")) field.value = props.value ?? "";
  if (props.checked !== undefined) field.checked = props.checked;
  if (!old) props.ref?.(element);
}

/**
 * The element that a page is known to have.
 * @param {string} selector @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}
