/** Runs the engines away from the page. Each loads its WebAssembly when first called. */

import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";

const engines = { bulls, rush, sudoku };

export type Engines = typeof engines;
export interface Request {
  puzzle: keyof Engines;
  verb: string;
  parameters: unknown[];
}
export type Failure = Pick<sudoku.CacumenError, "message" | "code" | "options">;
export type Reply = { value: unknown } | { error: Failure };

function failureOf(error: unknown): Failure {
  const { name, message, code, options } = error as sudoku.CacumenError;
  if (name === "CacumenError") return { message, code, options };
  // The browser's own errors: the module stopped, or never came.
  const hasStopped = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  return { message, code: hasStopped ? "out-of-memory" : "not-loaded", options: [] };
}

self.onmessage = async ({ data: { puzzle, verb, parameters } }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    reply = { value: await Reflect.get(engines[puzzle], verb)(...parameters) };
  } catch (error) {
    reply = { error: failureOf(error) };
  }
  self.postMessage(reply);
};
