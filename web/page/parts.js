// Sections and groups, and the tools that move and remove them and worksheets.

/** @import {Form} from "./form.js" */
/** @import {Block, Field} from "./types.js" */
import { button, h, tool, valueOf } from "./dom.js";
import { idOf, problemView } from "./field.js";

/**
 * @param {Block} block
 * @param {string} kind
 * @param {number} index
 */
export function nameOf(block, kind, index) {
  if (block.kind === "group") return block.name ?? "";
  return block.values.title?.own?.[0] ?? block.values.name?.own?.[0] ?? `${kind} ${index + 1}`;
}

/**
 * @param {Form} form
 * @param {Block} owner
 * @param {Block[]} blocks
 * @param {"section" | "group"} kind
 * @param {string} about
 */
export function listView(form, owner, blocks, kind, about) {
  const path = [...owner.path, `${kind}s`];
  const id = `${idOf(path)}:fold`;
  /**
   * @param {Block} block
   * @param {number} i
   */
  const item = (block, i) => {
    // A block's path is its place, so its fold must move with it.
    const follow = (/** @type {number} */ by) => form.opened.set(idOf(blocks[i + by].path), true).set(idOf(block.path), false);
    const summary = [nameOf(block, "Section", i), h("small", {}, gistOf(block, form.editable(block)))];
    return form.fold(idOf(block.path), summary, form.within(block.path).length > 0, () => [
      kind === "group" && groupName(form, block),
      ...form.settings(block),
      ...form.problemsAt(block.path).map((problem) => problemView(form, problem)),
      toolsView(form, block, i, blocks.length, kind, follow),
    ]);
  };
  return form.fold(id, about, form.within(path).length > 0 || (blocks.length > 0 && !form.opened.has(id)), () => [
    h("div", { class: "items" }, blocks.map(item)),
    button(blocks.length > 0 ? `Add a ${kind}` : `Make two ${kind}s`, () => form.restructure({ action: "add", path }), { id: `${idOf(path)}:add` }),
  ]);
}

/**
 * @param {Block} block
 * @param {Field[]} fields
 */
function gistOf(block, fields) {
  return fields.filter(({ key }) => key !== "title").flatMap(({ key, label, options, control }) => {
    const said = (/** @type {string} */ value) => (control === "choice" && options?.find((option) => option.value === value)?.label) || value;
    const values = block.values[key]?.own;
    return values ? [`${label}: ${values.map(said).join(", ")}`] : [];
  }).join(" · ");
}

/**
 * @param {Form} form
 * @param {Block} block
 */
function groupName(form, { path, name: present }) {
  const id = `${idOf(path)}:name`;
  const draft = (/** @type {Event} */ event) => void form.drafts.set(id, [valueOf(event)]);
  const rename = (/** @type {Event} */ event) => {
    const name = valueOf(event).trim();
    if (name) form.apply({ action: "rename", path, values: [name] });
  };
  return h("div", { class: "field" },
    h("div", { class: "label" }, h("label", { for: id }, "Name, as in the class list")),
    h("input", { id, type: "text", autocomplete: "off", value: form.drafts.get(id)?.[0] ?? present, oninput: draft, onchange: rename }));
}

/**
 * @param {Form} form
 * @param {Block} block
 * @param {number} index
 * @param {number} count
 * @param {string} kind
 * @param {(by: number) => void} follow
 */
export function toolsView(form, { path }, index, count, kind, follow) {
  const change = (/** @type {string} */ action, by = 0) => {
    // Until the engine has read a change, these buttons belong to blocks that may have moved.
    if (index + by < 0 || index + by >= count || form.work.pending > 0) return;
    follow(by);
    form.restructure({ action, path, by });
  };
  return h("div", { class: "row", role: "group", "aria-label": `This ${kind}` },
    tool("↑", `Move this ${kind} earlier`, () => change("move", -1), { id: `${idOf(path)}:earlier`, "aria-disabled": index === 0 }),
    tool("↓", `Move this ${kind} later`, () => change("move", 1), { id: `${idOf(path)}:later`, "aria-disabled": index === count - 1 }),
    button(`Remove this ${kind}`, () => change("remove"), { id: `${idOf(path)}:remove`, class: "button quiet" }));
}
