// Runs the engine off the page's thread. The first message is its module, and each later one a request.

importScripts("wasm_exec.js");

/** @typedef {(file: Uint8Array) => string} WorkbookDecoder */

/**
 * @typedef {object} Globals
 * @property {new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} Go
 * @property {(request: string) => {type: string, body: Uint8Array<ArrayBuffer>}} callEngine
 * @property {(name: string) => Uint8Array} fetchFont
 * @property {() => WorkbookDecoder | undefined} loadWorkbookDecoder
 * @property {WorkbookDecoder} [decodeWorkbook] is defined by workbook.wasm
 */
const globals = /** @type {Globals} */ (/** @type {unknown} */ (self));

/**
 * Fetches synchronously, because the engine calls out in the middle of a build. Throws unless the status is 200.
 * @param {string} url
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fetchBytes(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`GET ${url} returned status ${request.status}`);
  return new Uint8Array(request.response);
}

globals.fetchFont = (name) => fetchBytes(`fonts/${name}`);

// Returns undefined if workbook.wasm cannot be loaded. The engine reports that, and its next call tries again.
globals.loadWorkbookDecoder = () => {
  if (globals.decodeWorkbook) return globals.decodeWorkbook;
  try {
    const go = new globals.Go();
    go.run(new WebAssembly.Instance(new WebAssembly.Module(fetchBytes("workbook.wasm")), go.importObject));
  } catch (error) {
    console.error(error);
  }
  return globals.decodeWorkbook;
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new globals.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
}

/** @type {Promise<void> | undefined} */
let started;

self.onmessage = async ({ data }) => {
  if (!started) {
    started = start(data);
    return;
  }
  try {
    await started;
    const reply = globals.callEngine(data);
    self.postMessage(reply, [reply.body.buffer]);
  } catch {
    self.postMessage(null);
  }
};
