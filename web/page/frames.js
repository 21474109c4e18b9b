// Frames for a hidden page. A browser gives it none, and the game does everything in frames: it would
// send no move, and hear of none. So the frames that the game asks for are given here, a few at once
// after each event, and otherwise one a second.

/** What one system sends, another may read only in the next frame. */
const FRAMES_AFTER_AN_EVENT = 4;
const PAUSE_MS = 1000;

const request = requestAnimationFrame.bind(globalThis);
const cancel = cancelAnimationFrame.bind(globalThis);
/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
// Unlike a timer, a message is not delayed in a tab in the background.
const { port1, port2 } = new MessageChannel();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let framesOwed = 0;

function giveFrame() {
  clearTimeout(timer);
  timer = undefined;
  if (!document.hidden || waiting.size === 0) return;
  framesOwed = Math.max(framesOwed - 1, 0);
  for (const [handle, callback] of [...waiting]) {
    cancelAnimationFrame(handle);
    callback(performance.now());
  }
}

function schedule() {
  if (!document.hidden) return;
  if (framesOwed > 0) port2.postMessage(null);
  else timer ??= setTimeout(giveFrame, PAUSE_MS);
}

/** Something has happened that the game must see. */
export function hurryFrames() {
  framesOwed = FRAMES_AFTER_AN_EVENT;
  schedule();
}

port1.onmessage = giveFrame;

/** @param {FrameRequestCallback} callback */
globalThis.requestAnimationFrame = (callback) => {
  const handle = request((time) => {
    waiting.delete(handle);
    callback(time);
  });
  waiting.set(handle, callback);
  schedule();
  return handle;
};

/** @param {number} handle */
globalThis.cancelAnimationFrame = (handle) => {
  waiting.delete(handle);
  cancel(handle);
};
