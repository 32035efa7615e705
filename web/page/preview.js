/** @import {Project, Report} from "./types.js" */
import { byId, messageOf } from "./dom.js";
import { Engine, onServer, retryMs } from "./engine.js";
import { Viewer } from "./viewer.js";

/** @typedef {{version: string, project: Project, data: Record<string, string>, problem: string}} Snapshot */

const engine = new Engine(onServer(() => {})); // the loop below says when it has stopped
const viewer = new Viewer(byId("viewer"), engine, () => sessionStorage.setItem("place", String(viewer.at)));
viewer.at = Number(sessionStorage.getItem("place"));

/**
 * @param {Snapshot} snapshot
 * @param {AbortSignal} signal
 */
async function build({ project, data, problem }, signal) {
  Object.entries(data).forEach(([id, content]) => engine.data.set(id, content));
  const needed = Object.values(project.files).concat(Object.values(viewer.build?.project.files ?? {}));
  [...engine.data.keys()].filter((id) => !needed.includes(id)).forEach((id) => engine.data.delete(id));
  viewer.busy = "Building…";
  try {
    /** @type {Report} */
    const report = problem ? { problems: [], classes: [] } : await engine.ask({ action: "build", project }, signal);
    signal.throwIfAborted();
    problem ||= report.problems.map(({ text }) => text).join("\n\n");
    if (report.view) await viewer.show(project, report.view);
  } catch (error) {
    problem = messageOf(error);
  }
  if (!signal.aborted) [byId("problem").textContent, viewer.busy] = [problem, ""];
}

let known = {};
let building = new AbortController();
for (;;) {
  try {
    // The server answers once the files differ from those that are known.
    /** @type {Snapshot} */
    const snapshot = await (await fetch("changes", { method: "POST", body: JSON.stringify(known) })).json();
    known = { version: snapshot.version, project: { files: snapshot.project.files } };
    building.abort();
    building = new AbortController();
    build(snapshot, building.signal);
  } catch {
    building.abort();
    [byId("problem").textContent, viewer.busy] = ["The preview has stopped. Run `worksheets preview` to start it again.", ""];
    known = {};
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}
