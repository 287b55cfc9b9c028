import type { Cell, Dated, Made, Options, Range, Seeded } from "./common.js";
export type Level = "easy" | "medium" | "hard" | "master" | "extreme";
export type Status = "solved" | "unsolvable" | "limit";
export type Side = "right" | "left" | "top" | "bottom";
interface Read {
    after: readonly string[];
    red: string;
    exit: Side;
    size: number | string;
    fromFormat: "auto" | "line" | "grid" | "cars" | "jams";
}
interface Search extends Read {
    maxMemory: number | string;
}
interface Kind {
    level: Level;
    moves: Range;
    walls: number;
    size: number;
    generator: number;
}
export type ReadOptions = Options<Read>;
export type SolveOptions = Options<Search & {
    metric: "moves" | "steps";
    fast: boolean;
}>;
export type AnalyzeOptions = Options<Search>;
export type GraphOptions = Options<Search & {
    to: "svg" | "dot";
}>;
export type GenerateOptions = Options<Kind & Seeded>;
export type DailyOptions = Options<Kind & Dated>;
export interface Board {
    board: string;
    red?: string;
    exit?: Side;
}
export interface Solution extends Board {
    status: Status;
    moves: number | null;
    steps: number | null;
    solution: string[];
    optimal: boolean;
}
export interface Shown extends Solution {
    id: string;
    level: Level | null;
}
export interface Hint extends Board {
    status: Status;
    move: string | null;
    remaining: number | null;
    optimal: boolean;
    text: string;
}
export interface Analysis extends Board {
    id: string;
    states: number;
    solvable: boolean;
    distance: number | null;
    level: Level | null;
    distances: number[];
    hardest: (Board & {
        moves: number;
    }) | null;
    minimal: boolean;
    solutions: number;
    retreats: number | null;
    repeats: number | null;
    away: number | null;
}
export interface Graph {
    states: number;
    summary: boolean;
    text: string;
}
export interface Car extends Cell {
    label: string;
    length: number;
    orientation: "horizontal" | "vertical";
    range: [number, number];
}
export interface Layout {
    id: string;
    board: string;
    width: number;
    height: number;
    exit: Side;
    cars: Car[];
    walls: Cell[];
    solved: boolean;
}
export interface Generated extends Board, Made {
    moves: number;
    level: Level;
}
export {};
