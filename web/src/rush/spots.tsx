/** The cells of the editor, as buttons. */

import { useRef, useState } from "preact/hooks";
import { ARROWS, isChord, useKeys } from "../shell/input";
import { t } from "../shell/settings";
import { clamp, placeName, upTo } from "../shell/small";
import { markAt } from "./draft";
import { area, type Board } from "./lot";

export function Spots({
  board,
  onUse,
}: {
  board: Board;
  onUse(cell: { row: number; col: number }): void;
}) {
  const { width, height } = board;
  const [focused, setFocused] = useState(0);
  const cellAt = (at: number) => ({ row: Math.floor(at / width) + 1, col: (at % width) + 1 });
  const spots = useRef<(HTMLElement | null)[]>([]);
  const cursor = focused % (width * height);
  useKeys((event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || isChord(event)) return false;
    const { row, col } = cellAt(cursor);
    const to = (clamp(row + arrow[0], 1, height) - 1) * width + clamp(col + arrow[1], 1, width) - 1;
    spots.current[to]?.focus();
    return true;
  });
  return upTo(width * height).map((at) => {
    const cell = cellAt(at);
    const mark = markAt(board, cell);
    const content = { o: t("empty", "vacía"), x: t("wall", "muro") }[mark] ?? mark;
    return (
      <button
        key={at}
        type="button"
        class="piece spot"
        style={area(cell)}
        tabIndex={at === cursor ? 0 : -1}
        aria-label={`${placeName(cell.row, cell.col)}, ${content}`}
        onFocus={() => setFocused(at)}
        ref={(spot) => {
          spots.current[at] = spot;
        }}
        onClick={() => onUse(cell)}
      />
    );
  });
}
