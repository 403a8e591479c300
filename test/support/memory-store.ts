/** A save store that keeps JSON, as the real ones do, and counts its writes. */
export function memoryStore() {
  const texts = new Map();
  const store = {
    writes: 0,
    load: (key) => (texts.has(key) ? JSON.parse(texts.get(key)) : undefined),
    store(key, _version, value, note, resume) {
      texts.set(key, JSON.stringify(value));
      Object.assign(store, { writes: store.writes + 1, last: { note, resume } });
    },
  };
  return store;
}
