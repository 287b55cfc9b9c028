/** SVG paths for groups of cells. Lengths are in cells. */

import type { Cell } from "cacumen/sudoku";

export const filled = (cells: Cell[]): string =>
  cells.map(({ row, col }) => `M${col - 1} ${row - 1}h1v1h-1z`).join("");

/** The way out of each side of a cell, as rows and columns. */
const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

/**
 * The edge of some cells, drawn `inset` inside it. `gap` is the width and the height that are left
 * open at the top left of the first cell.
 */
export function outline(cells: Cell[], inset = 0, gap: [number, number] = [0, 0]): string {
  const isIn = (row: number, col: number) => cells.some((it) => it.row === row && it.col === col);
  const sidesOf = ({ row, col }: Cell, index: number) =>
    SIDES.filter(([down, right]) => !isIn(row + down, col + right)).map(([down, right]) => {
      const end = (way: number) => {
        const [rows, cols] = [right ? way : 0, down ? way : 0];
        const isOuterCorner = !isIn(row + rows, col + cols);
        const isInnerCorner = isIn(row + rows + down, col + cols + right);
        const isAtGap = index === 0 && way < 0 && down + right < 0;
        const short = Math.max(inset, isAtGap ? gap[down ? 0 : 1] : 0);
        const along = 0.5 + (isOuterCorner ? -short : isInnerCorner ? inset : 0);
        const x = col - 0.5 + right * (0.5 - inset) + cols * along;
        const y = row - 0.5 + down * (0.5 - inset) + rows * along;
        return `${x.toFixed(2)} ${y.toFixed(2)}`;
      };
      return `M${end(-1)}L${end(1)}`;
    });
  return cells.flatMap(sidesOf).join("");
}
