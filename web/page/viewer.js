/** @import {Engine} from "./engine.js" */
/** @import {Chapter, Page, Project, View} from "./types.js" */
import { button, counted, h, messageOf, patch, tool, valueOf } from "./dom.js";

/** @typedef {{title: string, spread: number, depth: number, within: string}} Entry */
/** @typedef {{page: Page, url: string, alt: string, path: string, width: number, height: number, pages: number}} Picture */

/** From this width the list stands beside the pages. */
const wide = 1000;

/** Entries are listed this many at a time, around the present one. */
const listed = 500;

/** Shows one page of a sheet beside its key, with a list to move by. */
export class Viewer {
  /** @type {{project: Project, view: View} | undefined} */
  build;
  at = 0;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Picture[]} */
  #pictures = [];
  #sought = "";
  #busy = "";
  #trouble = "";
  #drawing = new AbortController();
  #dialog = h("dialog", { class: "enlarged", "aria-label": "Enlarged page" });

  /**
   * @param {HTMLElement} element
   * @param {Engine} engine
   * @param {() => void} onTurn is told when the teacher turns to another page
   */
  constructor(element, engine, onTurn) {
    this.element = element;
    this.engine = engine;
    this.onTurn = onTurn;
    element.after(this.#dialog);
    this.#dialog.onclick = () => this.#dialog.close();
    new ResizeObserver(() => requestAnimationFrame(() => this.#render())).observe(element);
  }

  get worksheet() {
    return this.build?.view.worksheets.findLastIndex((worksheet) => worksheet.spread <= this.at) ?? 0;
  }

  get #entry() {
    return this.#entries.findLast((entry) => entry.spread <= this.at);
  }

  /** @param {string} doing is empty once there is nothing to wait for */
  set busy(doing) {
    this.#busy = doing;
    this.#render();
  }

  clear() {
    this.#drawing.abort();
    [this.build, this.at, this.#entries, this.#pictures, this.#sought] = [undefined, 0, [], [], ""];
    this.#render();
  }

  /**
   * Stays with the same pupil or chapter, if the new build has it.
   * @param {Project} project
   * @param {View} view
   * @param {number} [worksheet] to turn to, if another is shown
   */
  async show(project, view, worksheet) {
    const before = this.#entry;
    const entries = flatten(view.worksheets, 0, "");
    const isSame = (/** @type {Entry} */ entry) => entry.title === before?.title && entry.within === before.within;
    const same = entries.filter(isSame)[this.#entries.filter(isSame).findIndex((entry) => entry === before)];
    if (before && same) {
      const end = entries.find((entry) => entry.spread > same.spread)?.spread ?? view.spreads.length;
      this.at = Math.min(same.spread + this.at - before.spread, end - 1);
    }
    [this.build, this.#entries, this.at] = [{ project, view }, entries, Math.min(this.at, view.spreads.length - 1)];
    await this.turnToWorksheet(worksheet);
  }

  /** @param {number} [index] */
  turnToWorksheet(index) {
    if (index !== undefined && index !== this.worksheet) this.at = this.build?.view.worksheets[index]?.spread ?? this.at;
    return this.#draw();
  }

  /** @param {number} spread */
  #turn(spread) {
    if (!this.build?.view.spreads[spread]) return;
    this.at = spread;
    this.#render();
    this.#draw();
    this.onTurn();
  }

  async #draw() {
    if (!this.build) return;
    this.#drawing.abort();
    const { signal } = (this.#drawing = new AbortController());
    const { project, view } = this.build;
    const { sheet, key } = view.spreads[this.at];
    const whose = [this.#entry?.within, this.#entry?.title].filter(Boolean).join(", ");
    try {
      const pictures = await Promise.all((key ? [sheet, key] : [sheet]).map(async (page) => {
        const url = URL.createObjectURL(await this.engine.call({ action: "page", project, file: page.file, page: page.page }, signal));
        await h("img", { src: url }).decode(); // so that the pages never blink
        return { page, url, alt: `${page === sheet ? "Sheet" : "Key"}: ${whose}, page ${page.page + 1}`, ...view.files[page.file] };
      }));
      (signal.aborted ? pictures : this.#pictures).forEach(({ url }) => URL.revokeObjectURL(url));
      if (!signal.aborted) [this.#pictures, this.#trouble] = [pictures, ""];
    } catch (error) {
      if (!signal.aborted) this.#trouble = messageOf(error);
    }
    this.#render();
  }

  #render() {
    const count = this.build?.view.spreads.length ?? 0;
    const hasList = this.#entries.length > 1;
    const isBeside = hasList && this.element.clientWidth >= wide;
    this.element.className = isBeside ? "viewer beside" : "viewer";
    patch(this.element,
      hasList && this.#list(isBeside),
      h("div", { class: "pager" },
        h("span", { class: this.#busy ? "status busy" : "status", role: "status" },
          this.#busy || this.#trouble || (this.build && counted(this.build.view.puzzles, "puzzle"))),
        count > 1 && [
          tool("‹", "Previous page", () => this.#turn(this.at - 1), { id: "previous", "aria-disabled": this.at === 0 }),
          h("span", { class: "place" }, `${this.at + 1} of ${count}`),
          tool("›", "Next page", () => this.#turn(this.at + 1), { id: "next", "aria-disabled": this.at === count - 1 }),
        ]),
      h("div", { class: "spread" }, this.#pictures.map((picture) => this.#figure(picture))));
    this.element.querySelectorAll("figure").forEach((figure, i) => {
      const { page, width, height } = this.#pictures[i];
      figure.style.cssText = `--shape: ${width / height}; --top: ${page.top * 100}%; --bottom: ${page.bottom * 100}%`;
    });
  }

  #found() {
    const sought = folded(this.#sought);
    return this.#entries.filter((entry) => folded(entry.title).includes(sought));
  }

  /** @param {boolean} isBeside */
  #list(isBeside) {
    const found = this.#sought ? this.#found() : this.#entries;
    const present = found.findIndex((entry) => entry === this.#entry);
    const first = Math.max(0, present - listed / 2);
    const label = (/** @type {Entry} */ { title, depth, within }) => (this.#sought && within ? `${title} (${within})` : "\u2003".repeat(depth) + title);
    const search = (/** @type {Event} */ event) => {
      this.#sought = valueOf(event);
      const [best] = this.#sought ? this.#found() : [];
      this.#turn(best?.spread ?? this.at);
    };
    return h("nav", { class: "list", "aria-label": "Worksheets, pupils and chapters" },
      h("input", { type: "search", id: "search", placeholder: "Find a pupil…", "aria-label": "Find a pupil or chapter", autocomplete: "off", spellcheck: "false", value: this.#sought, oninput: search }),
      h("select", { id: "entries", "aria-label": "Go to", size: isBeside ? 2 : 1, value: present, onchange: (event) => this.#turn(found[Number(valueOf(event))].spread) },
        found.slice(first, first + listed).map((entry, i) => h("option", { value: first + i, class: `depth${entry.depth}` }, label(entry))),
        found.length === 0 && h("option", { value: -1, disabled: true }, "Nothing matches"),
        found.length > first + listed && h("option", { value: first + listed }, `${found.length - first - listed} more…`)));
  }

  /** @param {Picture} picture */
  #figure({ page, url, alt, path, width, height, pages }) {
    const image = () => h("img", { src: url, alt, width: Math.round(width), height: Math.round(height) });
    const enlarge = () => {
      patch(this.#dialog, button("Close", () => this.#dialog.close()), image());
      this.#dialog.showModal();
    };
    return h("figure", {},
      h("button", { type: "button", class: "page", title: "Enlarge", onclick: enlarge }, image()),
      h("figcaption", {}, pages > 1 ? `${path}, page ${page.page + 1} of ${pages}` : path));
  }
}

/**
 * @param {Chapter[]} chapters
 * @param {number} depth
 * @param {string} within
 * @returns {Entry[]}
 */
function flatten(chapters, depth, within) {
  return chapters.flatMap(({ title, spread, within: inner = [] }) => [{ title, spread, depth, within }, ...flatten(inner, depth + 1, title)]);
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
