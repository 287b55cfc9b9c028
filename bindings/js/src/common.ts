/** The types that all three puzzles share, and that no Rust type stands behind. */

import type { ErrorCode } from "./codes.js";

/** What a call throws for bad input, or for a request that has no answer. */
export interface CacumenError extends Error {
  name: "CacumenError";
  /** `input` if the call was malformed; `no-answer` if it was well formed but cannot be met. */
  kind: "input" | "no-answer";
  /** What went wrong, such as `too-large`. Unlike the message, it never changes. */
  code: ErrorCode;
  /** The options that the message names, in snake_case: in backticks, or before a colon. */
  options: string[];
}

type Snake<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${Snake<Rest>}`
  : Name;

/** Each option may be left out, or be spelled in snake_case. */
export type Options<T> = { [K in keyof T]?: T[K] | undefined } & {
  [K in keyof T as Snake<K>]?: T[K] | undefined;
};
