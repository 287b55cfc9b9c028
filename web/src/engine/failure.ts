/** What a worker sends back. */

import type { CacumenError } from "cacumen/sudoku";

export type Failure = Pick<CacumenError, "message" | "code">;
export type Reply = { value: unknown } | { error: Failure };

export function failureOf(error: unknown): Failure {
  const { name, message, code } = error as CacumenError;
  if (name === "CacumenError") return { message, code };
  // The browser's own errors: the module stopped, or never came.
  const hasStopped = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  return { message, code: hasStopped ? "out-of-memory" : "not-loaded" };
}
