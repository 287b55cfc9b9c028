/** A card in the editor. The engine judges it; this only places pieces and writes them down. */

import type { Cell } from "cacumen/rush";
import { upTo } from "../shell/small";
import { isCount, isText, listOf, oneOf, shape } from "../storage/guards";
import type { Slot } from "../storage/saved";
import { type Board, cellsOf, isVertical, type Piece } from "./lot";

export const TOOLS = {
  car: { length: 2, orientation: "horizontal" },
  carDown: { length: 2, orientation: "vertical" },
  truck: { length: 3, orientation: "horizontal" },
  truckDown: { length: 3, orientation: "vertical" },
} as const;
export type Tool = keyof typeof TOOLS | "red" | "wall";

const LETTERS = [..."BCDEFGHIJKLMNOPQRSTUVWYZ"];
const LABELS = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

const isDraft = shape<Board>({
  width: oneOf(upTo(13).slice(3)),
  height: oneOf(upTo(13).slice(3)),
  exit: oneOf(["right", "left", "top", "bottom"]),
  walls: listOf(shape({ row: isCount, col: isCount })),
  cars: listOf(
    shape({
      label: isText,
      row: isCount,
      col: isCount,
      length: oneOf(upTo(13)),
      orientation: oneOf(["horizontal", "vertical"]),
    }),
  ),
});

export function emptyLot(size: number): Board {
  const red: Piece = { label: "A", row: Math.ceil(size / 2), col: 1, ...TOOLS.car };
  return { width: size, height: size, exit: "right", cars: [red], walls: [] };
}

export const DRAFT: Slot<Board> = {
  key: "draft.rush",
  fresh: emptyLot(6),
  read: (stored) => (isDraft(stored) ? boardOf(stored) : undefined),
};

/** Only the pieces and their lot, of something that may hold more. */
export function boardOf({ width, height, exit, cars, walls }: Board): Board {
  const piece = ({ label, row, col, length, orientation }: Piece) => ({
    label,
    row,
    col,
    length,
    orientation,
  });
  return { width, height, exit, cars: cars.map(piece), walls };
}

const includes = (cells: Cell[], { row, col }: Cell) =>
  cells.some((cell) => cell.row === row && cell.col === col);

/** What stands for a cell in the engine's text. */
export function markAt({ cars, walls }: Board, cell: Cell): string {
  return (
    cars.find((car) => includes(cellsOf(car), cell))?.label ?? (includes(walls, cell) ? "x" : "o")
  );
}

export function boardText(board: Board): string {
  const row = (row: number) =>
    upTo(board.width).map((col) => markAt(board, { row: row + 1, col: col + 1 }));
  return upTo(board.height)
    .map((at) => row(at).join(" "))
    .join("\n");
}

/** The board with nothing on `cells`, apart from the red car. */
function cleared(board: Board, cells: Cell[]): Board {
  const stays = (car: Piece, index: number) =>
    index === 0 || !cellsOf(car).some((cell) => includes(cells, cell));
  return {
    ...board,
    cars: board.cars.filter(stays),
    walls: board.walls.filter((wall) => !includes(cells, wall)),
  };
}

/** Uses a tool on a cell. A piece there is taken away; a new one replaces what it covers. */
export function edited(board: Board, tool: Tool, cell: Cell): Board {
  const [red] = board.cars;
  if (!red) return emptyLot(board.width);
  if (tool !== "red" && markAt(board, cell) !== "o") return cleared(board, [cell]);
  if (tool === "wall") return { ...board, walls: [...board.walls, cell] };

  const label = LABELS.find((label) => board.cars.every((car) => car.label !== label)) ?? "";
  const kind = tool === "red" ? red : { ...red, ...TOOLS[tool], label };
  const row = Math.min(cell.row, board.height - (isVertical(kind) ? kind.length - 1 : 0));
  const col = Math.min(cell.col, board.width - (isVertical(kind) ? 0 : kind.length - 1));
  const piece = { ...kind, row, col };
  const rest = cleared(board, cellsOf(piece));
  if (tool === "red") return { ...rest, cars: rest.cars.with(0, piece) };
  const coversRed = cellsOf(red).some((own) => includes(cellsOf(piece), own));
  return coversRed ? board : { ...rest, cars: [...rest.cars, piece] };
}
