/** Grids as the app holds them: one entry for each cell, row by row, with 0 for a blank. */

import {
  type Candidate,
  type Cell,
  type Layout,
  type Step,
  SYMBOLS,
  TECHNIQUES_WITHOUT_MARKS,
} from "cacumen/sudoku";
import type { Tab } from "../shell/screen";
import { t } from "../shell/settings";

export const symbol = (digit: number): string => SYMBOLS.charAt(digit);
export const line = (digits: number[]): string => digits.map(symbol).join("");
export const indexOf = ({ row, col }: Cell, size: number): number => (row - 1) * size + col - 1;
export const cellAt = (index: number, size: number): Cell => ({
  row: Math.floor(index / size) + 1,
  col: (index % size) + 1,
});

/** Pencil marks stand in a square of this side, each digit always in the same place. */
export const markSide = (size: number): number => Math.ceil(Math.sqrt(size));

/** The part of a cell that holds its marks. Among cages it leaves room for a sum and the dashes. */
export const markRoom = ({ cages }: Pick<Layout, "cages">) =>
  cages.length > 0
    ? { left: 0.13, top: 0.265, width: 0.74, height: 0.645 }
    : { left: 0, top: 0, width: 1, height: 1 };

/** Whether a step can be followed with no marks in the grid. */
export const isDirect = ({ technique }: Step): boolean =>
  !!technique && TECHNIQUES_WITHOUT_MARKS.includes(technique);

/** The digit that a key stands for. With Shift a digit key types a sign, so its place counts too. */
export function digitOf({ key, code }: KeyboardEvent): number {
  const typed = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key.toUpperCase();
  return typed.length === 1 ? Math.max(SYMBOLS.indexOf(typed), 0) : 0;
}

/** The digits that `candidates` name in one cell. */
export function digitsAt(candidates: Candidate[], cell: number, size: number): number[] {
  return candidates.filter((one) => indexOf(one, size) === cell).map((one) => one.digit);
}

export function without(marks: number[][], gone: Candidate[], size: number): number[][] {
  return marks.map((digits, cell) => {
    const rubbed = digitsAt(gone, cell, size);
    return digits.filter((digit) => !rubbed.includes(digit));
  });
}

export function withPlaced(digits: number[], placed: Candidate[], size: number): number[] {
  return digits.map((digit, cell) => digitsAt(placed, cell, size)[0] ?? digit);
}

export function tabs(current: "play" | "steps" | "enter" | "learn", id?: string): Tab[] {
  const steps: Tab = [`sudoku/${id}/steps`, t("Step by step", "Paso a paso"), current === "steps"];
  return [
    [id ? `sudoku/${id}` : "sudoku", t("Play", "Jugar"), current === "play"],
    ...(id ? [steps] : []),
    ["sudoku/enter", t("Your own", "El tuyo"), current === "enter"],
    ["learn", t("Learn", "Aprender"), current === "learn"],
  ];
}
