// Real controls over the drawn ones, for the keyboard, for screen readers, and for typing on a phone.

import { element, report } from "./events.js";

/**
 * @typedef {object} Item
 * @property {"text" | "button" | "switch" | "slider" | "field"} kind
 * @property {string} id
 * @property {string} name
 * @property {boolean} enabled
 * @property {number[]} rect
 * @property {boolean} isWhole
 * @property {boolean} [isOn]
 * @property {number} [percent]
 * @property {string} [value]
 * @property {number} [lines]
 * @property {number} [limit]
 *
 * @typedef {object} Screen
 * @property {number} depth
 * @property {string} bookmarks
 * @property {boolean} staysAwake
 * @property {string} language
 * @property {string} title
 * @property {string} background
 * @property {string} ink
 * @property {{ items: Item[], messages: string[], zoom: number }} outline
 * @property {{ cell: string, name: string, at: number[] }[]} cells
 * @property {number} cellRadius
 * @property {string} boardName
 * @property {string[]} copyWords
 * @property {string} entryName
 */

const ANNOUNCEMENTS_KEPT = 6;

const [canvas, controls, board, entry] = ["game", "controls", "board", "entry"].map(element);
const entryField = /** @type {HTMLInputElement} */ (entry.firstElementChild);
/** @type {string[]} */
let messages = [];

/** @param {string} text */
export function announce(text) {
  const log = element("announcements");
  log.append(Object.assign(document.createElement("p"), { textContent: `${text} ` }));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * Makes a parent's children follow a list. One that stays is the same element, and so keeps the focus.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} things
 * @param {(thing: T) => string} keyOf
 * @param {(thing: T) => HTMLElement} create
 * @param {(child: HTMLElement, thing: T) => void} update
 */
function follow(parent, things, keyOf, create, update) {
  const wanted = new Map(things.map((thing) => [keyOf(thing), thing]));
  const kept = new Map();
  for (const child of /** @type {HTMLElement[]} */ ([...parent.children])) {
    if (wanted.has(child.dataset.key ?? "")) kept.set(child.dataset.key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  for (const [key, thing] of wanted) {
    const child = kept.get(key) ?? create(thing);
    child.dataset.key = key;
    update(child, thing);
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {HTMLElement} child
 * @param {number[]} rect
 */
function place(child, [left, top, width, height]) {
  child.style.cssText = `left:${left}px;top:${top}px;width:${Math.max(width, 1)}px;height:${Math.max(height, 1)}px`;
}

/**
 * @param {HTMLElement} child
 * @param {string} name
 */
function rename(child, name) {
  if (child.textContent !== name) child.textContent = name;
}

/** @param {Item} item */
function createControl({ kind, id, lines, limit }) {
  if (kind === "text") return document.createElement("p");
  const field =
    kind === "field" ? document.createElement((lines ?? 1) > 1 ? "textarea" : "input") : undefined;
  const control = field ?? document.createElement("button");
  if (field) {
    Object.assign(field, { maxLength: limit, autocomplete: "off", spellcheck: false });
    field.oninput = () => report("edit", id, field.value);
  } else {
    control.onclick = () => report("press", id);
  }
  if (kind === "slider") control.setAttribute("role", "slider");
  control.onfocus = () => report("focus", id);
  control.onblur = () => report("blur");
  return control;
}

/**
 * @param {HTMLElement} control
 * @param {Item} item
 */
function updateControl(control, { name, enabled, rect, isWhole, isOn, percent, value }) {
  place(control, rect);
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
    control.setAttribute("aria-label", (control.placeholder = name));
    // The game's copy is a frame behind the typing.
    if (control !== document.activeElement) control.value = value ?? "";
    control.style.opacity = isWhole ? "" : "0";
    return;
  }
  rename(control, name);
  if (control instanceof HTMLButtonElement) control.setAttribute("aria-disabled", String(!enabled));
  if (isOn !== undefined) control.setAttribute("aria-pressed", String(isOn));
  if (percent !== undefined) control.setAttribute("aria-valuenow", String(percent));
  if (percent !== undefined) control.setAttribute("aria-label", name);
}

/** @param {{ cell: string }} thing */
function createCell({ cell }) {
  // A screen reader reaches every cell; for Tab there is the field to type one in.
  return Object.assign(document.createElement("button"), {
    tabIndex: -1,
    onclick: () => report("move", cell),
  });
}

/** @param {Screen} screen */
export function mirror({ outline, cells, cellRadius: side, background, ink, boardName, entryName }) {
  const focused = document.activeElement;
  follow(controls, outline.items, (item) => item.id, createControl, updateControl);
  follow(
    board,
    cells,
    ({ cell }) => cell,
    createCell,
    (button, { name, at: [x, y] }) => {
      place(button, [x - side / 2, y - side / 2, side, side]);
      rename(button, name);
    },
  );
  board.setAttribute("aria-label", boardName);
  entryField.setAttribute("aria-label", (entryField.placeholder = entryName));
  entry.hidden = cells.length === 0;
  if (focused === document.body) canvas.focus();
  else if (!focused?.isConnected || (entry.hidden && focused === entryField))
    controls.querySelector("button")?.focus();

  outline.messages.filter((message) => !messages.includes(message)).forEach(announce);
  messages = outline.messages;
  document.documentElement.style.cssText = `--background:${background};--ink:${ink};--zoom:${outline.zoom}`;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

entry.addEventListener("submit", (event) => {
  event.preventDefault();
  report("move", entryField.value);
  entryField.value = "";
});

/** The canvas swallows every key, and the browser needs its own. */
function routeKey(/** @type {KeyboardEvent} */ event) {
  const { key, target } = event;
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !/^(z|y|Control|Meta|Shift)$/i.test(key);
  if (key === "Tab" || isShortcut || (/^F\d+$/.test(key) && key !== "F1")) return event.stopPropagation();
  if (target === canvas || !event.isTrusted || element("copying").hasAttribute("open")) return;
  const isOnButton = target instanceof HTMLButtonElement;
  if (key !== "Escape" && (!isOnButton || key === "Enter" || key === " " || key === "Shift")) return;
  // Any other key on a button is for the game, and all but a slider's go on at the board.
  event.preventDefault();
  if (!(isOnButton && target.role === "slider")) canvas.focus();
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, event));
}

addEventListener("keydown", routeKey, true);
