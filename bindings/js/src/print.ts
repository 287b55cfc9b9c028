// Generated from bindings/calls by `cargo xtask types`. Do not edit it.

/** Pictures and books, as the bytes of SVG, PNG and PDF files. */

import type { Options } from "./common.js";
import { adopt } from "./loader.js";
import { call } from "./printer.js";

export type { ErrorCode } from "./codes.js";
export type { CacumenError } from "./common.js";

/**
 * Load the WebAssembly from `source`, where the package cannot find its own. That is the file
 * `cacumen/print.wasm` as a URL, bytes, a `Response` or a `WebAssembly.Module`, or a promise of
 * one. Calls that are made meanwhile wait for it.
 */
export function init(source: string | object): Promise<void> {
  return adopt(source);
}

/** A puzzle: text in any format that the command reads, an ID, or rows with 0 for a blank. */
export type Input = string | readonly (readonly number[])[];

/** The file formats of a picture. */
export type PictureFormat = "svg" | "png";

/** One of the three puzzles. */
export type PuzzleKind = "sudoku" | "rush" | "bulls";

/** What a picture shows. */
export type View = "puzzle" | "marks" | "solution" | "hint";

/** A well-known game, as a base for the other options. */
export type Preset = "classic" | "mastermind" | "super";

/** What a reply tells, and how cows are counted when symbols repeat. */
export type Scoring = "standard" | "per-slot" | "wordle";

/** The language of sentences. It never changes keys, identifiers or puzzles. */
export type Lang = "en" | "es";

/** What a book holds: one of the three puzzles, or a chapter of each of several. */
export type BookKind = "sudoku" | "rush" | "bulls" | "mixed";

/** How the pattern of clues repeats. */
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "none";

/** A rung of the ladder of techniques. They are ordered as they are tried, from the easiest. */
export type Technique = "naked-single" | "cage-remainder" | "rule-single" | "hidden-single" |
  "cage-combinations" | "rule-of-45" | "odd-even" | "kropki" | "non-consecutive" | "xv" | "greater"
  | "thermo" | "arrow" | "whisper" | "renban" | "palindrome" | "quad" | "sandwich" | "little-killer"
  | "locked-candidates" | "cage-must-hold" | "disjoint" | "anti-knight" | "anti-king" | "naked-pair"
  | "hidden-pair" | "rule-combinations" | "rule-must-hold" | "naked-triple" | "hidden-triple" |
  "naked-quad" | "hidden-quad" | "innies-outies" | "rule-conflict" | "x-wing" | "swordfish" |
  "turbot-fish" | "xy-wing" | "xyz-wing" | "jellyfish" | "cage-conflict" | "innie-outie-difference"
  | "law-of-leftovers" | "rule-totals" | "rule-knock-on" | "remote-pair" | "bug-plus-one" | "w-wing"
  | "empty-rectangle" | "unique-rectangle" | "hidden-rectangle" | "finned-fish" | "simple-coloring"
  | "x-chain" | "xy-chain" | "sue-de-coq" | "als-xz" | "als-xy-wing" | "aic" | "forcing-chain";

/** An inclusive range: `"20..30"`, `"20.."`, `"..30"` or `20`. */
export type Range = number | string;

/** An order for puzzles, in place of that in which their seed gives them. */
export type Order = "rising";

/** A print-on-demand shop, whose rules a book keeps. */
export type PrintShop = "kdp" | "lulu" | "ingram";

/** Which answers a PDF holds. */
export type Answers = "back" | "none" | "only";

/** A kind of puzzle that a mixed book has a chapter of. */
export type Part = "sudoku" | "diagonal" | "windoku" | "jigsaw" | "killer" | "disjoint" |
  "anti-knight" | "anti-king" | "odd-even" | "kropki" | "non-consecutive" | "xv" | "greater" |
  "thermo" | "arrow" | "whisper" | "renban" | "palindrome" | "quad" | "sandwich" | "little-killer" |
  "rush" | "bulls";

/** A rule beyond rows, columns and boxes. They combine. */
export type Variant = "diagonal" | "windoku" | "jigsaw" | "killer" | "disjoint" | "anti-knight" |
  "anti-king" | "odd-even" | "kropki" | "non-consecutive" | "xv" | "greater" | "thermo" | "arrow" |
  "whisper" | "renban" | "palindrome" | "quad" | "sandwich" | "little-killer";

/** The look of a cover, and the tone of its own words. */
export type CoverDesign = "cards" | "classic" | "playful";

/** The answer of `book_files`. */
export interface BookFiles {
  /** The book, as `book` gives it. */
  pdf: Uint8Array<ArrayBuffer>;
  /** How many pages it has. */
  pages: number;
  /** The PDF of the cover, if it was asked for. */
  cover: Uint8Array<ArrayBuffer> | null;
  /** The PDF of the answers, if it was asked for. */
  key: Uint8Array<ArrayBuffer> | null;
  /** The ID of each puzzle, in the book's order. */
  ids: string[];
  /** The text of the list of IDs, whose comments give the seed and the generators. */
  listing: string;
  /** What the publisher should know, though nothing has failed. */
  notes: string[];
  /** Some pages as SVG, after the cover if there is one. */
  preview: string[];
  /** The seed, if one was drawn for it. */
  seed?: string;
}

/** The options of `picture`. */
export type PictureOptions = Options<{
  /** The file format. Default: `"svg"`. */
  to: PictureFormat;
  /** Which puzzle the text is. It is needed only where the text could be more than one. */
  kind: PuzzleKind;
  /**
   * The puzzle alone, a Sudoku's pencil marks, or the solution or hint of a Sudoku or a board.
   * Default: `"puzzle"`.
   */
  show: View;
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** The digits placed so far. It may repeat the clues or leave them out. */
  position: Input;
  /** The pencil marks: a grid of them or, in a program, each cell's digits, with `[]` for none. */
  marks: string | readonly (readonly number[])[];
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Draw a puzzle, as the bytes of an SVG or a PNG. */
export function picture(puzzle: Input, options?: PictureOptions): Promise<Uint8Array<ArrayBuffer>> {
  return call("picture", {puzzle}, options);
}

/** The options of `book`. */
export type BookOptions = Options<{
  /** The symmetry of the clues. Default: `"rotate180"`. */
  symmetry: Symmetry;
  /**
   * No clue, or with a symmetry no orbit of clues, can go without losing uniqueness. Default:
   * `false`.
   */
  minimal: boolean;
  /** The hardest technique needed. Beyond master, a seed's puzzle may change in later releases. */
  requires: Technique;
  /**
   * The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable number unless
   * this or `minimal` is set.
   */
  clues: Range;
  /** The effort, such as `300..400`. With it, a seed's puzzle may change in later releases. */
  effort: Range;
  /** A grid whose cells that are not blank get the clues. The level is then any, unless set. */
  pattern: string;
  /** The number of moves of the shortest solution: `20`, `20..30` or `20..`. */
  moves: Range;
  /**
   * The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one. Default: `0`.
   */
  walls: number;
  /**
   * Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6. Default:
   * `false`.
   */
  boxed: boolean;
  /** How often a shortest solution must back the red car away from the exit, such as `1..`. */
  retreats: Range;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** `a4`, `letter`, `a5`, or any trim size, such as `6x9` or `170x240mm`. Default: `"a4"`. */
  paper: string;
  /** 1, 2, 4 or 6 puzzles a page. Unless set, it is as many as are comfortable. */
  perPage: number;
  /** Puts the easiest puzzles of each section first. */
  order: Order;
  /** No text under 16 pt. Default: `false`. */
  largePrint: boolean;
  /**
   * The size of running text, from 9 to 20 pt. Unless set, it is 10 or 11, or 16 in large print.
   */
  textSize: number;
  /** Loose pages with a line for a name, and no front matter. Default: `false`. */
  worksheet: boolean;
  /** Makes so many different worksheets of equal difficulty, each with `n` puzzles. */
  copies: number;
  /** Draws the digits of a 4×4 or 6×6 Sudoku as shapes. Default: `false`. */
  shapes: boolean;
  /** Draws the digits of a 4×4 or 6×6 Sudoku as pictures in outline. Default: `false`. */
  pictures: boolean;
  /**
   * Cards to cut out for the boxed Rush Hour, in colour, with the solutions on their backs.
   * Default: `false`.
   */
  cards: boolean;
  /**
   * After the answers, each Sudoku's key step, and the reasoning of each board and riddle. Default:
   * `false`.
   */
  explain: boolean;
  /** The address of the web app. A QR code beside each puzzle opens it there. */
  qr: string;
  /** A TrueType or OpenType font, used for every text whose characters it has. */
  font: Uint8Array;
  /** The title. Unless set, it is the name of the puzzle. */
  title: string;
  /** A line under the title. */
  subtitle: string;
  /** The author. */
  author: string;
  /** The ISBN, for the copyright page. Its check digit must be right. */
  isbn: string;
  /** The notice of the copyright page. Unless set, it names the author. */
  copyright: string;
  /** Leaves the name of this program out of the PDF. Default: `false`. */
  noColophon: boolean;
  /** Keeps this shop's rules, or fails with the one that cannot be kept. */
  printShop: PrintShop;
  /**
   * How many puzzles, or how many on each copy. Unless set, it is 24, 36 cards, 4 positions of a
   * lesson, or one page of a worksheet.
   */
  n: number;
  /** The levels, each perhaps with its number of puzzles: `easy,hard` or `easy:50,hard:150`. */
  level: string | readonly string[] | Record<string, number>;
  /** Any text: the same seed and options give the same book. Unless set, one is drawn. */
  seed: string;
  /** Which answers the PDF holds: those at the back, but none for one worksheet, unless set. */
  answers: Answers;
  /**
   * The chapters of a mixed book, which share each level evenly. Default:
   * `["sudoku","rush","bulls"]`.
   */
  puzzles: readonly Part[];
  /**
   * The rules of every Sudoku beyond rows, columns and boxes, such as `killer` or `diagonal`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /**
   * The version of the generator. In a mixed book it is that of the boards. Unless set, it is the
   * one that `generate` uses.
   */
  generator: number;
  /** The side of a Sudoku, which is 9 unless set, or of a board, which is 6. */
  size: number;
  /** Makes a lesson, on a technique of Sudoku or on a skill of the other puzzles. */
  lesson: string;
  /**
   * The puzzles, in place of new ones. An item is an ID, a text or a file's bytes, and may hold
   * several.
   */
  from: readonly (string | Uint8Array)[];
  /**
   * Puzzles to keep out, as for `from`: such as the `ids`, the `listing` or the PDF of an earlier
   * book.
   */
  exclude: readonly (string | Uint8Array)[];
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
  /** Hears how many of a book's puzzles are made. If it throws, the call ends. */
  onProgress: (done: number, total: number) => void;
}>;

/**
 * Make a book, worksheets or cards, as the bytes of a PDF. They are those that the command writes.
 */
export function book(kind: BookKind, options?: BookOptions): Promise<Uint8Array<ArrayBuffer>> {
  return call("book", {kind}, options, "seed");
}

/** The options of `bookFiles`. */
export type BookFilesOptions = Options<{
  /** The symmetry of the clues. Default: `"rotate180"`. */
  symmetry: Symmetry;
  /**
   * No clue, or with a symmetry no orbit of clues, can go without losing uniqueness. Default:
   * `false`.
   */
  minimal: boolean;
  /** The hardest technique needed. Beyond master, a seed's puzzle may change in later releases. */
  requires: Technique;
  /**
   * The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable number unless
   * this or `minimal` is set.
   */
  clues: Range;
  /** The effort, such as `300..400`. With it, a seed's puzzle may change in later releases. */
  effort: Range;
  /** A grid whose cells that are not blank get the clues. The level is then any, unless set. */
  pattern: string;
  /** The number of moves of the shortest solution: `20`, `20..30` or `20..`. */
  moves: Range;
  /**
   * The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one. Default: `0`.
   */
  walls: number;
  /**
   * Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6. Default:
   * `false`.
   */
  boxed: boolean;
  /** How often a shortest solution must back the red car away from the exit, such as `1..`. */
  retreats: Range;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** `a4`, `letter`, `a5`, or any trim size, such as `6x9` or `170x240mm`. Default: `"a4"`. */
  paper: string;
  /** 1, 2, 4 or 6 puzzles a page. Unless set, it is as many as are comfortable. */
  perPage: number;
  /** Puts the easiest puzzles of each section first. */
  order: Order;
  /** No text under 16 pt. Default: `false`. */
  largePrint: boolean;
  /**
   * The size of running text, from 9 to 20 pt. Unless set, it is 10 or 11, or 16 in large print.
   */
  textSize: number;
  /** Loose pages with a line for a name, and no front matter. Default: `false`. */
  worksheet: boolean;
  /** Makes so many different worksheets of equal difficulty, each with `n` puzzles. */
  copies: number;
  /** Draws the digits of a 4×4 or 6×6 Sudoku as shapes. Default: `false`. */
  shapes: boolean;
  /** Draws the digits of a 4×4 or 6×6 Sudoku as pictures in outline. Default: `false`. */
  pictures: boolean;
  /**
   * Cards to cut out for the boxed Rush Hour, in colour, with the solutions on their backs.
   * Default: `false`.
   */
  cards: boolean;
  /**
   * After the answers, each Sudoku's key step, and the reasoning of each board and riddle. Default:
   * `false`.
   */
  explain: boolean;
  /** The address of the web app. A QR code beside each puzzle opens it there. */
  qr: string;
  /** A TrueType or OpenType font, used for every text whose characters it has. */
  font: Uint8Array;
  /** The title. Unless set, it is the name of the puzzle. */
  title: string;
  /** A line under the title. */
  subtitle: string;
  /** The author. */
  author: string;
  /** The ISBN, for the copyright page. Its check digit must be right. */
  isbn: string;
  /** The notice of the copyright page. Unless set, it names the author. */
  copyright: string;
  /** Leaves the name of this program out of the PDF. Default: `false`. */
  noColophon: boolean;
  /** Keeps this shop's rules, or fails with the one that cannot be kept. */
  printShop: PrintShop;
  /**
   * How many puzzles, or how many on each copy. Unless set, it is 24, 36 cards, 4 positions of a
   * lesson, or one page of a worksheet.
   */
  n: number;
  /** The levels, each perhaps with its number of puzzles: `easy,hard` or `easy:50,hard:150`. */
  level: string | readonly string[] | Record<string, number>;
  /** Any text: the same seed and options give the same book. Unless set, one is drawn. */
  seed: string;
  /** Which answers the PDF holds: those at the back, but none for one worksheet, unless set. */
  answers: Answers;
  /**
   * The chapters of a mixed book, which share each level evenly. Default:
   * `["sudoku","rush","bulls"]`.
   */
  puzzles: readonly Part[];
  /**
   * The rules of every Sudoku beyond rows, columns and boxes, such as `killer` or `diagonal`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /**
   * The version of the generator. In a mixed book it is that of the boards. Unless set, it is the
   * one that `generate` uses.
   */
  generator: number;
  /** The side of a Sudoku, which is 9 unless set, or of a board, which is 6. */
  size: number;
  /** Makes a lesson, on a technique of Sudoku or on a skill of the other puzzles. */
  lesson: string;
  /**
   * The puzzles, in place of new ones. An item is an ID, a text or a file's bytes, and may hold
   * several.
   */
  from: readonly (string | Uint8Array)[];
  /**
   * Puzzles to keep out, as for `from`: such as the `ids`, the `listing` or the PDF of an earlier
   * book.
   */
  exclude: readonly (string | Uint8Array)[];
  /** Also makes a wrap-round cover, with bleed, whose spine fits the pages. Default: `false`. */
  cover: boolean;
  /** Also makes a PDF of the answers alone. Default: `false`. */
  key: boolean;
  /** How many pages to draw for a preview: the first ones, and one near the end. Default: `0`. */
  preview: number;
  /** The text of the back cover. Unless set, it tells what the book holds. */
  blurb: string;
  /** The look of the cover. Default: `"cards"`. */
  coverDesign: CoverDesign;
  /**
   * The colour of the cover: a name such as `green` or `teal`, or a code such as `#1e90ff`.
   * Default: `"blue"`.
   */
  coverColour: string;
  /** A JPEG or PNG file for the front, in place of the book's puzzles. */
  coverImage: Uint8Array;
  /** The width of the spine, such as `0.5in` or `12mm`, in place of that for white paper. */
  spine: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
  /** Hears how many of a book's puzzles are made. If it throws, the call ends. */
  onProgress: (done: number, total: number) => void;
}>;

/** Make a book together with its cover, its key, its list of IDs and a preview. */
export function bookFiles(kind: BookKind, options?: BookFilesOptions): Promise<BookFiles> {
  return call("book_files", {kind}, options, "seed");
}

/** The options of `bookPlan`. */
export type BookPlanOptions = Options<{
  /** The text or the bytes of each file that the plan names, by that name. */
  files: Record<string, string | Uint8Array>;
  /** More puzzles to keep out, as for `book`. */
  exclude: readonly (string | Uint8Array)[];
  /** Also makes the cover, as it does if the plan names one. Default: `false`. */
  cover: boolean;
  /** How many pages to draw for a preview: the first ones, and one near the end. Default: `0`. */
  preview: number;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Make a book's files from the TOML of its plan, which must have a seed. */
export function bookPlan(plan: string, options?: BookPlanOptions): Promise<BookFiles> {
  return call("book_plan", {plan}, options);
}
