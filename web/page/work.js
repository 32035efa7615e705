/** @import {Engine} from "./engine.js" */
/** @import {Block, Edit, Project, Reading, Report} from "./types.js" */
import { messageOf } from "./dom.js";

/** @typedef {{text: string, files: Record<string, string>}} State */

export const configName = "worksheets.yaml";

/** The config that is being edited, and what the engine last made of it. */
export class Work {
  text = "";
  /** The id of each file that the teacher gave, by its name. @type {Record<string, string>} */
  files = {};
  /** @type {Block | undefined} */
  form;
  /** @type {Report} */
  report = { problems: [], classes: [] };
  /** @type {State[]} */
  history = [];
  /** Changes that the engine has not yet read. */
  pending = 0;
  /** The files as they were at the last change, since one is attached before its edit. */
  #filesBefore = this.files;
  #lastCause = "";
  #reading = Promise.resolve();
  #building = Promise.resolve();
  #cancel = new AbortController();

  /**
   * @param {Engine} engine
   * @param {{started: () => void, read: () => void, built: (project: Project) => Promise<void>, failed: (message: string) => void}} listener
   */
  constructor(engine, listener) {
    this.engine = engine;
    this.listener = listener;
  }

  /** @returns {Project} */
  get project() {
    return { name: configName, text: this.text, files: this.files };
  }

  /**
   * @param {string} text
   * @param {Record<string, string>} contents of its files, in base64
   */
  load(text, contents) {
    this.#remember("");
    [this.text, this.files, this.form, this.report] = [text, {}, undefined, { problems: [], classes: [], names: this.report.names }];
    Object.entries(contents).forEach(([name, content]) => this.attach(name, content));
    this.#change();
  }

  /** @param {string} text */
  type(text) {
    this.#remember("typing");
    this.text = text;
    this.#change();
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.#remember(edit.action === "set" && edit.path.join() !== "seed" ? edit.path.join() : "");
    this.#change(edit);
  }

  /**
   * @param {string} name
   * @param {string} content in base64
   */
  attach(name, content) {
    this.files = { ...this.files, [name]: this.#add(content) };
  }

  /** Lets Undo reach work from another sitting. @param {import("./keep.js").Kept} kept */
  precede({ text, contents }) {
    const ids = Object.entries(contents).map(([name, content]) => [name, this.#add(content)]);
    this.history.unshift({ text, files: Object.fromEntries(ids) });
  }

  /** @param {string} content */
  #add(content) {
    const id = String(crypto.getRandomValues(new Uint32Array(3)));
    this.engine.data.set(id, content);
    return id;
  }

  rebuild() {
    this.#change();
  }

  undo() {
    Object.assign(this, this.history.pop());
    this.#lastCause = "";
    this.#change();
  }

  /** Waits until the report is that of the present config. */
  async settled() {
    for (let awaited; awaited !== this.#reading;) {
      awaited = this.#reading;
      await awaited;
      await this.#building;
    }
  }

  /** Keystrokes in one field are undone together. @param {string} cause */
  #remember(cause) {
    if (this.text && (!cause || cause !== this.#lastCause)) this.history.push({ text: this.text, files: this.#filesBefore });
    this.#lastCause = cause;
  }

  /** @param {Edit} [edit] */
  #change(edit) {
    this.#filesBefore = this.files;
    this.#cancel.abort();
    this.pending++;
    this.listener.started();
    this.#reading = this.#reading.then(async () => {
      if (edit || this.pending === 1) await this.#read(edit);
      this.pending--;
      if (this.pending > 0) return;
      this.#building = this.#build();
      this.listener.read();
    });
  }

  /** @param {Edit} [edit] */
  async #read(edit) {
    const { project } = this;
    try {
      /** @type {Reading} */
      const reading = await this.engine.ask({ action: "read", project, edit });
      if (this.text === project.text) [this.text, this.form] = [reading.text, reading.form];
    } catch (error) {
      this.listener.failed(messageOf(error));
    }
  }

  async #build() {
    const { project, report: { names } } = this;
    const { signal } = (this.#cancel = new AbortController());
    /** @type {Report} */
    const report = await this.engine.ask({ action: "build", project, names }, signal).catch((error) => {
      const text = messageOf(error);
      return { problems: [{ text, words: [{ text }] }], classes: [], names };
    });
    if (signal.aborted) return;
    this.report = report;
    await this.listener.built(project);
  }
}
