/** The shapes with which a layout draws its rules. Nothing here knows a rule. */

import type { Layout, Shape } from "cacumen/sudoku";

/** The side of a cell, in the units of a shape. */
export const CELL = 100;

/** Where a shape lies: under the colours of cells, under the digits, or over the grid's lines. */
type Layer = "ground" | "under" | "over";

function layerOf({ kind, size, over }: Shape): Layer {
  if (over) return "over";
  return kind === "shade" && size >= CELL ? "ground" : "under";
}

const breadth = ({ kind, size }: Shape): number => (kind === "ring" ? 0 : size);

function Drawn({ shape: { kind, points, size, tone, text } }: { shape: Shape }) {
  const [[x, y] = [0, 0]] = points;
  const look = `shape-${kind} tone-${tone}`;
  const half = size / 2;
  if (kind === "line")
    return <polyline class={look} points={points.join(" ")} stroke-width={size} />;
  if (kind === "shade")
    return <rect class={look} x={x - half} y={y - half} width={size} height={size} />;
  if (kind !== "label") return <circle class={look} cx={x} cy={y} r={half} />;
  // Capitals are about 0.7 of a font's size high.
  return (
    <text class={look} x={x} y={y + size * 0.35} style={{ fontSize: size }}>
      {text}
    </text>
  );
}

/** One layer of a layout's shapes, for a picture whose lengths are in cells. */
export function Shapes({ layout, layer }: { layout: Pick<Layout, "figures">; layer: Layer }) {
  const all = layout.figures.flatMap(({ shapes }) => shapes);
  const shapes = all.filter((shape) => layerOf(shape) === layer);
  if (shapes.length === 0) return null;
  // The narrower goes on top, so that no line is lost under a band or a disc.
  if (layer === "under") shapes.sort((one, other) => breadth(other) - breadth(one));
  return (
    <g class={`shapes shapes-${layer}`} transform={`scale(${1 / CELL})`}>
      {shapes.map((shape, at) => (
        <Drawn key={at} shape={shape} />
      ))}
    </g>
  );
}

/** The styles' variables that leave a grid room, inside a square, for the shapes outside it. */
export function marginsOf({ size, margins }: Layout): Record<string, number> {
  const [top = 0, right = 0, bottom = 0, left = 0] = margins.map((margin) => margin / CELL);
  const spare = Math.max(left + right, top + bottom);
  return {
    "--whole": size + spare,
    "--before": (spare + left - right) / 2,
    "--above": top,
    "--below": bottom,
    "--beside": left,
  };
}
