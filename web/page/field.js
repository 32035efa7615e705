/** @import {Form} from "./form.js" */
/** @import {Block, Field, Option, Problem} from "./types.js" */
import { button, h, tool, valueOf } from "./dom.js";
import { chosenFiles } from "./files.js";

/** @param {string[]} path */
export function idOf(path) {
  return ["at", ...path.map(encodeURIComponent)].join("/");
}

/**
 * @param {Form} form
 * @param {Problem} problem
 */
export function problemView(form, { words }) {
  return h("p", { class: "problem" }, words.map(({ text, edit }) => (edit ? button(text, () => form.apply(edit), { class: "cure" }) : text)));
}

/**
 * @param {Form} form
 * @param {string} label
 * @param {string[]} path
 * @param {string[]} others are the files that stay beside it
 */
export function filePicker(form, label, path, others = []) {
  const choose = (/** @type {Event} */ event) => chosenFiles(event).forEach((file) => form.give(file, path, others));
  return h("label", { class: "button" }, label, h("input", { type: "file", class: "unseen", id: idOf(path), onchange: choose }));
}

/**
 * @param {Form} form
 * @param {Block} block
 * @param {Field} field
 */
export function fieldView(form, block, field) {
  const path = [...block.path, field.key];
  const id = idOf(path);
  const { own = [], inherited } = block.values[field.key] ?? {};
  const values = form.drafts.get(id) ?? own;
  const problems = form.problemsAt(path);
  const options = field.options ?? [];
  const said = inherited?.map((value) => options.find((option) => field.control === "choice" && option.value === value)?.label ?? value).join(", ");
  const fallback = block.kind === "style" ? "As the look has it" : said ?? field.fallback;

  /** @param {string[]} changed */
  const set = (changed) => {
    form.drafts.set(id, changed);
    form.apply({ action: "set", path, values: changed });
  };
  const add = () => {
    const later = options.slice(options.findIndex(({ value }) => value === values.at(-1)) + 1);
    const next = [...later, ...options].find(({ value }) => !values.includes(value));
    set([...values, field.control === "choice" ? next?.value ?? "" : ""]);
    document.getElementById(`${id}+${values.length}`)?.focus();
  };
  /**
   * @param {string} value
   * @param {number} i
   */
  const control = (value, i) => {
    const attributes = {
      id: i === 0 ? id : `${id}+${i}`, value, autocomplete: "off", "aria-label": i === 0 ? undefined : `${field.label} ${i + 1}`,
      "aria-invalid": problems.length > 0, "aria-describedby": problems.length > 0 ? `${id}:problems` : `${id}:help`,
      oninput: (/** @type {Event} */ event) => set(field.control === "lines" ? [valueOf(event)] : shown.with(i, valueOf(event))),
    };
    if (field.control === "choice") return choice(attributes, options, i === 0 ? `${fallback || "None"}${said ? " (shared)" : ""}` : "None");
    if (field.control === "lines") return h("textarea", { ...attributes, rows: 4, spellcheck: "false", placeholder: said ?? "8 _ 6\n_ 5 _\n4 9 _" });
    if (field.control === "file") return h("span", { class: "file" }, value);
    return h("input", { ...attributes, type: "text", spellcheck: "false", placeholder: fallback, list: field.options && `${id}:options` });
  };

  const isFile = field.control === "file";
  const shown = field.control === "lines" ? [values.join("\n")] : values.length > 0 || isFile ? values : [""];
  const isWide = isFile || field.control === "lines" || ["title", "instructions", "footer"].includes(field.key);
  const view = h("div", { id: `${id}:field`, class: isWide ? "field wide" : "field" },
    h("div", { class: "label" },
      h("label", { for: id }, field.label),
      field.isList && !isFile && values.length > 0 && tool("+", `Add another: ${field.label}`, add, { id: `${id}:add` })),
    shown.map((value, i) => h("div", { class: "value" },
      control(value, i),
      (shown.length > 1 || isFile) && tool("×", `Remove ${value}: ${field.label}`, () => set(values.toSpliced(i, 1))))),
    isFile && filePicker(form, "Choose a file", path, field.isList && problems.length === 0 ? own : []),
    field.control === "text" && field.options && h("datalist", { id: `${id}:options` }, options.map(optionView)),
    h("p", { id: `${id}:help`, class: "help" }, field.help));
  return [view, problems.length > 0 && h("div", { id: `${id}:problems`, class: "problems" }, problems.map((problem) => problemView(form, problem)))];
}

/** @param {Option} option */
function optionView({ value, label }) {
  return h("option", { value }, label);
}

/**
 * A value that was typed in the YAML is offered too.
 * @param {import("./dom.js").Attributes & {value: string}} attributes
 * @param {Option[]} options
 * @param {string} unset
 */
function choice(attributes, options, unset) {
  const { value } = attributes;
  const typed = value && !options.some((option) => option.value === value) ? [{ value, label: value }] : [];
  return h("select", attributes,
    h("option", { value: "" }, unset),
    h("optgroup", { label: "Choose" }, [...typed, ...options].map(optionView)));
}
