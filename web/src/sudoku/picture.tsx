/** The lines of a grid, and a small picture of a game. */

import type { Layout } from "cacumen/sudoku";
import { upTo } from "../shell/small";
import { symbol } from "./cells";

type Shape = Pick<Layout, "size" | "box_height" | "box_width">;

export function Rules({ layout: { size, box_height, box_width } }: { layout: Shape }) {
  const path = (down: number, across: number) =>
    upTo(size)
      .slice(1)
      .map((at) => (at % down ? "" : `M0 ${at}H${size}`) + (at % across ? "" : `M${at} 0V${size}`))
      .join("");
  return (
    <>
      <path class="thin" d={path(1, 1)} />
      <path class="thick" d={path(box_height, box_width)} />
    </>
  );
}

export function Miniature({ layout, digits }: { layout: Layout; digits: number[] }) {
  const { size, clues } = layout;
  return (
    <div class="sudoku">
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <Rules layout={layout} />
        {upTo(size * size)
          .filter((cell) => digits[cell])
          .map((cell) => (
            <text
              key={cell}
              class={clues[cell] ? undefined : "own"}
              x={(cell % size) + 0.5}
              y={Math.floor(cell / size) + 0.7}
            >
              {symbol(digits[cell] ?? 0)}
            </text>
          ))}
      </svg>
    </div>
  );
}
