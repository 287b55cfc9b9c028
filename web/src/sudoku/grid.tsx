/** The grid, and the ways to move about it and type in it. */

import type { Layout, Step } from "cacumen/sudoku";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ARROWS, isChord, useKeys } from "../shell/input";
import { clamp, classes, upTo } from "../shell/small";
import { cellAt, digitOf, markRoom, markSide } from "./cells";
import { Overlay, Underlay, Units } from "./drawing";
import { marginsOf, Shapes } from "./figures";
import { centre, middleOf, pointedCells } from "./lens";
import { Rules } from "./picture";
import { type Selection, useSelection } from "./selection";
import { type Contents, Square } from "./square";

const BLANK_KEYS = ["Backspace", "Delete", "0", ".", " "];

interface GridProps extends Contents {
  layout: Layout;
  /** A whole step, whose units and links are drawn too. */
  drawn?: Step | undefined;
  selection?: Selection;
  /** Whether several cells can be chosen: by dragging or with Shift, or else by each tap. */
  several?: "dragged" | "tapped" | undefined;
  zoomed?: boolean;
  /** The largest digit that can be typed, if it is not the grid's size. */
  largest?: number | undefined;
  /** A digit was typed, or 0 to erase. Without it, the grid can only be read. */
  onType?(digit: number, key: KeyboardEvent): void;
}

/** Hints name rows and columns, so the grid shows their numbers while there is one. */
function Numbers({ size }: { size: number }) {
  const numbers = () => upTo(size).map((at) => <span key={at}>{at + 1}</span>);
  return (
    <div class="numbers" aria-hidden="true">
      <div>{numbers()}</div>
      <div>{numbers()}</div>
    </div>
  );
}

export function Grid(props: GridProps) {
  const { layout, drawn, several, zoomed, onType } = props;
  const { size } = layout;
  const own = useSelection();
  const selection = props.selection ?? own;
  const table = useRef<HTMLTableElement>(null);
  const isDragging = useRef(false);
  const cursorCell = () => table.current?.querySelectorAll("td")[selection.cursor];
  const hasFocus = () => !!table.current?.matches(":focus-within");

  useLayoutEffect(() => {
    if (hasFocus()) cursorCell()?.focus({ preventScroll: true });
  }, [selection.cursor]);
  const lens = useRef<HTMLDivElement>(null);
  const pointed = middleOf(pointedCells(props));
  useLayoutEffect(() => {
    if (zoomed && lens.current)
      centre(lens.current, pointed ?? cellAt(selection.cursor, size), size);
  }, [zoomed]);
  useLayoutEffect(() => {
    if (zoomed && lens.current && pointed) centre(lens.current, pointed, size);
  }, [pointed?.row, pointed?.col]);
  useKeys((event) => {
    if (isChord(event) || !(onType || hasFocus())) return false;
    const [arrow, digit] = [ARROWS[event.key], digitOf(event)];
    if (arrow) {
      const row = clamp(Math.floor(selection.cursor / size) + arrow[0], 0, size - 1);
      const col = clamp((selection.cursor % size) + arrow[1], 0, size - 1);
      selection.choose(row * size + col, several && event.shiftKey ? "also" : "alone");
      cursorCell()?.focus();
      return true;
    }
    const isDigit = digit > 0 && digit <= (props.largest ?? size);
    if (!onType || !(isDigit || BLANK_KEYS.includes(event.key))) return false;
    onType(isDigit ? digit : 0, event);
    return true;
  }, true);

  const cellUnder = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const along = (distance: number) => clamp(Math.floor((distance / width) * size), 0, size - 1);
    return along(event.clientY - top) * size + along(event.clientX - left);
  };
  const press = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const adds =
      several === "tapped" || (several && (event.shiftKey || event.ctrlKey || event.metaKey));
    selection.choose(cellUnder(event), adds ? "toggle" : "alone");
    // A finger on a zoomed grid moves it about.
    isDragging.current = !!several && !(zoomed && event.pointerType === "touch");
  };
  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    isDragging.current &&= event.buttons === 1;
    const cell = cellUnder(event);
    if (isDragging.current && cell !== selection.cursor) selection.choose(cell, "also");
  };

  const box = `0 0 ${size} ${size}`;
  const contents = { ...props, step: props.step ?? drawn };
  const { width } = markRoom(layout);
  const room = Object.entries(markRoom(layout)).map(([name, part]) => [`--room-${name}`, part]);
  return (
    <div ref={lens} class={classes("lens", zoomed && "zoomed", several && "draggable")}>
      <div
        class={classes("sudoku", layout.cages.length > 0 && "caged", width < 1 && "hemmed")}
        style={{
          "--size": size,
          "--marks": markSide(size),
          ...marginsOf(layout),
          ...Object.fromEntries(room),
        }}
      >
        <svg viewBox={box} aria-hidden="true">
          <Shapes layout={layout} layer="ground" />
          {drawn && <Units step={drawn} layout={layout} look="unit" />}
        </svg>
        <table
          ref={table}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table with this role.
          role="grid"
          aria-label="Sudoku"
          aria-readonly={!onType}
          aria-multiselectable={!!several}
          onPointerDown={press}
          onPointerMove={drag}
        >
          <tbody>
            {upTo(size).map((row) => (
              <tr key={row}>
                {upTo(size).map((col) => (
                  <Square
                    key={col}
                    cell={row * size + col}
                    {...{ layout, contents, selection, isPlayed: !!onType }}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <svg viewBox={box} aria-hidden="true">
          <Shapes layout={layout} layer="under" />
          {drawn && <Underlay step={drawn} layout={layout} />}
        </svg>
        <svg class="topmost" viewBox={box} aria-hidden="true">
          <Rules layout={layout} />
          {drawn && <Overlay step={drawn} layout={layout} />}
        </svg>
        {(contents.step || !!props.flagged?.length) && <Numbers size={size} />}
      </div>
    </div>
  );
}
