/** @import {Editor} from "./editor.js" */
import { button, counted, h, listed, messageOf } from "./dom.js";
import { download } from "./files.js";
import { linkTo } from "./keep.js";
import { notify } from "./notice.js";

/** The buttons above the pages. @param {Editor} editor */
export function actionsView(editor) {
  const { problems, notes = [] } = editor.work.report;
  const { build } = editor.viewer;
  const hasKey = build?.view.spreads.some(({ key, sheet }) => key && key.file !== sheet.file) ?? true;
  const hasOthers = build?.view.spreads.some(({ sheet }) => sheet.file > 0);
  return [
    h("div", { class: "row" },
      button(hasOthers ? "Download this PDF" : "Download PDF", () => save(editor, "sheet"), { id: "download", class: "button primary" }),
      hasKey && button("Answer key", () => save(editor, "key"), { id: "download-key", "aria-label": "Download the answer key" }),
      button("All as zip", () => save(editor, "zip"), { id: "download-zip", "aria-label": "Download all as zip, with the config" })),
    h("div", { class: "row" },
      button("Pupils", () => editor.askForNames(), { id: "pupils", "aria-label": "Pupils: add a class list" }),
      button("New puzzles", () => shuffle(editor), { id: "shuffle" }),
      button("Copy link", () => copyLink(editor), { id: "link" })),
    h("div", { class: "notes", role: "status" }, notes.map((note) => h("p", { class: "note" }, note))),
    h("div", { class: "stale", role: "status" }, problems.length > 0 && [
      `${counted(problems.length, "thing")} to put right.${build ? " These are the last good pages." : ""} `,
      button("Show me", () => editor.reveal(problems[0]), { id: "reveal", class: "cure" }),
    ]),
  ];
}

/** @param {Editor} editor */
function shuffle({ form }) {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  form.apply({ action: "set", path: ["seed"], values: [random.toString(36)] });
}

/**
 * Never passes off the last good pages as those of the present settings.
 * @param {Editor} editor
 * @param {"sheet" | "key" | "zip"} what
 */
async function save(editor, what) {
  const { work, viewer, engine } = editor;
  await work.settled();
  if (!viewer.build || !work.report.view) return notify("Put right what is marked first, and then download.");
  const { project, view } = viewer.build;
  const rest = view.spreads.slice(viewer.at, view.worksheets[viewer.worksheet + 1]?.spread);
  const page = what === "key" ? rest.find(({ key }) => key)?.key : rest[0].sheet;
  if (!page) return notify("This worksheet has no answer key.");
  viewer.busy = "Making the file…";
  try {
    const file = await engine.call({ action: what === "zip" ? "zip" : "pdf", project, file: page.file });
    download(file, what === "zip" ? "worksheets.zip" : view.files[page.file].path.replace(/.*\//, ""));
    if (what === "zip") editor.saved = project;
  } catch (error) {
    notify(messageOf(error));
  }
  viewer.busy = "";
}

/** @param {Editor} editor */
async function copyLink({ work, catalogue }) {
  await work.settled();
  const { link } = work.report;
  if (!link) return notify("Put right what is marked first, and then copy the link.");
  const address = linkTo(link);
  const isCopied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
  const sentences = [
    isCopied ? "Link copied." : "Copy this link.",
    catalogue.engine === "server" ? "It opens on a computer where this program is running." : "Anyone who opens it can see the answers.",
    link.leftOut && `It leaves out ${listed(link.leftOut)}.`,
  ];
  notify(sentences.join(" "), h("input", { id: "address", type: "text", readonly: true, value: address, "aria-label": "The link" }));
}
