/** SVG paths for groups of cells. Lengths are in cells. */

import type { Corner } from "cacumen/sudoku";

/**
 * An outline of the engine's, drawn `inset` inside its cells. `gap` is the width and the height
 * that are left open at its first corner.
 */
export function traced(outline: Corner[][], inset = 0, gap?: [number, number]): string {
  const place = ({ x, y, inward }: Corner) => [x + inward[0] * inset, y + inward[1] * inset];
  const loop = (corners: Corner[], index: number) => {
    const [first, ...others] = corners.map(place);
    if (!gap || index > 0 || !first) return `M${first} ${others.join(" ")}z`;
    const [x = 0, y = 0] = first;
    return `M${x + gap[0]},${y} ${others.join(" ")} ${x},${y + gap[1]}`;
  };
  return outline.map(loop).join("");
}
