// Generated from bindings/calls by `cargo xtask types`. Do not edit it.

/** Read a Sudoku, and a player's digits, from a photo or a screenshot. */

import type { Options } from "./common.js";
import { adopt } from "./loader.js";
import { call } from "./printer.js";

export type { ErrorCode } from "./codes.js";
export type { CacumenError } from "./common.js";

/**
 * Load the WebAssembly from `source`, where the package cannot find its own. That is the file
 * `cacumen/scan.wasm` as a URL, bytes, a `Response` or a `WebAssembly.Module`, or a promise of one.
 * Calls that are made meanwhile wait for it.
 */
export function init(source: string | object): Promise<void> {
  return adopt(source);
}

/** A place in a picture, in pixels from its top left, once its rotation tag is applied. */
export interface Point {
  /** How far to the right. */
  x: number;
  /** How far down. */
  y: number;
}

/** The language of sentences. It never changes keys, identifiers or puzzles. */
export type Lang = "en" | "es";

/** A cell. Rows and columns count from 1. */
export interface Doubt {
  /** The row, from the top. */
  row: number;
  /** The column, from the left. */
  col: number;
  /** The digit that it was read as, if any. */
  digit?: number;
}

/** How many solutions a puzzle has. */
export type Status = "unique" | "multiple" | "none";

/** The Sudoku in a picture. */
export interface Scan {
  /** The clues. */
  puzzle: string;
  /** All the digits seen, the player's too, right or wrong. Pencil marks are not digits. */
  position: string;
  /** The cells that a person should look at. */
  doubtful: Doubt[];
  /** Where the grid is in the picture: its corners, clockwise from that of its first cell. */
  corners: Point[];
  /** How many solutions the clues have. */
  status: Status;
  /** How many grids the picture shows. The most prominent is the one that was read. */
  grids: number;
  /** What was read, and what to check, in sentences. */
  text: string;
}

/** The options of `scan`. */
export type ScanOptions = Options<{
  /** Where the grid is, if it is not found: the x and y of each of its four corners, in pixels. */
  corners: string | readonly Point[];
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Read a Sudoku from the bytes of a JPEG, PNG or WebP file. */
export function scan(picture: Uint8Array, options?: ScanOptions): Promise<Scan> {
  return call("scan", {picture}, options);
}
