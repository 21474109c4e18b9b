// The engine's thread. Its first message is the compiled module, and the rest are commands.

/** A review shares its positions with so many more of these. */
const HELPERS = Math.min(navigator.hardwareConcurrency - 1, 3);

/**
 * @typedef {object} Engine
 * @property {(command: string) => string[]} receive
 * @property {(message: string) => void} receiveFromHelper
 * @property {() => boolean} needsHelp
 * @property {() => string | undefined} advance
 */

/** @type {Engine | undefined} */
let engine;
/** @type {WebAssembly.Module} */
let compiled;
/** @type {Worker[]} */
const helpers = [];
/** @type {string[]} */
const commands = [];
let commandsTaken = 0;
let isScheduled = false;
// Unlike a timer, a message to oneself is not delayed, and commands still get their turn.
const { port1, port2 } = new MessageChannel();

function schedule() {
  if (isScheduled || !engine) return;
  isScheduled = true;
  port2.postMessage(null);
}

/** @param {string} command */
function startHelper(command) {
  const helper = new Worker(import.meta.url, { type: "module" });
  helper.onmessage = ({ data }) => typeof data === "string" && engine?.receiveFromHelper(data);
  // The review does without a helper that fails.
  helper.onerror = (event) => event.preventDefault();
  helper.postMessage(compiled);
  helper.postMessage(command);
  helpers.push(helper);
}

const stopHelpers = () => helpers.splice(0).forEach((helper) => helper.terminate());

port1.onmessage = () => {
  isScheduled = false;
  commandsTaken += commands.length;
  for (const command of commands.splice(0)) {
    const helperCommands = engine?.receive(command) ?? [];
    if (helperCommands.length) stopHelpers();
    helperCommands.forEach(startHelper);
  }
  const message = engine?.advance();
  if (!engine?.needsHelp()) stopHelpers();
  postMessage(message ?? commandsTaken);
  if (message) schedule();
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const bindings = await import(new URL("hex_worker.js", import.meta.url).href);
  await bindings.default({ module_or_path: module });
  compiled = module;
  engine = bindings.Engine.create(globalThis.Worker ? HELPERS : 0);
  schedule();
}

onmessage = ({ data }) => {
  if (typeof data !== "string") return void start(data).catch(reportError);
  commands.push(data);
  schedule();
};

export {};
