// Elements are built whole and then patched into the page, so that the focus and what is being typed stay put.
// Text only ever becomes text nodes.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

const handlers = ["onclick", "oninput", "onchange"];

/** The value that a control was built with. @type {WeakMap<Node, string>} */
const values = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      Reflect.set(element, name, value);
    } else if (name === "value") {
      values.set(element, String(value));
      Reflect.set(element, name, value);
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
  const unused = [...parent.childNodes];
  const kept = wanted.map((node) => {
    const at = unused.findIndex((old) => identity(old) === identity(node));
    return at < 0 ? node : update(unused.splice(at, 1)[0], node);
  });
  unused.forEach((node) => node.remove());
  kept.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.tagName}#${node.id}.${node.classList[0]}` : "";
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  handlers.forEach((name) => Reflect.set(old, name, Reflect.get(fresh, name)));
  patch(old, ...fresh.childNodes);
  if (values.has(fresh) && Reflect.get(old, "value") !== values.get(fresh)) Reflect.set(old, "value", values.get(fresh));
  return old;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Event} event */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

/**
 * A button that shows only a sign.
 * @param {string} sign
 * @param {string} label
 * @param {() => void} onclick
 * @param {Attributes} attributes
 */
export function tool(sign, label, onclick, attributes = {}) {
  return button(sign, onclick, { class: "tool", "aria-label": label, title: label, ...attributes });
}

/**
 * @param {number} count
 * @param {string} thing
 */
export function counted(count, thing) {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string[]} things */
export function listed(things) {
  return new Intl.ListFormat("en-GB").format(things);
}

/**
 * @param {Element | null} element
 * @returns {Element[]}
 */
export function ancestorsOf(element) {
  return element && element !== document.body ? [element, ...ancestorsOf(element.parentElement)] : [];
}

/** If the focused control has gone, the keyboard stays as near as it can. @param {Element[]} ancestors */
export function refocus(ancestors) {
  if (ancestors.length === 0 || ancestors[0] === document.activeElement) return;
  const near = ancestors[0].isConnected ? ancestors[0] : ancestors.find(({ isConnected }) => isConnected)?.querySelector("input, select, summary, button");
  if (near instanceof HTMLElement) near.focus({ preventScroll: true });
}
