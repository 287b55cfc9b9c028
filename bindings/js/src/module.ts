/** Turns a source into a compiled WebAssembly module, or says why it is not the right one. */

import { bytesOf, is } from "./bytes.js";

/** What `init` takes, once any promise of it is kept. */
type Given = string | URL | Response | BufferSource | WebAssembly.Module;
export type Source = Given | Promise<Given>;

/** The custom section in which `xtask/src/js/wasm.rs` writes a module's name and version. */
const LABEL = "cacumen";
/** How every WebAssembly file starts. */
const MAGIC = "\0asm";

export const reasonOf = (cause: unknown): string => (cause as Error)?.message ?? String(cause);

async function download(url: string): Promise<Response | BufferSource> {
  if (url.startsWith("file:")) {
    // The name is a variable so that bundlers for browsers leave it alone.
    const files = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
    return readFile(new URL(url));
  }
  // Before version 8, Vite's dev server moves this script to its cache and leaves the module behind.
  const served = url.replace("/node_modules/.vite/deps/", "/node_modules/cacumen/dist/");
  return fetch(served).catch((cause) => {
    throw new Error(`${url} could not be fetched (${reasonOf(cause)})`, { cause });
  });
}

async function compileBytes(bytes: Uint8Array<ArrayBuffer>, place: string) {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  if (!start.startsWith(MAGIC)) {
    const isPage = start.trimStart().startsWith("<");
    throw new Error(`${place} is ${isPage ? "an HTML page, " : ""}not WebAssembly`);
  }
  return WebAssembly.compile(bytes).catch((cause) => {
    const reason = "it is damaged, or compiling WebAssembly with SIMD is not allowed here";
    throw new Error(`${place} does not compile: ${reason} (${reasonOf(cause)})`, { cause });
  });
}

/** `place` is what a message calls the source. */
async function compile(given: Given, place: string): Promise<WebAssembly.Module> {
  if (typeof given === "string" || is<URL>(given, "URL")) {
    return compile(await download(String(given)), String(given));
  }
  if (is<Response>(given, "Response")) {
    if (!given.ok) throw new Error(`${given.url || place} gave HTTP ${given.status}`);
    // Streaming compilation would refuse a host that does not know the type of a .wasm file.
    return compile(await given.arrayBuffer(), given.url || place);
  }
  const bytes = bytesOf(given);
  if (bytes) return compileBytes(bytes, place);
  if (is<WebAssembly.Module>(given, "WebAssembly.Module")) return given;
  throw new Error(`${place} is not a URL, bytes, a Response or a WebAssembly.Module`);
}

/** The module of a source, which must have the label `wanted`, such as `rush.wasm 1.2.3`. */
export async function load(source: Source, wanted: string): Promise<WebAssembly.Module> {
  const module = await compile(await source, "the source");
  const [section] = WebAssembly.Module.customSections(module, LABEL);
  const label = section && String.fromCharCode(...new Uint8Array(section));
  if (label === wanted) return module;
  throw new Error(
    `the module is ${label ?? "of an older release or another program"}, not ${wanted}`,
  );
}
