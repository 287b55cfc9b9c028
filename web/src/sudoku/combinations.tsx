/** The ways to make the sum of the cage that the cursor is in. */

import type { Cage } from "cacumen/sudoku";
import { useAnswer } from "../engine/use-answer";
import { counted, t } from "../shell/settings";
import { indexOf, symbol } from "./cells";
import type { Marks } from "./marks";

function Ways({ cage: { sum, cells, combinations } }: { cage: Cage }) {
  const count = counted(cells.length, t("cell|cells", "casilla|casillas"));
  const ways = combinations.map((digits) => digits.map(symbol).join("+")).join(", ");
  return (
    <>
      <b>{t(`${sum} in ${count}: `, `${sum} en ${count}: `)}</b>
      {ways || t("no combination fits any more.", "ya no cabe ninguna combinación.")}
    </>
  );
}

interface CombinationsProps {
  id: string;
  position: string;
  marks: Marks | undefined;
  cursor: number;
}

/** They have a line of their own, so that no message hides them. */
export function Combinations({ id, cursor, ...progress }: CombinationsProps) {
  const layout = useAnswer(({ sudoku }) => sudoku.layout(id, progress), progress).latest;
  const cage = layout?.cages.find(({ cells }) =>
    cells.some((cell) => indexOf(cell, layout.size) === cursor),
  );
  return (
    <p class="combinations" role="status">
      {cage?.sum ? <Ways cage={cage} /> : null}
    </p>
  );
}
