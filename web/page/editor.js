/** @import {Engine} from "./engine.js" */
/** @import {Kept} from "./keep.js" */
/** @import {Catalogue, Problem, Project} from "./types.js" */
import { actionsView } from "./actions.js";
import { ancestorsOf, button, byId, h, listed, messageOf, patch, refocus, valueOf } from "./dom.js";
import { idOf } from "./field.js";
import { base64Of, download, freeName } from "./files.js";
import { Form } from "./form.js";
import { store, stored as readStored } from "./keep.js";
import { notify } from "./notice.js";
import { Viewer } from "./viewer.js";
import { configName, Work } from "./work.js";

/** The settings beside the pages, and what can be done with them. */
export class Editor {
  #showsYAML = false;
  #showsHelp = false;
  /** The config as it was opened. Until it changes, it does not replace the work that the browser keeps. */
  #opened = "";
  #hasStored = false;
  /** The ids of the files that have printed as a logo, a font or a template. @type {Set<string>} */
  #proved = new Set();
  /** The project as it was last opened or downloaded. @type {Project | undefined} */
  saved;

  /**
   * @param {Engine} engine
   * @param {Catalogue} catalogue
   */
  constructor(engine, catalogue) {
    this.engine = engine;
    this.catalogue = catalogue;
    this.viewer = new Viewer(byId("viewer"), engine, () => {
      if (this.form.worksheet >= 0) this.form.worksheet = this.viewer.worksheet;
      this.render();
    });
    this.work = new Work(engine, {
      started: () => {
        this.viewer.busy = this.work.form ? "Building…" : "Getting ready…";
        notify("");
      },
      read: () => this.render(),
      built: (project) => this.#show(project),
      failed: notify,
    });
    this.form = new Form(this.work, catalogue.fields, {
      changed: () => this.render(),
      turned: () => {
        this.render();
        this.viewer.turnToWorksheet(this.#worksheet).then(() => this.render());
      },
      give: (file, path, others) => this.give(file, path, others),
    });
  }

  get #worksheet() {
    return this.form.worksheet < 0 || this.#showsYAML ? undefined : this.form.worksheet;
  }

  /** Whether closing the page would lose something that the browser does not keep. */
  get isUnsaved() {
    const { text, files, report } = this.work;
    const isKept = report.stored && !report.stored.leftOut;
    return Boolean(this.saved) && !isKept && (text !== this.saved?.text || files !== this.saved.files);
  }

  /** @param {Kept} kept */
  open({ text, contents, leftOut }) {
    this.work.load(text, contents);
    this.saved = this.work.project;
    [this.#opened, this.form.worksheet] = [text, 0];
    this.form.reset();
    this.form.opened.clear();
    this.viewer.clear();
    this.render();
    if (leftOut) notify(`This browser does not keep ${listed(leftOut)}.`);
  }

  /** @param {File} file */
  async contentOf(file) {
    const { mostFileMiB } = this.catalogue;
    if (file.size > mostFileMiB * 2 ** 20) throw new Error(`${file.name} is larger than the limit of ${mostFileMiB} MiB.`);
    return base64Of(file);
  }

  /**
   * Names a file in a setting.
   * @param {File} file
   * @param {string[]} path
   * @param {string[]} others
   */
  async give(file, path, others = []) {
    try {
      const content = await this.contentOf(file);
      const isKnown = this.engine.data.get(this.work.files[file.name]) === content;
      const name = isKnown ? file.name : freeName(file.name, { ...this.work.files, [configName]: "" });
      const isRoster = path.at(-2) === "roster"; // whose columns were chosen for another file
      this.work.attach(name, content);
      if (isRoster) this.form.open(path.slice(0, -2), "roster");
      this.form.restructure({ action: "set", path: isRoster ? path.slice(0, -1) : path, values: [...others, name] });
    } catch (error) {
      notify(messageOf(error));
    }
  }

  /** @param {Project} project */
  async #show(project) {
    const { view, stored } = this.work.report;
    if (view) await this.viewer.show(project, view, this.#worksheet);
    if (this.work.pending === 0) this.viewer.busy = "";
    this.render();
    if (!stored) return;
    // A file that has not printed as a logo or a font may be a class list, chosen by mistake.
    if (view) stored.files?.forEach((name) => this.#proved.add(project.files[name]));
    const given = (stored.files ?? []).filter((name) => this.#proved.has(project.files[name]));
    const contents = Object.fromEntries(given.map((name) => [name, this.engine.data.get(project.files[name]) ?? ""]));
    const kept = { text: stored.text, leftOut: stored.leftOut, contents };
    store("sessionStorage", kept);
    if (project.text === this.#opened) return;
    const earlier = this.#hasStored ? undefined : readStored("localStorage");
    if (earlier && earlier.text !== this.#opened) this.work.precede(earlier);
    this.#hasStored = true;
    store("localStorage", kept);
  }

  render() {
    const { form, history } = this.work;
    const showsYAML = this.#showsYAML || (!form && this.work.pending === 0);
    const view = (/** @type {boolean} */ asYAML) => () => {
      this.#showsYAML = asYAML;
      this.form.reset();
      this.render();
      if (!asYAML && !form) notify("The form can show only YAML that can be read, with up to 500 worksheets, sections and groups.");
    };
    const undo = () => {
      this.form.reset();
      if (history.length > 0) this.work.undo();
    };
    const toggleHelp = () => {
      this.#showsHelp = !this.#showsHelp;
      this.render();
    };
    const around = ancestorsOf(document.activeElement);
    byId("settings").classList.toggle("helped", this.#showsHelp);
    patch(byId("settings"),
      h("h1", { class: "unseen", id: "heading", tabindex: -1 }, "Your worksheets"),
      h("div", { class: "modes" },
        h("div", { class: "switch", role: "group", "aria-label": "Edit as" },
          button("Form", view(false), { id: "as-form", "aria-pressed": !showsYAML }),
          button("YAML", view(true), { id: "as-yaml", "aria-pressed": showsYAML })),
        !showsYAML && button("Help", toggleHelp, { id: "help", class: "button quiet", "aria-pressed": this.#showsHelp }),
        button("Undo", undo, { id: "undo", class: "button quiet", "aria-disabled": history.length === 0 })),
      ...(showsYAML ? this.#yaml() : form ? this.form.view(form) : []));
    patch(byId("actions"), ...actionsView(this));
    refocus(around);
  }

  #yaml() {
    const type = (/** @type {Event} */ event) => {
      this.#showsYAML = true;
      this.work.type(valueOf(event));
    };
    const save = () => {
      download(new Blob([this.work.text], { type: "application/yaml" }), configName);
      this.saved = { ...this.work.project, files: this.saved?.files ?? {} };
    };
    const { problems } = this.work.report;
    return [
      h("textarea", {
        id: "yaml", value: this.work.text, oninput: type, wrap: "off", spellcheck: "false", autocomplete: "off", autocapitalize: "off",
        "aria-label": "The config, as YAML", "aria-invalid": problems.length > 0, "aria-describedby": "yaml-problems",
      }),
      h("div", { id: "yaml-problems", class: "problems" }, problems.map(({ text }) => h("pre", { class: "problem" }, text))),
      h("div", { class: "row" }, button(`Save ${configName}`, save, { id: "save" })),
    ];
  }

  /** @param {Problem} problem */
  reveal({ path = [], line = 1 }) {
    if (path.length > 0) this.form.reveal(path);
    this.render();
    const yaml = document.getElementById("yaml");
    if (yaml instanceof HTMLTextAreaElement) {
      const lines = yaml.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
      yaml.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
      return yaml.focus();
    }
    document.querySelector("#settings .problem")?.scrollIntoView({ block: "center" });
    path.map((_, i) => document.getElementById(idOf(path.slice(0, i + 1)))).findLast(Boolean)?.focus();
  }

  /** The path of the settings that the form is showing. */
  get owner() {
    return this.form.worksheet < 0 ? ["defaults"] : ["worksheets", String(this.form.worksheet)];
  }

  async askForNames() {
    if (!this.work.form) await this.work.settled();
    this.#showsYAML = false;
    this.form.open(this.owner, "roster");
    this.render();
    const fold = document.getElementById(`${idOf([...this.owner, "roster"])}:fold`);
    fold?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null | undefined} */ (fold?.querySelector("textarea, input"))?.focus({ preventScroll: true });
  }
}
