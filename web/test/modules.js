// The app's own modules in Node, on a stand-in for the little of a browser that they touch.

import { join } from "node:path";
import { runnerImport } from "vite";

/** What `localStorage` holds, by its whole keys. */
export const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  setItem: (key, text) => Object.assign(storage, { [key]: text }),
  removeItem: (key) => delete storage[key],
});

Object.assign(globalThis, {
  addEventListener() {},
  document: new EventTarget(),
  location: { hash: "" },
});
for (const [name, value] of Object.entries({
  localStorage: storage,
  navigator: { languages: [] },
})) {
  Object.defineProperty(globalThis, name, { value });
}

/** A module of `src`, by its path there. */
export async function source(path) {
  const { module } = await runnerImport(join(import.meta.dirname, "../src", path));
  return module;
}
