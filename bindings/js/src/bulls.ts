/** Bulls and Cows, and Mastermind: solve clues, prove strategies, and make lock riddles. */

import type * as T from "./bulls-types.js";
import type { Options } from "./common.js";
import { engine } from "./engine.js";

export type * from "./bulls-types.js";
export type { CacumenError, Lang } from "./common.js";

const call = engine(new URL("./bulls.wasm", import.meta.url));

/** Scores a guess against a secret. */
export function score(secret: string, guess: string, options?: T.RulesOptions): Promise<T.Score> {
  return call("score", { secret, guess }, options);
}

/**
 * Finds the codes that fit some clues and the guess to play next, or else the suspect clues.
 * `clues` is text with a line `GUESS BULLS COWS` for each, a list of such lines, or an ID.
 */
export function solve(
  clues: string | readonly string[],
  options?: T.SolveOptions,
): Promise<T.Solution> {
  return call("solve", { clues }, options);
}

/** Plays a method against every secret of a game. */
export function strategy(options?: T.StrategyOptions): Promise<T.Strategy> {
  return call("strategy", {}, options);
}

/** Rates a secret on the traits that slow people down. It is a rule of thumb. */
export function rate(secret: string, options?: T.RulesOptions): Promise<T.Rating> {
  return call("rate", { secret }, options);
}

/** Checks whether the replies to a fixed set of guesses identify every code. */
export function identify(
  guesses: readonly string[],
  options?: T.RulesOptions,
): Promise<T.Identification> {
  return call("identify", { guesses }, options);
}

/** Draws a secret to play against. */
export function secret(options?: T.SecretOptions): Promise<T.Secret> {
  return call("secret", {}, options);
}

/** Makes lock riddles. A seed and its options give the same ones everywhere, for good. */
export function generate(options?: T.GenerateOptions): Promise<T.Generated[]> {
  return call("generate", {}, options);
}

/** Makes the lock riddles of `days` days in a row. */
export function daily(options: T.DailyOptions & { days: number }): Promise<T.Generated[]>;
/** Makes the lock riddle of a day. */
export function daily(options?: T.DailyOptions & { days?: undefined }): Promise<T.Generated>;
export function daily(options?: T.DailyOptions): Promise<T.Generated | T.Generated[]> {
  return call("daily", {}, options);
}

/** Opens the ID of a lock riddle. */
export function show(id: string, options?: Options): Promise<T.Riddle> {
  return call("show", { id }, options);
}
