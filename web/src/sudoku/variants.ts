/** The rules beyond rows, columns and boxes: their names, and how they follow a puzzle's cells. */

import type { Layout, Size, Variant } from "cacumen/sudoku";
import { t } from "../shell/settings";
import { capitalised } from "../shell/small";
import { cellAt, indexOf, SIZES, symbol } from "./cells";

export const VARIANTS: readonly Variant[] = ["killer", "jigsaw", "diagonal", "windoku"];

export interface DrawnCage {
  sum?: number | undefined;
  cells: number[];
}

/** Rules as they are drawn, which may be unfinished. Those that `variant` omits are set aside. */
export interface Rules {
  variant?: Variant[] | undefined;
  /** Each cell's region, from 1, or 0 for none yet. */
  regions?: number[] | undefined;
  cages?: DrawnCage[] | undefined;
}

export const has = ({ variant }: Pick<Rules, "variant">, rule: Variant): boolean =>
  !!variant?.includes(rule);

/** The sizes on offer for a new puzzle. `variant` is as in a link: names with commas between. */
export function sizesFor(variant: string): readonly Size[] {
  if (variant.includes("windoku")) return [9];
  return variant ? SIZES.filter((size) => size <= 9) : SIZES;
}

/** "Killer", or "Killer + diagonal", for the names of a link. */
export function variantName(variant: string): string {
  const names = VARIANTS.filter((rule) => variant.includes(rule));
  return capitalised(names.join(" + ")) || t("Classic", "Clásico");
}

export function title(variant = ""): string {
  if (!variant) return "Sudoku";
  const name = variantName(variant);
  const standsAlone = variant === "windoku" || variant.includes(",");
  return standsAlone ? name : t(`${name} Sudoku`, `Sudoku ${name.toLowerCase()}`);
}

/** What a player must know to begin. */
export function reminder(layout: Layout): string {
  const sentences = [
    has(layout, "jigsaw")
      ? t(
          "Each row, column and outlined region holds every digit once.",
          "Cada fila, columna y región marcada lleva cada cifra una vez.",
        )
      : t(
          "Each row, column and box holds every digit once.",
          "Cada fila, columna y caja lleva cada cifra una vez.",
        ),
    has(layout, "diagonal") && t("So does each long diagonal.", "Cada diagonal larga, también."),
    has(layout, "windoku") && t("So does each shaded window.", "Cada ventana sombreada, también."),
    has(layout, "killer") &&
      t(
        "The digits of a dashed cage differ, and add up to its number.",
        "Las cifras de una jaula de trazos son distintas y suman su número.",
      ),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function rulesOf({ size, variant, areas, cages }: Layout): Rules {
  if (!variant?.length) return {};
  const regions: number[] = Array(size * size).fill(0);
  for (const { number, cells } of areas.filter(({ kind }) => kind === "region")) {
    for (const cell of cells) regions[indexOf(cell, size)] = number;
  }
  const drawn = cages.map(({ sum, cells }) => ({
    ...(sum && { sum }),
    cells: cells.map((cell) => indexOf(cell, size)),
  }));
  return { variant: [...variant], regions, cages: drawn };
}

/** What follows the cells in a puzzle's line, such as `+diagonal+cages=9:r1c1r1c2`. */
export function rulesText(rules: Rules, size: number): string {
  const { regions = [], cages = [] } = rules;
  const name = (index: number) => `r${cellAt(index, size).row}c${cellAt(index, size).col}`;
  const cage = ({ sum, cells }: DrawnCage) => (sum ? `${sum}:` : "") + cells.map(name).join("");
  const parts = [
    has(rules, "diagonal") && "+diagonal",
    has(rules, "windoku") && "+windoku",
    has(rules, "jigsaw") && `+regions=${regions.map(symbol).join("")}`,
    has(rules, "killer") && cages.length > 0 && `+cages=${cages.map(cage).join("/")}`,
  ];
  return parts.filter(Boolean).join("");
}
