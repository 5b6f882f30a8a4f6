// Keeps files, results and corrections in the browser, so that a reload loses nothing.
// A file is stored under [its id], and each of its puzzles under [its id, the puzzle's place].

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
export const forget = (id) => change((store) => store.delete(IDBKeyRange.bound([id], [id, Infinity])));

// The oldest first, each with its puzzles' states.
export async function kept() {
  const store = (await database).transaction(STORE).objectStore(STORE);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
  const sheets = new Map();
  keys.forEach(([id, place], index) => {
    if (place === undefined) sheets.set(id, { record: values[index], states: [] });
    else sheets.get(id)?.states.push(values[index]);
  });
  return [...sheets.values()];
}
