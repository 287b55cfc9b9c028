/** Where a zoomed grid looks. */

import type { Cell, Layout, Step, Unit } from "cacumen/sudoku";

function unitCells({ kind, number }: Unit, { areas }: Layout): Cell[] {
  if (kind === "row") return [{ row: number, col: 1 }];
  if (kind === "column") return [{ row: 1, col: number }];
  return areas.find((area) => area.kind === kind && area.number === number)?.cells ?? [];
}

interface Pointing {
  layout: Layout;
  drawn?: Step | undefined;
  flagged?: Cell[] | undefined;
}

/** The cells that matter most in what a grid points out: a move, a pattern, a unit or a mistake. */
export function pointedCells({ layout, drawn, flagged = [] }: Pointing): Cell[] {
  if (!drawn) return flagged.slice(0, 1);
  const [unit] = drawn.units;
  const [first] = [...drawn.placements, ...drawn.eliminations, ...drawn.cells];
  return first ? [first] : unit ? unitCells(unit, layout) : [];
}

export function middleOf(cells: Cell[]): Cell | undefined {
  const mean = (axis: keyof Cell) =>
    cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return cells.length > 0 ? { row: mean("row"), col: mean("col") } : undefined;
}

/** Scrolls the lens alone, and not the page round it. */
export function centre(lens: HTMLElement, { row, col }: Cell, size: number): void {
  lens.scrollTo({
    left: ((col - 0.5) / size) * lens.scrollWidth - lens.clientWidth / 2,
    top: ((row - 0.5) / size) * lens.scrollHeight - lens.clientHeight / 2,
  });
}
