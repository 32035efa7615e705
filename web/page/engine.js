/** @import {Request} from "./types.js" */

/** @typedef {(request: string, signal?: AbortSignal) => Promise<Blob>} Transport */

/** Calls the Go engine, wherever it runs. */
export class Engine {
  /** The content of each file, in base64, by its id. @type {Map<string, string>} */
  data = new Map();

  /** @param {Transport} transport */
  constructor(transport) {
    this.transport = transport;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   */
  async call(request, signal) {
    let reply = await this.transport(JSON.stringify(request), signal);
    if (reply.type === "application/x-forgotten") {
      const data = Object.fromEntries(Object.values(request.project.files).map((id) => [id, this.data.get(id)]));
      reply = await this.transport(JSON.stringify({ ...request, data }), signal);
    }
    if (reply.type.startsWith("text/plain")) throw new Error(await reply.text());
    return reply;
  }

  /**
   * @template T
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<T>}
   */
  async ask(request, signal) {
    return JSON.parse(await (await this.call(request, signal)).text());
  }
}

export const retryMs = 500;

/**
 * A request waits for a server that has stopped, so that no change is lost.
 * @param {(isStopped: boolean) => void} onState
 * @returns {Transport}
 */
export function onServer(onState) {
  return async (body, signal) => {
    for (let tries = 0; ; tries++) {
      try {
        const reply = await (await fetch("engine", { method: "POST", body, signal })).blob();
        if (tries > 0) onState(false);
        return reply;
      } catch {
        signal?.throwIfAborted();
        onState(true);
        await new Promise((resolve) => setTimeout(resolve, retryMs));
      }
    }
  };
}

// A worker has one thread, so unwanted work is stopped by ending it. That costs more than a short wait.
const patienceMs = 500;

/** @returns {Transport} */
export function inWorker() {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  async function start() {
    compiled ??= compile();
    const module = await compiled.catch((cause) => {
      compiled = undefined;
      throw new Error("The engine could not be loaded. Check your connection, and try again.", { cause });
    });
    const started = new Worker("worker.js");
    started.postMessage(module);
    return started;
  }

  /** @type {Transport} */
  async function run(request, signal) {
    const running = (worker ??= await start());
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let isDone = false;
      const stop = () => {
        if (isDone) return;
        running.terminate();
        worker = undefined;
        reject(new Error("The engine stopped. This may be too large for a browser, or a font could not be fetched."));
      };
      signal?.addEventListener("abort", () => setTimeout(stop, patienceMs), { once: true });
      running.onerror = stop;
      running.onmessage = ({ data }) => {
        if (!data) return stop();
        isDone = true;
        resolve(new Blob([data.body], { type: data.type }));
      };
      running.postMessage(request);
    });
  }

  return (request, signal) => {
    const reply = queue.then(() => run(request, signal));
    queue = reply.catch(() => {});
    return reply;
  };
}

async function compile() {
  const response = await fetch("engine.wasm");
  // Not every host knows the type.
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { "Content-Type": "application/wasm" } }));
}
