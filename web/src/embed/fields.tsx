/** The webmaster's choices. */

import type { Size } from "cacumen/sudoku";
import { COLOURS, KINDS, type Kind } from "../elements/request";
import { useAnswer } from "../engine/use-answer";
import { Button, Choice } from "../shell/controls";
import { LEVELS, type Level, levelName } from "../shell/levels";
import { t, themeName } from "../shell/settings";
import { offered, sizesFor, variantName } from "../sudoku/variants";
import { LANGS, langName, replyKindName, wordTitle } from "../word/rules";
import { type Design, NO_COLOURS, startOf, THEMES } from "./design";

export const kindName = (kind: Kind): string =>
  ({ sudoku: "Sudoku", rush: "Rush Hour", lock: t("The lock", "El candado"), word: wordTitle() })[
    kind
  ];

const sizesOf = ({ kind, variant }: Design): readonly number[] =>
  ({ sudoku: sizesFor(variant), rush: [4, 5, 6, 7], lock: [], word: [] })[kind];

/** The design with a size and a level that its puzzle has, and the levels on offer. */
export function useSound(wanted: Design): [Design, readonly Level[]] {
  const { kind } = wanted;
  const size = sizesOf(wanted).includes(wanted.size) ? wanted.size : startOf(kind).size;
  const levels =
    useAnswer(
      async ({ sudoku, rush }) => {
        if (kind === "sudoku") return sudoku.levels({ size: size as Size });
        return kind === "rush" ? rush.levels({ size }) : LEVELS.slice(0, 3);
      },
      [kind, size],
    ).latest ?? LEVELS;
  const level = levels.includes(wanted.level) ? wanted.level : (levels.at(-1) ?? "easy");
  return [{ ...wanted, size, level }, levels];
}

interface FieldsProps {
  design: Design;
  onChange(change: Partial<Design>): void;
}

export function PuzzleFields({
  design,
  levels,
  onChange,
}: FieldsProps & { levels: readonly Level[] }) {
  const { kind } = design;
  const sizes = sizesOf(design);
  const wordVariantName = (variant: string) => replyKindName(variant ? "counts" : "letters");
  return (
    <>
      <div class="pair">
        <Choice
          label={t("Puzzle", "Puzle")}
          value={kind}
          choices={KINDS}
          name={kindName}
          onChange={(kind) => onChange(startOf(kind))}
        />
        {(kind === "sudoku" || kind === "word") && (
          <Choice
            label={t("Rules", "Reglas")}
            value={design.variant}
            choices={kind === "word" ? ["", "counts"] : ["", ...offered()]}
            name={kind === "word" ? wordVariantName : variantName}
            onChange={(variant) => onChange({ variant })}
          />
        )}
        {kind !== "word" && (
          <Choice
            label={t("Level", "Nivel")}
            value={design.level}
            choices={levels}
            name={levelName}
            onChange={(level) => onChange({ level })}
          />
        )}
        {sizes.length > 0 && (
          <Choice
            label={t("Size", "Tamaño")}
            value={design.size}
            choices={sizes}
            name={(size) => `${size}×${size}`}
            onChange={(size) => onChange({ size })}
          />
        )}
      </div>
      <label class="field">
        <span>
          {t(
            "Series: any name, which gives you puzzles of your own",
            "Serie: cualquier nombre, para tener tus propios puzles",
          )}
        </span>
        <input
          type="text"
          value={design.series}
          placeholder={t("my-school", "mi-colegio")}
          onInput={(event) => onChange({ series: event.currentTarget.value })}
        />
      </label>
    </>
  );
}

/** Where the pickers start: the colours of `styles/element.css`. */
const USUAL = {
  light: { accent: "#1d5c57", background: "#fffdf8", text: "#212927" },
  dark: { accent: "#86cfc2", background: "#1e2626", text: "#ece7dc" },
};

export function LookFields({ design, onChange }: FieldsProps) {
  const usual = USUAL[design.theme === "dark" ? "dark" : "light"];
  const names = {
    accent: t("Accent", "Acento"),
    background: t("Background", "Fondo"),
    text: t("Text", "Texto"),
  };
  return (
    <>
      <div class="pair">
        <Choice
          label={t("Puzzle’s language", "Idioma del puzle")}
          value={design.lang}
          choices={LANGS}
          name={langName}
          onChange={(lang) => onChange({ lang })}
        />
        <Choice
          label={t("Light or dark", "Claro u oscuro")}
          value={design.theme}
          choices={THEMES}
          name={themeName}
          onChange={(theme) => onChange({ theme })}
        />
      </div>
      <div class="row even">
        {COLOURS.map((name) => (
          <label key={name} class="field">
            <span>{names[name]}</span>
            <input
              type="color"
              value={design[name] || usual[name]}
              onInput={(event) => onChange({ [name]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <div class="row quiet">
        <Button off={COLOURS.every((name) => !design[name])} onClick={() => onChange(NO_COLOURS)}>
          {t("Use the usual colours", "Usar los colores de siempre")}
        </Button>
      </div>
    </>
  );
}
