/** @import {Form} from "./form.js" */
/** @import {Block, Field, Option} from "./types.js" */
import { button, h, valueOf } from "./dom.js";
import { fieldView, filePicker, idOf, problemView } from "./field.js";
import { encode, freeName } from "./files.js";

/** The viewer's list has the rest. */
const mostListed = 200;

/** What was typed into each list of names, by its file's id. @type {Map<string, string>} */
const typed = new Map();

/**
 * The class list: where it comes from, and the pupils as they were read.
 * @param {Form} form
 * @param {Block} block
 * @param {boolean} hasGroups
 */
export function classView(form, block, hasGroups) {
  const { work } = form;
  const id = idOf(block.path);
  const [file] = block.values.file?.own ?? [];
  const read = work.report.classes.find(({ path }) => path && idOf(path) === id);
  const pupils = read?.pupils ?? [];
  const names = form.drafts.get(id)?.[0] ?? typed.get(work.files[file]);
  const isTyped = names !== undefined || (!file && !read);
  const problems = form.problemsAt(block.path);

  /** @param {Event} event */
  const type = (event) => {
    const text = valueOf(event);
    const name = form.drafts.get(id)?.[1] ?? (typed.has(work.files[file]) ? file : freeName("names.txt", work.files));
    form.drafts.set(id, [text, name]);
    work.attach(name, encode(text));
    typed.set(work.files[name], text);
    form.apply(text.trim() ? { action: "set", path: [...block.path, "file"], values: [name] } : { action: "set", path: block.path });
  };
  /** @type {Record<string, Option[] | undefined>} */
  const choices = { name: read?.columns, group: read?.columns, sheet: read?.sheets };
  /** @param {Field} field */
  const withChoices = (field) => (field.key in choices ? { ...field, control: /** @type {const} */ ("choice"), options: choices[field.key] } : field);
  const hasSheetField = (read?.sheets.length ?? 0) > 1 || Boolean(block.values.sheet?.own);
  const fields = form.fields.roster.filter(({ key }) => key !== "file" && (key !== "sheet" || hasSheetField));
  const columns = () => h("div", { class: "fields single" }, fields.flatMap((field) => fieldView(form, block, withChoices(field))));

  return [
    isTyped && h("div", { class: "field" },
      h("div", { class: "label" }, h("label", { for: id }, hasGroups ? "Paste names and groups, under the line name,group" : "Paste names, one on each line")),
      h("textarea", {
        id, rows: 5, value: names ?? "", oninput: type, autocomplete: "off", spellcheck: "false", "aria-invalid": problems.length > 0,
        placeholder: hasGroups ? "name,group\nAmara Okafor,core\nBjörn Lindqvist,support" : "Amara Okafor\nBjörn Lindqvist",
      })),
    h("div", { class: "row", id: isTyped ? undefined : id },
      filePicker(form, file && !isTyped ? "Choose another file" : "Choose a CSV, Excel or ODS file", [...block.path, "file"]),
      Boolean(file || read) && button("Remove", () => form.restructure({ action: "set", path: block.path }), { "aria-label": "Remove the class list" })),
    ...problems.map((problem) => problemView(form, problem)),
    pupils.length > 0 && h("p", { class: "note", id: `${id}:read` }, read?.summary),
    pupils.length > 0 && h("ol", { class: "pupils", tabindex: 0, "aria-label": "Pupils, as they were read" },
      pupils.slice(0, mostListed).map(([name, group]) => h("li", {}, h("bdi", {}, name), group && h("small", {}, group))),
      pupils.length > mostListed && h("li", {}, `and ${pupils.length - mostListed} more`)),
    (Boolean(read?.columns.length) || hasSheetField) && form.fold(`${id}:columns`, "Columns and rows", problems.length > 0, () => [columns()]),
    h("p", { class: "note" }, "Names stay in this tab. They are never sent, saved in the browser or put in a link."),
  ];
}
