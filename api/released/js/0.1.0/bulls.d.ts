import type * as T from "./bulls-types.js";
import type { Options } from "./common.js";
export type * from "./bulls-types.js";
export type { CacumenError, Lang } from "./common.js";
export declare function score(secret: string, guess: string, options?: T.RulesOptions): Promise<T.Score>;
export declare function solve(clues: string | readonly string[], options?: T.SolveOptions): Promise<T.Solution>;
export declare function strategy(options?: T.StrategyOptions): Promise<T.Strategy>;
export declare function rate(secret: string, options?: T.RulesOptions): Promise<T.Rating>;
export declare function identify(guesses: readonly string[], options?: T.RulesOptions): Promise<T.Identification>;
export declare function secret(options?: T.SecretOptions): Promise<T.Secret>;
export declare function generate(options?: T.GenerateOptions): Promise<T.Generated[]>;
export declare function daily(options: T.DailyOptions & {
    days: number;
}): Promise<T.Generated[]>;
export declare function daily(options?: T.DailyOptions & {
    days?: undefined;
}): Promise<T.Generated>;
export declare function show(id: string, options?: Options): Promise<T.Riddle>;
