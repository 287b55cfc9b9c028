/** `#host` for the elements. `shell/host.ts` says what each part is for. */

import type * as app from "../shell/host";
import type { Lang } from "../shell/settings";

/** The build makes this script once for each language, with the worker's script inside it. */
declare const LANG: Lang;
declare const WORKER: string;

/** The address of each file, by its name. Only the entry script can tell a bundler of them. */
export const files: Record<string, string> = {};

export const IS_GUEST = true;

/** Apart from the app's, whose calendar is of its own daily puzzles. */
export const PREFIX = "cacumen.elements.v1.";

export const FIXED: typeof app.FIXED = { lang: LANG };

let script: string | undefined;

/** A worker's script cannot come from another origin, as this one may. */
export const newWorker: typeof app.newWorker = () => {
  script ??= URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  return new Worker(script, { type: "module" });
};

const modules = new Map<string, Promise<WebAssembly.Module>>();

async function compiled(puzzle: string): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(files[puzzle] ?? "");
    // Streaming compilation would refuse a host that does not know the type of a .wasm file.
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    modules.delete(puzzle);
    throw error;
  }
}

/** Each is fetched once, however many workers use it. */
export const moduleOf: typeof app.moduleOf = (puzzle) => {
  const module = modules.get(puzzle) ?? compiled(puzzle);
  modules.set(puzzle, module);
  return module;
};

export const wordsAddress: typeof app.wordsAddress = (lang) => files[lang] ?? "";
