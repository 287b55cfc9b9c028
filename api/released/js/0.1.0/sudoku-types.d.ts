import type { Cell, Dated, Made, Options, Range, Seeded } from "./common.js";
export type Input = string | readonly (readonly number[])[];
export type Size = 4 | 6 | 8 | 9 | 12 | 16;
export type Level = "easy" | "medium" | "hard" | "master" | "extreme";
export type Status = "unique" | "multiple" | "none";
export type Reveal = "region" | "technique" | "reason" | "move";
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "none";
export type Format = "line" | "grid" | "sdm" | "sdk" | "ss" | "csv" | "json" | "marks" | "sukaku" | "hodoku" | "tatham" | "id";
export type Technique = "naked-single" | "hidden-single" | "locked-candidates" | "naked-pair" | "hidden-pair" | "naked-triple" | "hidden-triple" | "naked-quad" | "hidden-quad" | "x-wing" | "swordfish" | "turbot-fish" | "xy-wing" | "xyz-wing" | "jellyfish" | "remote-pair" | "bug-plus-one" | "w-wing" | "empty-rectangle" | "unique-rectangle" | "hidden-rectangle" | "finned-fish" | "simple-coloring" | "x-chain" | "xy-chain" | "sue-de-coq" | "als-xz" | "als-xy-wing" | "aic" | "forcing-chain";
interface Read {
    fromFormat: Format;
}
interface Search extends Read {
    engine: "auto" | "dlx";
}
interface Progress extends Read {
    position: Input;
    marks: string | readonly (readonly number[])[];
}
interface Kind {
    level: Level | "any";
    requires: Technique;
    symmetry: Symmetry;
    size: Size;
    minimal: boolean;
    clues: Range;
    effort: Range;
    generator: number;
}
export type ReadOptions = Options<Read>;
export type SolveOptions = Options<Search>;
export type CountOptions = Options<Search & {
    limit: number;
}>;
export type RateOptions = Options<Read & {
    se: boolean;
}>;
export type HintOptions = Options<Progress & {
    reveal: Reveal;
    technique: Technique;
    all: boolean;
}>;
export type LayoutOptions = Options<Progress>;
export type ConvertOptions = Options<Read & {
    to: Format;
}>;
export type GenerateOptions = Options<Kind & Seeded>;
export type DailyOptions = Options<Kind & Dated>;
export interface Solution {
    puzzle: string;
    status: Status;
    solution: string | null;
}
export interface Count {
    count: number;
    exact: boolean;
}
export interface Rating {
    id: string;
    puzzle: string;
    clues: number;
    status: Status;
    level: Level | null;
    hardest: Technique | null;
    effort: number | null;
    se?: number;
}
export interface Shown extends Rating, Solution {
}
export interface Generated extends Made {
    puzzle: string;
    solution: string;
    level: Level;
    hardest: Technique;
    effort: number;
    clues: number;
}
export interface Candidate extends Cell {
    digit: number;
}
export interface Unit {
    kind: "row" | "column" | "box";
    number: number;
}
export interface Link {
    from: Candidate[];
    to: Candidate[];
    strong: boolean;
}
export interface Step {
    technique: Technique | null;
    placements: Candidate[];
    eliminations: Candidate[];
    text: string;
    cells: Cell[];
    candidates: Candidate[];
    units: Unit[];
    links: Link[];
}
export interface Steps {
    puzzle: string;
    status: Status;
    steps: Step[];
}
export interface Hint {
    status: Status;
    text: string;
    mistakes: Cell[];
    steps: Step[];
    clashes: Cell[];
    solutions: string[];
    differences: Cell[];
}
export interface Layout {
    size: Size;
    box_height: number;
    box_width: number;
    clues: number[];
    position: number[];
    candidates: number[][];
}
export interface Canonical {
    puzzle: string;
    canonical: string;
}
export {};
