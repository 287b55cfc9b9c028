import type { Dated, Made, Options, Seeded } from "./common.js";
export type Preset = "classic" | "mastermind" | "super";
export type Scoring = "standard" | "per-slot";
export type Method = "knuth" | "parts" | "expected" | "entropy" | "simple" | "optimal";
export type Level = "easy" | "medium" | "hard";
interface Game {
    preset: Preset;
    length: number;
    symbols: string;
    repeats: boolean;
    noRepeats: boolean;
    noLeadingZero: boolean;
    blanks: boolean;
    words: readonly string[];
    scoring: Scoring;
}
interface Chosen extends Game {
    method: Method;
}
interface Kind extends Game {
    level: Level;
    generator: number;
}
export type RulesOptions = Options<Game>;
export type SolveOptions = Options<Chosen & {
    all: boolean;
    fromFormat: "auto" | "ab" | "bc";
}>;
export type StrategyOptions = Options<Chosen & {
    maxGuesses: number;
    first: string;
    trace: string;
    hardest: boolean;
    tree: boolean;
}>;
export type SecretOptions = Options<Game & Pick<Seeded, "seed"> & {
    hard: boolean;
}>;
export type GenerateOptions = Options<Kind & Seeded>;
export type DailyOptions = Options<Kind & Dated>;
export interface Rules {
    length: number;
    symbols: string[];
    repeats: boolean;
    no_leading_zero: boolean;
    blanks: boolean;
    scoring: Scoring;
    words?: number;
}
interface Ruled {
    rules: Rules;
}
interface Reply {
    bulls: number;
    cows: number;
}
export interface Score extends Reply, Ruled {
}
export interface Solution extends Ruled {
    count: number;
    exact: boolean;
    candidates: string[];
    next: string | null;
    sampled: boolean;
    positions: string[][];
    notes: string[];
    suspects?: number[];
    corrections?: {
        line: number;
        clue: string;
        count: number;
    }[];
    conflict?: number[];
    alternatives?: {
        change: "repeats" | Scoring | "leading-zero" | "swapped";
        count: number;
    }[];
    thorough?: boolean;
}
export interface Tree {
    guess: string;
    next: Record<string, Tree>;
}
export interface Strategy extends Ruled {
    method: Method;
    first: string;
    total: number;
    worst: number;
    distribution: number[];
    proven: boolean;
    guesses?: string[];
    hardest?: string[];
    tree?: Tree;
}
export interface Rating extends Ruled {
    secret: string;
    heuristic: number;
    reasons: string[];
}
export interface Identification extends Ruled {
    identifies: boolean;
    count: number;
    identified: number;
    largest: number;
    confused: string[];
}
export interface Secret {
    secret: string;
    seed?: string;
}
export interface Row extends Reply {
    guess: string[];
    text: string;
}
export interface Riddle extends Ruled {
    id: string;
    clues: string[];
    answer: string;
    level: Level;
    rows: Row[];
}
export interface Generated extends Riddle, Made {
}
export {};
