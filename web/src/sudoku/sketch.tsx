/** Drawing a draft's cages and regions. */

import type { Size, SketchOptions, Variant } from "cacumen/sudoku";
import { Button, Choice } from "../shell/controls";
import { counted, t } from "../shell/settings";
import { type Draft, variantsFor } from "./draft";
import { COMMON, has, ruleName } from "./variants";

/** What the keys write. */
export type Pen = "digits" | "cages" | "regions";

export const pensFor = (draft: Draft): Pen[] => [
  ...(has(draft, "jigsaw") ? (["regions"] as const) : []),
  ...(has(draft, "killer") ? (["cages"] as const) : []),
  "digits",
];

const regionsOf = ({ clues, regions }: Draft): number[] => clues.map((_, at) => regions?.[at] ?? 0);

/** How many cells of a jigsaw have no region yet. */
export const unplaced = (draft: Draft): number =>
  has(draft, "jigsaw") ? regionsOf(draft).filter((region) => !region).length : 0;

export function withRegion(draft: Draft, cells: number[], region: number): Draft {
  const regions = regionsOf(draft).map((old, cell) => (cells.includes(cell) ? region : old));
  return { ...draft, regions };
}

/** Makes the cells a cage, or with no sum frees them. One cell stands for the cage that it is in. */
export function withCage(draft: Draft, chosen: number[], sum: number): Draft {
  const { cages = [] } = draft;
  const own = cages.find(({ cells }) => chosen.length === 1 && cells.includes(chosen[0] ?? -1));
  const cells = own?.cells ?? chosen.toSorted((a, b) => a - b);
  const others = cages
    .map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !cells.includes(cell)) }))
    .filter((cage) => cage.cells.length > 0);
  return { ...draft, cages: sum && cells.length > 0 ? [...others, { sum, cells }] : others };
}

/** The draft's rules, as the engine takes them to lay them out. */
export const sketchOf = ({ clues, variant, regions, cages, over }: Draft): SketchOptions => ({
  size: Math.sqrt(clues.length) as Size,
  variant,
  over,
  regions,
  cages: cages?.map(({ sum, cells }) => [sum ?? 0, ...cells]),
});

/** Each cell's region, as a mark. */
export const regionMarks = (draft: Draft): number[][] =>
  regionsOf(draft).map((region) => (region ? [region] : []));

export function instruction(pen: Pen, draft: Draft): string {
  if (pen === "cages") {
    return t(
      "Drag over a cage’s cells, and type its sum. To change or erase a cage, tap it first.",
      "Arrastra sobre las casillas de una jaula y escribe su suma. Para cambiarla o borrarla, tócala antes.",
    );
  }
  if (pen === "regions" || unplaced(draft) > 0) {
    const left = counted(unplaced(draft), t("cell|cells", "casilla|casillas"));
    const how = t(
      "Drag over a region’s cells, and press a number for it.",
      "Arrastra sobre las casillas de una región y pulsa un número para ella.",
    );
    if (unplaced(draft) > 0) return t(`${how} Left: ${left}.`, `${how} Sin región: ${left}.`);
  }
  return t(
    "Type the clues until the puzzle has exactly one solution, or paste it below.",
    "Escribe las cifras hasta que haya una sola solución, o pega el sudoku debajo.",
  );
}

export function PenChoices(props: { pens: Pen[]; pen: Pen; onChange(pen: Pen): void }) {
  if (props.pens.length < 2) return null;
  const names = {
    digits: t("Digits", "Cifras"),
    cages: t("Cages", "Jaulas"),
    regions: t("Regions", "Regiones"),
  };
  return (
    <div class="row slim">
      {props.pens.map((pen) => (
        <Button key={pen} pressed={pen === props.pen} onClick={() => props.onChange(pen)}>
          {names[pen]}
        </Button>
      ))}
    </div>
  );
}

/** A button for each common rule and each other that the draft has, and a menu of the rest. */
export function RuleChoices(props: { draft: Draft; size: number; onToggle(rule: Variant): void }) {
  const { draft, onToggle } = props;
  const possible = variantsFor(props.size);
  const common = possible.filter((rule) => COMMON.includes(rule));
  const buttons = [...new Set([...common, ...(draft.variant ?? [])])];
  const others = possible.filter((rule) => !buttons.includes(rule));
  const label = t("Add another rule", "Añadir otra regla");
  return (
    <>
      <div class="row slim">
        {buttons.map((rule) => (
          <Button key={rule} pressed={has(draft, rule)} onClick={() => onToggle(rule)}>
            {ruleName(rule)}
          </Button>
        ))}
      </div>
      {others.length > 0 && (
        <Choice<Variant | "">
          bare
          label={label}
          value=""
          choices={["", ...others]}
          name={(rule) => (rule ? ruleName(rule) : `${label}…`)}
          onChange={(rule) => rule && onToggle(rule)}
        />
      )}
    </>
  );
}
