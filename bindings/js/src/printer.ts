/** The calls of `cacumen/print` and `cacumen/scan`, which carry files and may report progress. */

import { bytesOf, fromBase64, toBase64 } from "./bytes.js";
import * as engine from "./engine.js";
import type { Listener } from "./runner.js";

/** The one key of an object that stands for bytes, in base 64. */
const BYTES = "$bytes";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const mapped = (record: Record<string, unknown>, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

function packed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(packed);
  const bytes = bytesOf(value);
  if (bytes) return { [BYTES]: toBase64(bytes) };
  return isRecord(value) && !("toJSON" in value) ? mapped(value, packed) : value;
}

function unpacked(value: unknown): unknown {
  if (!isRecord(value)) return value;
  // A call that gives only bytes has no other way to say what it left out.
  for (const warning of (value.warnings as string[] | undefined) ?? []) console.warn(warning);
  const text = value[BYTES];
  return typeof text === "string" ? fromBase64(text) : mapped(value, unpacked);
}

/** As the engine's `call`, with bytes among the arguments and in the answer. */
export async function call<T>(
  ...[verb, input, options, supplied]: Parameters<typeof engine.call>
): Promise<T> {
  const given = packed(input) as object;
  if (!isRecord(options)) return unpacked(await engine.call(verb, given, options, supplied)) as T;
  const { onProgress, on_progress, ...sent } = options;
  const listener = (onProgress ?? on_progress) as Listener | undefined;
  return unpacked(await engine.call(verb, given, mapped(sent, packed), supplied, listener)) as T;
}
