/** The lines of a grid, and a small picture of a game. */

import type { Area, Cage, Layout } from "cacumen/sudoku";
import { classes, upTo } from "../shell/small";
import { symbol } from "./cells";
import { Shapes } from "./figures";
import { traced } from "./shapes";
import { has } from "./variants";

const CAGE_INSET = 0.07;

/** The lines between all rows and columns, or before every so many. */
export function ruling(size: number, every = 1): string {
  const places = upTo(size).filter((at) => at > 0 && at % every === 0);
  return places.map((at) => `M0 ${at}H${size}M${at} 0V${size}`).join("");
}

const isBlock = ({ kind }: Area): boolean => kind === "box" || kind === "region";

function CageLines({ cage: { sum, cells, outline } }: { cage: Cage }) {
  const [first] = cells;
  const width = 0.02 + 0.17 * String(sum).length;
  return (
    <>
      <path class="cage" d={traced(outline, CAGE_INSET, sum ? [width, 0.23] : undefined)} />
      {sum && first && (
        <text class="sum" x={first.col - 0.94} y={first.row - 0.75}>
          {sum}
        </text>
      )}
    </>
  );
}

/** What lies over the digits: the lines of cells, of boxes or regions and of cages, and signs. */
export function Rules({ layout }: { layout: Layout }) {
  const walls = layout.areas.filter(isBlock).map(({ outline }) => traced(outline));
  return (
    <>
      <path class="thin" d={ruling(layout.size)} />
      <path class={classes("thick", has(layout, "jigsaw") && "winding")} d={walls.join("")} />
      {layout.cages.map((cage) => (
        <CageLines key={JSON.stringify(cage.cells[0])} cage={cage} />
      ))}
      <Shapes layout={layout} layer="over" />
    </>
  );
}

export function Miniature({ layout, digits }: { layout: Layout; digits: number[] }) {
  const { size, clues } = layout;
  return (
    <div class="sudoku miniature">
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <Shapes layout={layout} layer="ground" />
        <Shapes layout={layout} layer="under" />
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
