/** The rules beyond rows, columns and boxes, as links name them and as the editor holds them. */

import {
  GENERATED_SIZES,
  type Layout,
  SIZES,
  type Size,
  VARIANTS,
  type Variant,
} from "cacumen/sudoku";
import { t } from "../shell/settings";
import { capitalised } from "../shell/small";
import { indexOf } from "./cells";

/** The rules in the order of the menus: those that change a puzzle most come first. */
export const OFFERED: readonly Variant[] = VARIANTS.toReversed();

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
  const rules = VARIANTS.filter((rule) => variant.includes(rule));
  return SIZES.filter((size) => rules.every((rule) => GENERATED_SIZES[rule].includes(size)));
}

/** "Killer", or "Killer + diagonal", for the names of a link. */
export function variantName(variant: string): string {
  const names = OFFERED.filter((rule) => variant.includes(rule));
  return capitalised(names.join(" + ")) || t("Classic", "Clásico");
}

export function title(variant = ""): string {
  if (!variant) return "Sudoku";
  const name = variantName(variant);
  const standsAlone = variant === "windoku" || variant.includes(",");
  return standsAlone ? name : t(`${name} Sudoku`, `Sudoku ${name.toLowerCase()}`);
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
