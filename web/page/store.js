// Text under keys, in IndexedDB. A second table has each key's version, so that a list reads no text.
//
// A page that is being left gets no more answers from the database, so a write asks it nothing. It
// deletes the version that it expects, adds its own, and commits. If another tab's version is still
// there, the table's unique index refuses the new one, and the whole transaction is undone.

import { protectStoredData } from "./lasting.js";

const NAME = "hex";
const DATABASE_VERSION = 2;
const PROGRESS = "progress.ron";

/** @typedef {[text: string | undefined, version: string | undefined]} Stored */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
/**
 * As this tab last saw it. The game reads it with each move, and the next save waits for that too.
 * @type {Stored | undefined}
 */
let lastProgress;

/**
 * @param {IDBOpenDBRequest} request
 * @param {number} oldVersion 0 if there was no database
 */
function upgrade({ result: database, transaction }, oldVersion) {
  const versions = database.createObjectStore("versions", { keyPath: ["key", "version"] });
  versions.createIndex("key", "key", { unique: true });
  if (oldVersion === 0) {
    database.createObjectStore("texts");
    return;
  }
  // Version 1 has the same texts, and a table of stamps by key.
  const stamps = /** @type {IDBTransaction} */ (transaction).objectStore("stamps");
  const keys = stamps.getAllKeys();
  const values = stamps.getAll();
  values.onsuccess = () => {
    for (const [place, key] of keys.result.entries()) versions.add({ key, version: values.result[place] });
    database.deleteObjectStore("stamps");
  };
}

function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, DATABASE_VERSION);
    request.onupgradeneeded = ({ oldVersion }) => upgrade(request, oldVersion);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // An open connection would block a later release's upgrade.
      request.result.onclose = request.result.onversionchange = () => {
        request.result.close();
        opening = undefined;
      };
      resolve(request.result);
    };
  });
  return opening;
}

/** @param {unknown} error */
function isConflict(error) {
  return error instanceof DOMException && error.name === "ConstraintError";
}

/**
 * @template T
 * @param {IDBTransaction} transaction
 * @param {(texts: IDBObjectStore, versions: IDBObjectStore) => T} makeRequests
 * @returns {Promise<T>} once all of them have been done
 */
function complete(transaction, makeRequests) {
  return new Promise((resolve, reject) => {
    /** @type {DOMException | null} */
    let cause = null;
    // After `commit`, Firefox gives the cause only to the request that failed.
    transaction.onerror = ({ target }) => {
      const { error } = /** @type {IDBRequest} */ (target);
      if (error?.name !== "AbortError") cause ??= error;
    };
    transaction.onabort = () => reject(cause ?? transaction.error);
    try {
      const requests = makeRequests(transaction.objectStore("texts"), transaction.objectStore("versions"));
      transaction.oncomplete = () => resolve(requests);
      // Otherwise the commit would wait until this page had taken the answer to each request.
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(texts: IDBObjectStore, versions: IDBObjectStore) => T} makeRequests
 */
async function transact(mode, makeRequests) {
  const connection = open();
  try {
    const database = await connection;
    return await complete(database.transaction(["texts", "versions"], mode), makeRequests);
  } catch (error) {
    if (isConflict(error)) throw error;
    // The connection may be what failed, so the next call makes a new one.
    if (opening === connection) opening = undefined;
    connection.then((database) => database.close()).catch(() => {});
    throw error;
  }
}

/**
 * Gives the answer, or `assumed` if the page is left before it comes. The game saves one change after
 * another, so on a slow device the last move may be waiting behind this answer. A wrong assumption
 * overwrites nothing: the next write then expects a version that is not there.
 * @template T
 * @param {Promise<T>} answer
 * @param {T} assumed
 * @returns {Promise<T>}
 */
function assumeOnLeaving(answer, assumed) {
  return new Promise((resolve, reject) => {
    const assume = () => resolve(assumed);
    addEventListener("pagehide", assume);
    answer.then(resolve, reject).finally(() => removeEventListener("pagehide", assume));
  });
}

/**
 * @param {string} key
 * @returns {Promise<Stored>}
 */
async function readStored(key) {
  const [text, row] = await transact("readonly", (texts, versions) => [
    texts.get(key),
    versions.index("key").get(key),
  ]);
  return [text.result, row.result?.version];
}

/** @param {string} key */
export async function readVersioned(key) {
  if (key !== PROGRESS) return readStored(key);
  lastProgress = await (lastProgress ? assumeOnLeaving(readStored(key), lastProgress) : readStored(key));
  return lastProgress;
}

/** @param {string} key */
export async function read(key) {
  const [text] = await readStored(key);
  return text;
}

/**
 * Takes back a version that Firefox has committed without its text, as it may when storage is full.
 * @param {string} key
 * @param {string} version
 * @param {string} previous
 */
async function restoreVersion(key, version, previous) {
  const hasText = (await read(key)) !== undefined;
  await transact("readwrite", (_, versions) => {
    versions.delete([key, version]);
    if (hasText) versions.add({ key, version: previous });
  });
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string} expected
 * @param {string} version
 * @returns {Promise<boolean>} false if the key holds another version than the expected one
 */
async function compareAndSwap(key, text, expected, version) {
  try {
    const textRequest = await transact("readwrite", (texts, versions) => {
      const textRequest = texts.put(text, key);
      versions.delete([key, expected]);
      // This must come last: after `commit`, Firefox aborts only if the last request fails.
      versions.add({ key, version });
      return textRequest;
    });
    if (!textRequest.error) return true;
    await restoreVersion(key, version, expected);
    throw textRequest.error;
  } catch (error) {
    if (isConflict(error)) return false;
    throw error;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string} expected the version to replace; empty if the key should be free
 * @returns {Promise<string | undefined>} the new version, or nothing if the key holds another
 */
export async function write(key, text, expected = "") {
  const version = `${Date.now()}-${Math.random()}`;
  const isWritten = await assumeOnLeaving(compareAndSwap(key, text, expected, version), true);
  if (!isWritten) return undefined;
  if (key === PROGRESS) lastProgress = [text, version];
  // The first progress file is written at the start, with nothing in it.
  const isProgress = key === PROGRESS && expected !== "";
  if (isProgress || key === "online.ron" || key.startsWith("games/")) protectStoredData();
  return version;
}

/** @param {string} key */
export function remove(key) {
  return transact("readwrite", (texts, versions) => {
    // An array sorts after every string, so this is any version of the key.
    versions.delete(IDBKeyRange.bound([key], [key, []]));
    texts.delete(key);
  });
}

/**
 * @param {string} folder
 * @returns {Promise<string>} each name with its version, as JSON
 */
export async function list(folder) {
  const range = IDBKeyRange.bound([`${folder}/`], [`${folder}/\uffff`]);
  const rows = await transact("readonly", (_, versions) => versions.getAll(range));
  return JSON.stringify(rows.result.map(({ key, version }) => [key.slice(folder.length + 1), version]));
}

/** Lets the page draw and take input. */
export function breathe() {
  const { port1, port2 } = new MessageChannel();
  // Unlike a timer, a message is not delayed in a tab in the background.
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
