/** The calls of `cacumen/print`, which carry files and report progress. */

import { type Call, engine, type Listener } from "./engine.js";

/** The one key of an object that stands for bytes, in base 64. */
const BYTES = "$bytes";
/** How many bytes one call of `fromCharCode` can safely take. */
const CHUNK = 1 << 13;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const mapped = (record: Record<string, unknown>, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

function packed(value: unknown): unknown {
  const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
  if (!(bytes instanceof Uint8Array)) return value;
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return { [BYTES]: btoa(binary) };
}

function unpacked(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const text = value[BYTES];
  if (typeof text !== "string") return mapped(value, unpacked);
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** The calls of the module at `url`. */
export function printer(url: URL): Call {
  const call = engine(url);
  return async <T>(...[verb, input, options, supplied]: Parameters<Call>) => {
    if (!isRecord(options)) return unpacked(await call(verb, input, options, supplied)) as T;
    const { onProgress, on_progress, ...sent } = options;
    const listener = (onProgress ?? on_progress) as Listener | undefined;
    return unpacked(await call(verb, input, mapped(sent, packed), supplied, listener)) as T;
  };
}
