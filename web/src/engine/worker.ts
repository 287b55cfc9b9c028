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
}
export type { Failure, Reply };

self.onmessage = async ({ data: { puzzle, verb, parameters } }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    reply = { value: await Reflect.get(engines[puzzle], verb)(...parameters) };
  } catch (error) {
    reply = { error: failureOf(error) };
  }
  self.postMessage(reply);
};
