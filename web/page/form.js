/** @import {Child} from "./dom.js" */
/** @import {Work} from "./work.js" */
/** @import {Block, Edit, Field, Problem} from "./types.js" */
import { classView } from "./class.js";
import { button, h } from "./dom.js";
import { fieldView, idOf, problemView } from "./field.js";
import { listView, nameOf, toolsView } from "./parts.js";

/** Shows a config as fields. Which there are, and what they take, is the engine's to say. */
export class Form {
  /** The index of the worksheet in hand, or -1 for what they all share. */
  worksheet = 0;
  /** What is in the field that is being edited, which the engine may not have read yet. @type {Map<string, string[]>} */
  drafts = new Map();
  /** Whether each fold is open, where the teacher has said. @type {Map<string, boolean>} */
  opened = new Map();
  /** Keys stay up front, or folded away, while they are edited. @type {Map<string, string[]>} */
  #notable = new Map();
  /** @type {Set<Problem>} */
  #placed = new Set();

  /**
   * @param {Work} work
   * @param {Record<string, Field[]>} fields
   * @param {{changed: () => void, turned: () => void, give: (file: File, path: string[], others: string[]) => void}} listener
   */
  constructor(work, fields, listener) {
    this.work = work;
    this.fields = fields;
    this.listener = listener;
    this.give = listener.give;
  }

  /** Forgets what it knew of a config that has been replaced. */
  reset() {
    this.drafts.clear();
    this.#notable.clear();
  }

  /** @param {Edit} edit */
  apply(edit) {
    if (edit.action === "write") this.drafts.clear();
    this.work.edit(edit);
    this.listener.changed();
  }

  /** @param {Edit} edit moves blocks to other paths */
  restructure(edit) {
    this.reset();
    this.apply(edit);
  }

  /** Opens the way to a problem. @param {string[]} path */
  reveal([top, index]) {
    this.worksheet = top === "worksheets" && index ? Number(index) : -1;
  }

  /** @param {string[]} path */
  within(path) {
    return this.work.report.problems.filter((problem) => path.every((step, i) => problem.path?.[i] === step));
  }

  /** Takes the problems at a path that no field has shown yet. @param {string[]} path */
  problemsAt(path) {
    const found = this.within(path).filter((problem) => !this.#placed.has(problem));
    found.forEach((problem) => this.#placed.add(problem));
    return found;
  }

  /**
   * @param {string} id
   * @param {Child | Child[]} summary
   * @param {boolean} mustOpen
   * @param {() => Child[]} content
   */
  fold(id, summary, mustOpen, content) {
    if (mustOpen) this.opened.set(id, true);
    const open = this.opened.get(id) ?? false;
    const toggle = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.opened.set(id, !open);
      this.listener.changed();
    };
    return h("details", { id, open }, h("summary", { onclick: toggle }, summary), open && h("div", { class: "folded" }, content()));
  }

  /** @param {Block} top */
  view(top) {
    const [shared, ...worksheets] = top.blocks ?? [];
    this.worksheet = Math.min(this.worksheet, worksheets.length - 1);
    this.#placed.clear();
    this.#forgetDrafts();
    const block = worksheets[this.worksheet];
    const turn = (/** @type {number} */ index) => {
      this.worksheet = index;
      this.listener.turned();
    };
    const tab = (/** @type {Block} */ { path }, /** @type {string} */ name, /** @type {number} */ index) =>
      button(name, () => turn(index), { class: this.within(path).length > 0 ? "chip wrong" : "chip", "aria-pressed": index === this.worksheet });
    const add = () => {
      this.restructure({ action: "add", path: ["worksheets"] });
      this.work.settled().then(() => turn(worksheets.length));
    };
    const about = h("p", { class: "note" }, "Every worksheet uses these settings, unless it has a value of its own.");
    const body = block ? this.settings(block) : [about, this.#fields(top, this.editable(top)), ...this.settings(shared)];
    const elsewhere = (/** @type {Problem} */ { path = [] }) => path[0] === "worksheets" && path[1] && Number(path[1]) !== this.worksheet;
    const rest = this.problemsAt([]).filter((problem) => !elsewhere(problem));
    return [
      h("div", { class: "chips", role: "group", "aria-label": "Worksheets" },
        worksheets.map((worksheet, i) => tab(worksheet, nameOf(worksheet, "Worksheet", i), i)),
        tab(shared, "Shared", -1),
        button("+ Worksheet", add, { id: "add-worksheet", class: "chip add", "aria-label": "Add a worksheet" })),
      h("div", { class: "problems" }, rest.map((problem) => problemView(this, problem))),
      h("div", { class: "block", id: idOf((block ?? shared).path) }, body),
      block && worksheets.length > 1 && toolsView(this, block, this.worksheet, worksheets.length, "worksheet", (by) => turn(Math.max(0, this.worksheet + by))),
    ];
  }

  /** A draft is needed only until the engine has caught up, and the teacher has moved on. */
  #forgetDrafts() {
    for (const id of this.work.pending > 0 ? [] : this.drafts.keys()) {
      if (!document.activeElement?.id.startsWith(id)) this.drafts.delete(id);
    }
  }

  /** @param {Block} block */
  editable(block) {
    return this.fields[block.kind].filter(({ control }) => control !== "block");
  }

  /**
   * @param {Block} block
   * @param {Field[]} fields
   */
  #fields(block, fields) {
    return h("div", { class: "fields", id: `${idOf(block.path)}:${fields[0]?.topic}` }, fields.flatMap((field) => fieldView(this, block, field)));
  }

  /**
   * @param {Block} block
   * @returns {Child[]}
   */
  settings(block) {
    const id = idOf(block.path);
    const fields = this.editable(block);
    const notable = this.#notable.get(id) ?? fields.map(({ key }) => key).filter((key) => block.values[key]?.isNotable);
    if (this.work.pending === 0) this.#notable.set(id, notable);
    const isUpFront = (/** @type {Field} */ { key, isCommon }) => notable.includes(key) || (isCommon && !block.values[key]?.isIdle);
    const inner = (/** @type {string} */ kind) => block.blocks?.filter((within) => within.kind === kind) ?? [];
    const [[roster], [style]] = [inner("roster"), inner("style")];
    const hasProblem = (/** @type {string[]} */ path) => this.within(path).length > 0;

    const topics = [...new Set(fields.filter((field) => !isUpFront(field)).map(({ topic }) => topic))].map((topic) => {
      const folded = fields.filter((field) => field.topic === topic && !isUpFront(field));
      const styled = this.fields[block.kind].some(({ key, topic: its }) => key === "style" && its === topic) ? style : undefined;
      const mustOpen = folded.some(({ key }) => hasProblem([...block.path, key])) || Boolean(styled && hasProblem(styled.path));
      const content = () => [this.#fields(block, folded), styled && this.#fields(styled, this.editable(styled))];
      return this.fold(`${id}:more:${encodeURIComponent(topic)}`, topic, mustOpen, content);
    });
    const upFront = this.#fields(block, fields.filter(isUpFront));
    upFront.id = `${id}:common`;
    return [
      upFront,
      roster && this.fold(`${idOf(roster.path)}:fold`, "Class list: a named sheet for each pupil", hasProblem(roster.path), () => classView(this, roster, inner("group").length > 0)),
      roster && listView(this, block, inner("section"), "section", "Sections: several parts on one sheet"),
      roster && listView(this, block, inner("group"), "group", "Groups: other puzzles for some pupils"),
      ...topics,
    ];
  }

  /**
   * @param {string[]} path of a worksheet
   * @param {string} part
   */
  open(path, part) {
    this.opened.set(`${idOf([...path, part])}:fold`, true);
  }
}
