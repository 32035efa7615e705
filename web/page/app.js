/** @import {Kept} from "./keep.js" */
/** @import {Catalogue, Reading} from "./types.js" */
import { byId, messageOf } from "./dom.js";
import { Editor } from "./editor.js";
import { Engine, inWorker, onServer } from "./engine.js";
import { chosenFiles } from "./files.js";
import { Gallery } from "./gallery.js";
import { linked, stored } from "./keep.js";
import { notify } from "./notice.js";

const editing = "#edit";

/** @type {Catalogue} */
const catalogue = await (await fetch("catalogue.json")).json();
const stopped = (/** @type {boolean} */ is) => notify(is ? "The program has stopped. Start it again, and carry on here." : "");
const engine = new Engine(catalogue.engine === "worker" ? inWorker() : onServer(stopped));
const editor = new Editor(engine, catalogue);
const gallery = new Gallery(byId("gallery"), catalogue.presets, ({ text }) => open({ text, contents: {} }));

/** @param {Kept} kept */
function open(kept) {
  editor.open(kept);
  edit();
}

function edit() {
  if (location.hash !== editing) history.pushState(null, "", editing);
  show(true);
}

/** @param {boolean} isEditing */
function show(isEditing) {
  [byId("gallery").hidden, byId("editor").hidden] = [isEditing, !isEditing];
  scrollTo(0, 0);
  if (isEditing) return byId("download").focus({ preventScroll: true });
  const earlier = stored("localStorage");
  gallery.render(editor.work.text ? edit : earlier && (() => open(earlier)));
}

function route() {
  try {
    const text = linked(location.hash);
    if (text !== undefined) {
      history.replaceState(null, "", editing);
      return open({ text, contents: {} });
    }
  } catch {
    notify("This link is damaged or cut short. Ask for it again.");
  }
  const earlier = stored("sessionStorage") ?? stored("localStorage");
  if (location.hash === editing && !editor.work.text && earlier) editor.open(earlier);
  show(location.hash === editing && editor.work.text !== "");
}

/** The path in the config that a file must be meant for, since a browser does not tell its folder. @param {string} name */
function awaited(name) {
  const paths = new Set(editor.work.report.missing?.filter((path) => `/${path}`.endsWith(`/${name}`)));
  return paths.size === 1 ? [...paths][0] : undefined;
}

/**
 * Takes a config with its files, a file that the open config names, or else a logo or a class list.
 * @param {File[]} files
 */
async function take(files) {
  const contents = Object.fromEntries(await Promise.all(files.map(async (file) => [file.name, await editor.contentOf(file)])));
  const configs = await Promise.all(files.filter(({ name }) => /\.ya?ml$/i.test(name)).map(async ({ name }) => {
    /** @type {Reading} */
    const { text } = await engine.ask({ action: "decode", project: { name, text: "", files: {} }, data: { [name]: contents[name] } });
    return { name, text };
  }));
  const isNamed = (/** @type {string} */ name) => awaited(name) || configs.some((other) => other.name !== name && other.text.includes(name));
  const config = configs.find(({ name }) => !isNamed(name));
  if (config) open({ text: config.text, contents });
  await editor.work.settled();
  if (byId("editor").hidden) return notify("Pick a worksheet first, and then add that file.");
  for (const file of files) {
    const path = awaited(file.name);
    if (path) editor.work.attach(path, contents[file.name]);
    else if (!config) await editor.give(file, [...editor.owner, ...(file.type.startsWith("image/") ? ["logo"] : ["roster", "file"])]);
  }
  await editor.work.settled();
  editor.work.rebuild();
  if (config) editor.saved = editor.work.project;
}

/** @param {File[]} files */
const receive = (files) => take(files).catch((error) => notify(messageOf(error)));

byId("open").onchange = (event) => receive(chosenFiles(event));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  receive([...event.dataTransfer.files]);
});
addEventListener("beforeunload", (event) => editor.isUnsaved && event.preventDefault());
addEventListener("hashchange", route);
route();

// The engine loads and warms up while the teacher is choosing.
if (!editor.work.text) {
  const project = { name: "warm-up", text: catalogue.presets[0].text, files: {} };
  engine.call({ action: "page", project }).catch(() => {}); // the first real call reports any trouble
}
