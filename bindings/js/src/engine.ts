/** Turns a call into a request for the WebAssembly module, and its reply into an answer. */

import type { CacumenError } from "./common.js";
import { send } from "./loader.js";
import type { Listener } from "./runner.js";

/** What is filled in where the caller leaves it out: a fresh seed, or today's date. */
type Supplied = "seed" | "date";

type Failure = Pick<CacumenError, "message" | "kind" | "code" | "options">;

function failure({ message, ...fields }: Failure): CacumenError {
  return Object.assign(new Error(message), { name: "CacumenError" as const, ...fields });
}

/** The error for options that cannot reach the engine, in the language that they ask for. */
function badOption(options: unknown, names: string[], english: string, spanish: string): Error {
  const message = (options as { lang?: unknown }).lang === "es" ? spanish : english;
  return failure({ message, kind: "input", code: "bad-option", options: names });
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

/** Calls a verb with its positional input, by name, and the caller's options. */
export async function call<T>(
  verb: string,
  input: object,
  options: unknown = {},
  supplied?: Supplied,
  listener?: Listener,
): Promise<T> {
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
}
