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

/** The part of a cell that holds its marks, clear of signs on its sides and of a cage and its sum. */
export function markRoom({ cages, clearance }: Pick<Layout, "cages" | "clearance">) {
  const clear = (clearance ?? 0) / 100;
  const least = cages.length > 0 ? [0.13, 0.265, 0.09] : [];
  const [left = clear, top = clear, bottom = clear] = least.map((edge) => Math.max(edge, clear));
  return { left, top, width: 1 - 2 * left, height: 1 - top - bottom };
}

/** Whether a step can be followed with no marks in the grid. */
export const isDirect = ({ technique }: Step): boolean =>
  !!technique && TECHNIQUES_WITHOUT_MARKS.includes(technique);

/** Whether a step's sets have letters. The only one needs none, unless the lines give it one. */
export const hasLetters = ({ technique, sets = [] }: Partial<Step>): boolean =>
  sets.length > (technique === "aic" ? 0 : 1);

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
