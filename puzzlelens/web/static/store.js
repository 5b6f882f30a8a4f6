// Keeps files, results and corrections in the browser, so that a reload loses nothing.
// A file is stored under [its id], and each of its puzzles under [its id, the puzzle's key].

import { wholeNumbers } from "./tokens.js";

const STORE = "work";

const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

const database = (async () => {
  const request = indexedDB.open("puzzlelens", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return done(request);
})();

async function change(act) {
  const transaction = (await database).transaction(STORE, "readwrite");
  act(transaction.objectStore(STORE));
  transaction.commit();
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
}

export const keep = (key, value) => change((store) => store.put(value, key));
// A file's key takes its puzzles with it.
export const forget = (key) => change((store) => store.delete(IDBKeyRange.bound(key, [...key, Infinity])));

// Each tab tells the others of its changes, so that none goes on from an old state. No value means a removal.
const tabs = new BroadcastChannel("puzzlelens");
export const tellOtherTabs = (key, value) => tabs.postMessage([key, value]);
export const onOtherTabs = (listener) => tabs.addEventListener("message", ({ data }) => listener(...data));

// The oldest first, each with its puzzles as [key, what is stored].
export async function kept() {
  const store = (await database).transaction(STORE).objectStore(STORE);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
  const sheets = new Map();
  keys.forEach(([id, key], index) => {
    if (key === undefined) sheets.set(id, { record: values[index], puzzles: [] });
    else sheets.get(id)?.puzzles.push([key, upgraded(values[index], sheets.get(id).record)]);
  });
  return [...sheets.values()];
}

// Earlier releases did not tell what may show a solution, kept "4-6" as text, and took an absent server for a fault.
function upgraded(state, { isCheck }) {
  const { status, placement } = state.read.result;
  state.read.spoilers ??= isCheck || !placement ? [] : status === "solved" ? ["crop"] : ["crop", "figure"];
  const puzzle = state.draft?.puzzle ?? {};
  for (const field of ["answer_rows", "answer_cols"]) if (typeof puzzle[field] === "string") puzzle[field] = wholeNumbers(puzzle[field]);
  state.isUnsent ??= Boolean(state.fault?.startsWith("The server can't be reached"));
  return state;
}
