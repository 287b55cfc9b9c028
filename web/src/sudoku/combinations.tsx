/** The ways to make the sum of the cage that the cursor is in. */

import type { Cage, Layout } from "cacumen/sudoku";
import { counted, t } from "../shell/settings";
import { indexOf, symbol } from "./cells";

export const cageAt = ({ cages, size }: Layout, cursor: number): Cage | undefined =>
  cages.find(({ cells }) => cells.some((cell) => indexOf(cell, size) === cursor));

export function Combinations({ cage }: { cage: Cage | undefined }) {
  if (!cage?.sum) return null;
  const cells = counted(cage.cells.length, t("cell|cells", "casilla|casillas"));
  const ways = cage.combinations.map((digits) => digits.map(symbol).join("+")).join(", ");
  return (
    <span class="combinations">
      <b>{t(`${cage.sum} in ${cells}: `, `${cage.sum} en ${cells}: `)}</b>
      {ways || t("no combination fits any more.", "ya no cabe ninguna combinación.")}
    </span>
  );
}
