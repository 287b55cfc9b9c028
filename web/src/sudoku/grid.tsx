/** The grid, with a step of reasoning drawn on it. */

import type { Candidate, Cell, Layout, Step, Unit } from "cacumen/sudoku";
import { ARROWS, clamp, classes, placeName, upTo } from "../shell/parts";
import { t } from "../shell/settings";
import { digitOf, digitsAt, indexOf, symbol } from "./cells";

/** Pencil marks stand in a square of this side, each digit always in the same place. */
const markSide = (size: number) => Math.ceil(Math.sqrt(size));

function Rules({ layout: { size, box_height, box_width } }: { layout: Layout }) {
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

function unitArea({ kind, number }: Unit, { size, box_height, box_width }: Layout) {
  const at = number - 1;
  if (kind === "row") return { x: 0, y: at, width: size, height: 1 };
  if (kind === "column") return { x: at, y: 0, width: 1, height: size };
  const [x, y] = [(at * box_width) % size, Math.floor((at * box_width) / size) * box_height];
  return { x, y, width: box_width, height: box_height };
}

/** A curve between two ends of a link, each at the middle of its marks. */
function linkPath(from: Candidate[], to: Candidate[], size: number): string {
  const side = markSide(size);
  const middle = (end: Candidate[]) => {
    const mean = (of: (one: Candidate) => number) =>
      end.reduce((sum, one) => sum + of(one), 0) / end.length;
    return [
      mean(({ col, digit }) => col - 1 + (((digit - 1) % side) + 0.5) / side),
      mean(({ row, digit }) => row - 1 + (Math.floor((digit - 1) / side) + 0.5) / side),
    ] as const;
  };
  const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const [gap, bend] = [Math.min(0.5 / side, length / 3), Math.min(length / 8, 0.35)];
  const control = `${(x1 + x2) / 2 - dy * bend} ${(y1 + y2) / 2 + dx * bend}`;
  return `M${x1 + dx * gap} ${y1 + dy * gap}Q${control} ${x2 - dx * gap} ${y2 - dy * gap}`;
}

interface GridProps {
  layout: Layout;
  clues: number[];
  digits: number[];
  marks?: number[][];
  step?: Step;
  /** Cells to flag as wrong or in doubt. */
  flagged?: Cell[];
  selected: number;
  onSelect(cell: number): void;
  /** A digit was typed, or 0 to erase. Without it, the grid can only be read. */
  onType?(digit: number, shifted: boolean): void;
  /** Another key was pressed. It says whether it had a use for it. */
  onKey?(key: string): boolean;
}

function Square({ cell, grid }: { cell: number; grid: GridProps }) {
  const { step, selected, onSelect } = grid;
  const { size } = grid.layout;
  const has = (cells: Cell[] = []) => cells.some((one) => indexOf(one, size) === cell);
  const digit = grid.digits[cell] ?? 0;
  const marks = digit ? [] : (grid.marks?.[cell] ?? []);
  const [isClue, isFlagged] = [!!grid.clues[cell], has(grid.flagged)];
  const [proposed] = digitsAt(step?.placements ?? [], cell, size);
  const struck = digitsAt(step?.eliminations ?? [], cell, size);
  const pattern = digitsAt(step?.candidates ?? [], cell, size);
  const list = (digits: number[]) => digits.map(symbol).join(" ");
  const label = [
    placeName(Math.floor(cell / size) + 1, (cell % size) + 1),
    digit ? symbol(digit) : t("empty", "vacía"),
    isClue && t("given", "fija"),
    marks.length > 0 && `${t("marks", "marcas")} ${list(marks)}`,
    isFlagged && t("check this cell", "revisa esta casilla"),
    proposed && `${t("write", "escribe")} ${symbol(proposed)}`,
    struck.length > 0 && `${t("rub out", "borra")} ${list(struck)}`,
  ];
  const side = markSide(size);
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a cell is a gridcell.
    <td
      class={classes(
        "square",
        isClue && "clue",
        isFlagged && "flagged",
        has(step?.cells) && "pattern",
        digit && grid.onType && digit === grid.digits[selected] && "alike",
      )}
      tabIndex={cell === selected ? 0 : -1}
      aria-selected={!!grid.onType && cell === selected}
      aria-label={label.filter(Boolean).join(", ")}
      onFocus={() => onSelect(cell)}
    >
      {digit > 0 && <span class="digit">{symbol(digit)}</span>}
      {!digit && proposed && <span class="digit proposed">{symbol(proposed)}</span>}
      {!proposed &&
        marks.map((mark) => (
          <span
            key={mark}
            class={classes(
              "mark",
              struck.includes(mark) ? "struck" : pattern.includes(mark) && "ringed",
            )}
            style={{
              left: `${(((mark - 1) % side) * 100) / side}%`,
              top: `${(Math.floor((mark - 1) / side) * 100) / side}%`,
            }}
          >
            {`${symbol(mark)} `}
          </span>
        ))}
    </td>
  );
}

export function Grid(props: GridProps) {
  const { layout, step, selected, onType } = props;
  const { size } = layout;
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const arrow = ARROWS[event.key];
    const digit = digitOf(event);
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (isChord) {
      if (event.key !== "z" || !props.onKey?.("u")) return;
    } else if (arrow) {
      const row = clamp(Math.floor(selected / size) + arrow[0], 0, size - 1);
      const col = clamp((selected % size) + arrow[1], 0, size - 1);
      event.currentTarget.querySelectorAll("td")[row * size + col]?.focus();
    } else if (digit > 0 && digit <= size) {
      // Some keyboards need Shift for a plain digit.
      onType?.(digit, event.shiftKey && !/\d/.test(event.key));
    } else if (["Backspace", "Delete", "0", ".", " "].includes(event.key)) {
      onType?.(0, false);
    } else if (!props.onKey?.(event.key.toLowerCase())) {
      return;
    }
    event.preventDefault();
  };
  const areas = step?.units.map((unit) => unitArea(unit, layout)) ?? [];
  const box = `0 0 ${size} ${size}`;
  return (
    <div class="sudoku" style={{ "--size": size, "--marks": markSide(size) }}>
      <svg viewBox={box} aria-hidden="true">
        {areas.map((area) => (
          <rect key={JSON.stringify(area)} class="unit" {...area} />
        ))}
      </svg>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table with this role. */}
      <table role="grid" aria-label="Sudoku" aria-readonly={!onType} onKeyDown={onKeyDown}>
        <tbody>
          {upTo(size).map((row) => (
            <tr key={row}>
              {upTo(size).map((col) => (
                <Square key={col} cell={row * size + col} grid={props} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <svg viewBox={box} aria-hidden="true">
        <Rules layout={layout} />
        {areas.map((area) => (
          <rect key={JSON.stringify(area)} class="outline" {...area} />
        ))}
        {step?.links.map(({ from, to, strong }) => {
          const path = linkPath(from, to, size);
          return <path key={path} class={strong ? "link" : "link weak"} d={path} />;
        })}
      </svg>
      {((step || props.flagged?.length) && (
        <div class="numbers" aria-hidden="true">
          <div>
            {upTo(size).map((at) => (
              <span key={at}>{at + 1}</span>
            ))}
          </div>
          <div>
            {upTo(size).map((at) => (
              <span key={at}>{at + 1}</span>
            ))}
          </div>
        </div>
      )) ||
        null}
    </div>
  );
}

/** A picture of a puzzle's clues. */
export function Miniature({ layout }: { layout: Layout }) {
  const { size, clues } = layout;
  return (
    <div class="sudoku">
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <Rules layout={layout} />
        {upTo(size * size)
          .filter((cell) => clues[cell])
          .map((cell) => (
            <text key={cell} x={(cell % size) + 0.5} y={Math.floor(cell / size) + 0.7}>
              {symbol(clues[cell] ?? 0)}
            </text>
          ))}
      </svg>
    </div>
  );
}

export function Keypad({
  size,
  pencil,
  onType,
}: {
  size: number;
  pencil?: boolean;
  onType(digit: number): void;
}) {
  return (
    <div
      class={classes("keypad", pencil && "pencil")}
      style={{ "--keys": size > 9 ? size / 2 : size }}
    >
      {upTo(size).map((at) => (
        // A press leaves the focus in the grid, so the keyboard and the keypad can be mixed.
        <button
          key={at}
          type="button"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onType(at + 1)}
        >
          {symbol(at + 1)}
        </button>
      ))}
    </div>
  );
}
