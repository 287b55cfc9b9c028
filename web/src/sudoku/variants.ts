/** The rules beyond rows, columns and boxes, as links name them and as the editor holds them. */

import {
  GENERATED_SIZES,
  type Layout,
  SIZES,
  type Size,
  VARIANT_TITLES,
  VARIANTS,
  type Variant,
} from "cacumen/sudoku";
import { settings, t } from "../shell/settings";
import { capitalised } from "../shell/small";
import { indexOf, line } from "./cells";

/** The best known, which menus show first. Those that change a puzzle most come first among them. */
export const COMMON: readonly Variant[] = ["killer", "jigsaw", "windoku", "diagonal"];
export const FURTHER = VARIANTS.filter((rule) => !COMMON.includes(rule));

export const ruleName = (rule: Variant): string => VARIANT_TITLES[rule][settings.value.lang];

export const byName = (rules: readonly Variant[]): Variant[] =>
  rules.toSorted((one, other) => ruleName(one).localeCompare(ruleName(other)));

/** The rules in the order of the menus. */
export const offered = (): Variant[] => [...COMMON, ...byName(FURTHER)];

/** The rules that a link names, with commas between. */
export function rulesIn(variant: string): Variant[] {
  const names = variant.split(",");
  return [...COMMON, ...FURTHER].filter((rule) => names.includes(rule));
}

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
  /** The line of a pasted puzzle, whose lines, dots and other figures the editor cannot draw. */
  over?: string | undefined;
}

export const has = ({ variant }: Pick<Rules, "variant">, rule: Variant): boolean =>
  !!variant?.includes(rule);

/** The sizes on offer for a new puzzle. `variant` is as in a link: names with commas between. */
export function sizesFor(variant: string): readonly Size[] {
  const rules = rulesIn(variant);
  return SIZES.filter((size) => rules.every((rule) => GENERATED_SIZES[rule].includes(size)));
}

/** A name as it stands inside a phrase. One in capitals stays so. */
const uncapitalised = (name: string): string =>
  name === name.toUpperCase() ? name : name.charAt(0).toLowerCase() + name.slice(1);

/** "Killer", or "Killer + diagonal", for the names of a link. */
export function variantName(variant: string): string {
  const names = rulesIn(variant).map(ruleName).map(uncapitalised);
  return capitalised(names.join(" + ")) || t("Classic", "Clásico");
}

export function title(variant = ""): string {
  if (!variant) return "Sudoku";
  const name = variantName(variant);
  if (variant === "windoku" || variant.includes(",")) return name;
  if (FURTHER.some((rule) => rule === variant)) return `Sudoku: ${name}`;
  return t(`${name} Sudoku`, `Sudoku ${uncapitalised(name)}`);
}

export function rulesOf(layout: Layout): Rules {
  const { size, variant, areas, cages } = layout;
  if (!variant?.length) return {};
  const regions: number[] = Array(size * size).fill(0);
  for (const { number, cells } of areas.filter(({ kind }) => kind === "region")) {
    for (const cell of cells) regions[indexOf(cell, size)] = number;
  }
  const drawn = cages.map(({ sum, cells }) => ({
    ...(sum && { sum }),
    cells: cells.map((cell) => indexOf(cell, size)),
  }));
  const over = layout.figures.length > 0 && line(layout.clues) + layout.rules;
  return { variant: [...variant], regions, cages: drawn, ...(over && { over }) };
}
