/** The cells that a key acts on. */

import { useRef, useState } from "preact/hooks";
import { toggled } from "../shell/small";

export interface Selection {
  /** The cell that was chosen last, which has the keyboard's focus. */
  cursor: number;
  cells: number[];
  /** Chooses a cell alone, or beside the others, or turns it on or off among them. */
  choose(cell: number, how?: "alone" | "also" | "toggle"): void;
}

export function useSelection(first = 0): Selection {
  const [, redraw] = useState({});
  // It changes at once, so that an event which follows before the next drawing sees it.
  const selection = useRef<Selection>({
    cursor: first,
    cells: [first],
    choose(cell, how = "alone") {
      const { cells } = selection;
      const also = [...new Set([...cells, cell])];
      selection.cells = { alone: [cell], also, toggle: toggled(cells, cell) }[how];
      selection.cursor = cell;
      redraw({});
    },
  }).current;
  return selection;
}
