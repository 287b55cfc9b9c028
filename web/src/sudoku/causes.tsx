/** Why a single is forced, as people draw it: rings round its causes, and lines out from them. */

import type { Cell, Layout, Step, Unit } from "cacumen/sudoku";
import { upTo } from "../shell/small";

const RADIUS = 0.42;

function cellsOf({ kind, number }: Unit, { size, areas }: Layout): Cell[] {
  if (kind === "row") return upTo(size).map((at) => ({ row: number, col: at + 1 }));
  if (kind === "column") return upTo(size).map((at) => ({ row: at + 1, col: number }));
  return areas.find((area) => area.kind === kind && area.number === number)?.cells ?? [];
}

/** From the ring of a cause to the middle of a cell in its row or its column. */
function ray(from: Cell, to: Cell): string {
  if (from.row !== to.row && from.col !== to.col) return "";
  const x = from.col - 0.5 + RADIUS * Math.sign(to.col - from.col);
  const y = from.row - 0.5 + RADIUS * Math.sign(to.row - from.row);
  return `M${x} ${y}L${to.col - 0.5} ${to.row - 0.5}`;
}

export function Causes({
  step: { causes, technique, units },
  layout,
}: {
  step: Step;
  layout: Layout;
}) {
  const [unit] = units;
  const closed = unit && technique === "hidden-single" ? cellsOf(unit, layout) : [];
  return causes.map((cause) => (
    <g key={`${cause.row} ${cause.col}`} class="cause">
      <circle cx={cause.col - 0.5} cy={cause.row - 0.5} r={RADIUS} />
      <path d={closed.map((cell) => ray(cause, cell)).join("")} />
    </g>
  ));
}
