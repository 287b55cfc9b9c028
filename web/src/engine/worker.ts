/** Runs the engines away from the page. Each loads its WebAssembly when first called. */

import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";
import { type Failure, failureOf, type Reply } from "./failure";

const engines = { bulls, rush, sudoku };

export type Engines = typeof engines;
export interface Request {
  puzzle: keyof Engines;
  verb: string;
  parameters: unknown[];
  /** Options that the call has unless it gives its own. */
  speech: object;
  /** The engine's WebAssembly, if it is not to load its own. */
  module?: WebAssembly.Module | undefined;
}
export type { Failure, Reply };

const started = new Set<keyof Engines>();

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  const { puzzle, verb, parameters, speech, module } = data;
  let reply: Reply;
  try {
    if (module && !started.has(puzzle)) await engines[puzzle].init(module);
    started.add(puzzle);
    const call = Reflect.get(engines[puzzle], verb);
    // A function's options are its last parameter, and may be left out.
    const last = call.length - 1;
    const options = { ...speech, ...(parameters[last] as object) };
    reply = { value: await call(...parameters.slice(0, last), options) };
  } catch (error) {
    reply = { error: failureOf(error) };
  }
  self.postMessage(reply);
};
