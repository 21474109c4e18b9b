// The loading screen.

import { assetUrl } from "./assets.js";
import { element } from "./events.js";

/** A module whose one function has a local of type v128. */
const NEEDS_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
/** A module whose one function takes relaxed SIMD's dot product of such a local. */
const NEEDS_RELAXED_SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 16, 1, 14, 1, 1, 123, 32, 0, 32, 0, 32, 0,
  253, 147, 2, 26, 11,
];
const STALLED_SECONDS = 30;

const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** The id of the message about what this browser lacks, if it lacks anything. */
export function missingFeature() {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(NEEDS_SIMD))) return "no-wasm";
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? undefined : "no-webgl";
}

/** The file of the worker's module that suits this browser. */
export function workerModule() {
  const hasRelaxedSimd = WebAssembly.validate(new Uint8Array(NEEDS_RELAXED_SIMD));
  return hasRelaxedSimd ? "hex_worker_relaxed.wasm" : "hex_worker_bg.wasm";
}

/** @param {string} id */
export function showFault(id) {
  element("loading").hidden = element(id).hidden = false;
  progress.hidden = true;
}

/** @param {string} name */
async function fetchBody(name) {
  const response = await fetch(assetUrl(name));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body;
}

/** Offers another try while nothing arrives. The load goes on meanwhile. */
export function watchForStall() {
  let loaded = 0;
  let quietSeconds = 0;
  const watch = setInterval(() => {
    if (progress.hidden || element("loading").hidden) return clearInterval(watch);
    quietSeconds = progress.value === loaded ? quietSeconds + 1 : 0;
    loaded = progress.value;
    element("not-loaded").hidden = quietSeconds < STALLED_SECONDS;
  }, 1000);
}

/** Without these the game would start with no engine, and no word of why. */
export async function checkWorkerFiles() {
  const fetchWhole = async (/** @type {string} */ name) => new Response(await fetchBody(name)).text();
  await Promise.all(["worker.js", "hex_worker.js"].map(fetchWhole));
}

/**
 * Compiles modules as they arrive. The bytes are counted here, since a host that compresses does not
 * say how many there will be.
 * @param {string[]} names
 */
export function compileAll(names) {
  progress.max = Number(document.body.dataset.bytes);
  const compile = async (/** @type {string} */ name) => {
    const body = await fetchBody(name);
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, controller) {
        progress.value += chunk.length;
        controller.enqueue(chunk);
      },
    });
    // Not every host knows this type.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(body.pipeThrough(counter), { headers }));
  };
  return Promise.all(names.map(compile));
}
