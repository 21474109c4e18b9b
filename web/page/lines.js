// The lines to servers: WebSockets that say their hello on each connection, and reconnect by themselves.

import { report } from "./events.js";

/**
 * @typedef {object} Line
 * @property {string} hello
 * @property {(text: string) => void} send
 * @property {() => void} close
 *
 * The names of `ConnectionFault`, in `src/platform/socket.rs`.
 * @typedef {"cut" | "offline" | "no-answer" | "needs-https" | "full" | "not-a-server"} Fault
 */

/** The lines to one server share each question about its health for this long. */
const SHARED_MS = 500;
const HEALTH_TIMEOUT_MS = 8000;
/** A healthy server that lets no socket through this many times has something in front of it. */
const MOST_FAILED_DIALS = 3;
/** The heartbeats of all games share one frame for this long, as in `src/platform/desktop/heartbeats.rs`. */
const SHARED_FRAME_MS = 8000;

/** @type {Map<number, Line>} */
const lines = new Map();
let linesOpened = 0;
let lastHeartbeatFrame = -Infinity;
/** @type {Map<string, { asked: number, answer: Promise<Fault | undefined> }>} */
const healthChecks = new Map();

export function siteServer() {
  const named = document.querySelector("meta[name=hex-server]")?.getAttribute("content");
  return named ? new URL(named, location.href).href : undefined;
}

/** @param {number} count */
export function randomBytes(count) {
  return crypto.getRandomValues(new Uint8Array(count));
}

/**
 * @param {string} url
 * @returns {Promise<Fault | undefined>} nothing if the server is there
 */
async function fetchHealth(url) {
  try {
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) });
    const text = await response.text();
    // A server whose disk is full says 503, and still takes sockets.
    if (text.includes('"protocol":')) return undefined;
    if (response.status === 429) return "full";
    return response.status >= 500 ? "no-answer" : "not-a-server";
  } catch {
    return navigator.onLine ? "no-answer" : "offline";
  }
}

/** @param {string} address a socket's */
function checkHealth(address) {
  const url = address.replace(/^ws(.*\/api\/).*/, "http$1health");
  const last = healthChecks.get(url);
  if (last && performance.now() - last.asked < SHARED_MS) return last.answer;
  const answer = fetchHealth(url);
  healthChecks.set(url, { asked: performance.now(), answer });
  return answer;
}

/**
 * Whether a line's `text` can wait for a later frame, since it says nothing that the `last` did not.
 * @param {string} last
 * @param {string} text
 */
function mayWait(last, text) {
  const [before, after] = [last, text].map((it) => it.replace(/"now":\d+/, ""));
  if (!text.startsWith('{"update":') || before !== after) return false;
  if (performance.now() - lastHeartbeatFrame < SHARED_FRAME_MS) return true;
  lastHeartbeatFrame = performance.now();
  return false;
}

/**
 * @param {string} address
 * @param {string} hello
 * @param {Uint32Array} times the longest silence, the first pause and the longest
 * @param {(text?: string, fault?: Fault) => void} hear is given one of the two
 */
export function openLine(address, hello, [silence, firstPause, longestPause], hear) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Fault | undefined} */
  let reported;
  let pause = firstPause;
  let began = 0;
  let failedDials = 0;
  let lastText = "";
  const listening = new AbortController();
  const { signal } = listening;

  /** @param {Fault} fault */
  function blame(fault) {
    if (fault === reported) return;
    reported = fault;
    hear(undefined, fault);
    report("wake");
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function pollLater() {
    clearTimeout(timer);
    pause = Math.min(2 * pause, longestPause);
    // Not everyone at once, after a restart.
    timer = setTimeout(poll, pause * (0.5 + Math.random() / 2));
  }

  /**
   * Firefox waits longer after each failed handshake, up to a minute, and a page is never told why one
   * failed. So the line asks by plain HTTP, and dials only once the server answers.
   */
  async function poll() {
    if (socket) return;
    // A question that hangs does not hold up the next.
    pollLater();
    const fault = await checkHealth(address);
    if (socket || signal.aborted) return;
    if (!fault) return dial();
    failedDials = 0;
    blame(fault);
  }

  function lose() {
    hangUp();
    if (++failedDials > MOST_FAILED_DIALS) blame("not-a-server");
    else if (!reported) blame("cut");
    if (performance.now() - began > longestPause) pause = firstPause / 2;
    pollLater();
  }

  /** @param {MessageEvent<string>} message */
  function receive({ data }) {
    clearTimeout(timer);
    timer = setTimeout(lose, silence);
    reported = undefined;
    failedDials = 0;
    const text = String(data);
    hear(text);
    if (!mayWait(lastText, text)) report("wake");
    lastText = text;
  }

  function dial() {
    hangUp();
    began = performance.now();
    try {
      socket = new WebSocket(address);
    } catch (error) {
      listening.abort();
      return blame(
        error instanceof DOMException && error.name === "SecurityError" ? "needs-https" : "no-answer",
      );
    }
    timer = setTimeout(lose, silence);
    Object.assign(socket, { onopen: () => socket?.send(line.hello), onmessage: receive, onclose: lose });
  }

  /** @type {Line} */
  const line = {
    hello,
    send: (text) => socket?.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      listening.abort();
      hangUp();
    },
  };
  addEventListener("offline", lose, { signal });
  addEventListener("online", poll, { signal });
  document.addEventListener("visibilitychange", poll, { signal });
  // Not at once: a failure would call back into the game, which is still calling this.
  timer = setTimeout(dial);
  lines.set(++linesOpened, line);
  return linesOpened;
}

/**
 * @param {number} number
 * @param {string} hello
 */
export function setHello(number, hello) {
  Object.assign(lines.get(number) ?? {}, { hello });
}

/**
 * @param {number} number
 * @param {string} text
 */
export function sendOnLine(number, text) {
  lines.get(number)?.send(text);
}

/** @param {number} number */
export function closeLine(number) {
  lines.get(number)?.close();
  lines.delete(number);
}
