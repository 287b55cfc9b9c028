/** Loads a WebAssembly module on first use, and passes calls to it as text. */

import type { CacumenError } from "./common.js";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(): number;
  address(): number;
  length(): number;
}

/** What is filled in where the caller leaves it out: a fresh seed, or today's date. */
type Supplied = "seed" | "date";

/** Hears how far a call has come. */
export type Listener = (done: number, total: number) => void;

/** Calls a verb with its positional input, by name, and the caller's options. */
export type Call = <T>(
  verb: string,
  input: object,
  options?: unknown,
  supplied?: Supplied,
  listener?: Listener,
) => Promise<T>;

/** WebAssembly memory never shrinks, so an instance that has grown past this is let go. */
const KEPT_BYTES = 64 << 20;

type Failure = Pick<CacumenError, "message" | "kind" | "code" | "options">;

function failure({ message, ...fields }: Failure): CacumenError {
  return Object.assign(new Error(message), { name: "CacumenError" as const, ...fields });
}

/** The error for options that cannot reach the engine, in the language that they ask for. */
function badOption(options: unknown, names: string[], english: string, spanish: string): Error {
  const message = (options as { lang?: unknown }).lang === "es" ? spanish : english;
  return failure({ message, kind: "input", code: "bad-option", options: names });
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === "file:") {
    // The name is a variable so that bundlers for browsers leave it alone.
    const files = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
    return WebAssembly.compile(await readFile(url));
  }
  // Before version 8, Vite's dev server moves this script to its cache and leaves the module behind.
  const response = await fetch(
    url.href.replace("/node_modules/.vite/deps/", "/node_modules/cacumen/dist/"),
  );
  if (!response.ok) throw new Error(`cannot load ${url}: HTTP ${response.status}`);
  // Streaming compilation would refuse a host that does not know the type of a .wasm file.
  return WebAssembly.compile(await response.arrayBuffer()).catch((cause) => {
    throw new Error(
      `cannot run ${url}: it is not served, or WebAssembly with SIMD is not allowed`,
      { cause },
    );
  });
}

/** What a module imports: Unicode normalisation, whose tables it leaves out. */
function host(): WebAssembly.Imports {
  let text = "";
  let result: string[] = [];
  return {
    unicode: {
      push(code: number) {
        text += String.fromCodePoint(code);
      },
      normalize(composed: number) {
        result = [...text.normalize(composed ? "NFC" : "NFD")];
        text = "";
        return result.length;
      },
      at: (index: number) => result[index]?.codePointAt(0),
      is_mark: (code: number) => Number(/\p{M}/u.test(String.fromCodePoint(code))),
    },
  };
}

function localDay(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part, index) => String(part).padStart(index === 0 ? 4 : 2, "0")).join("-");
}

function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function inSnakeCase(options: unknown): Map<string, unknown> {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw badOption(
      options,
      [],
      "the options must be an object",
      "las opciones deben ser un objeto",
    );
  }
  const named = new Map<string, unknown>();
  for (const [key, value] of Object.entries(options ?? {})) {
    if (value === undefined || value === null) continue;
    const name = key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    if (named.has(name)) {
      throw badOption(options, [name], `${name} is given twice`, `${name} está repetido`);
    }
    named.set(name, value);
  }
  return named;
}

/** JSON would turn these into `null` or nothing, which would read as an option left out. */
function refuseLossy(options: unknown, name: string, value: unknown): unknown {
  const isLossy =
    typeof value === "number"
      ? !Number.isFinite(value)
      : ["bigint", "function", "symbol"].includes(typeof value);
  if (!isLossy) return value;
  const text = String(value);
  throw badOption(
    options,
    [name],
    `${name}: ${typeof value} ${text} is not allowed`,
    `${name}: no se admite el valor ${text}`,
  );
}

function exchange(wasm: Exports, request: string): [status: number, text: string] {
  const bytes = new TextEncoder().encode(request);
  // Addresses and lengths arrive as signed numbers, and any call may move the memory.
  const view = (address: number, length: number) =>
    new Uint8Array(wasm.memory.buffer, address >>> 0, length >>> 0);
  view(wasm.reserve(bytes.length), bytes.length).set(bytes);
  const status = wasm.call();
  return [status, new TextDecoder().decode(view(wasm.address(), wasm.length()))];
}

/** Compiles a module once, or again after a failure. */
function compiler(url: URL): () => Promise<WebAssembly.Module> {
  let module: Promise<WebAssembly.Module> | undefined;
  return () => {
    module ??= compile(url).catch((cause) => {
      module = undefined;
      throw cause;
    });
    return module;
  };
}

/** What a call ends with if it reaches code in the rest of a module, and that is not there yet. */
const DEFERRED = new Error("the rest of the module is not loaded");

/** Stands in for each function of the rest. */
const placeholder = new Proxy(
  {},
  {
    get: () => () => {
      throw DEFERRED;
    },
  },
);

/** The calls of the module at `url`. Its rarely used code may be at `restUrl`. */
export function engine(url: URL, restUrl?: URL): Call {
  const [main, rest] = [compiler(url), restUrl && compiler(restUrl)];
  let idle: Exports | undefined;
  let hearing: Listener | undefined;
  const progress = { report: (done: number, total: number) => hearing?.(done, total) };

  async function instantiate(withRest: boolean): Promise<Exports> {
    const imports = { ...host(), placeholder, progress };
    const { exports } = await WebAssembly.instantiate(await main(), imports);
    // The rest shares the instance's memory, and puts its functions in the placeholders' stead.
    if (withRest && rest) await WebAssembly.instantiate(await rest(), { primary: exports });
    return exports as unknown as Exports;
  }

  async function send(
    request: string,
    listener?: Listener,
    withRest = false,
  ): Promise<[number, string]> {
    const wasm = (!withRest && idle) || (await instantiate(withRest));
    // A trap leaves the instance unusable, so it is put back only after a clean call.
    idle = undefined;
    hearing = listener;
    try {
      const answer = exchange(wasm, request);
      if (wasm.memory.buffer.byteLength <= KEPT_BYTES) idle = wasm;
      return answer;
    } catch (cause) {
      if (cause !== DEFERRED || withRest) throw cause;
      return send(request, listener, true);
    }
  }

  return async (verb, input, options = {}, supplied, listener) => {
    const named = inSnakeCase(options);
    const seed = supplied === "seed" && !named.has("seed") ? freshSeed() : undefined;
    if (seed) named.set("seed", seed);
    const date = named.get("date") ?? new Date();
    if (supplied === "date" && date instanceof Date) named.set("date", localDay(date));
    const request = JSON.stringify({ ...Object.fromEntries(named), ...input }, (name, value) =>
      refuseLossy(options, name, value),
    );

    const [status, text] = await send(`${verb} ${request}`, listener);
    const answer = JSON.parse(text);
    if (status !== 0) throw failure(answer);
    if (seed) for (const made of [answer].flat()) made.seed = seed;
    return answer;
  };
}
