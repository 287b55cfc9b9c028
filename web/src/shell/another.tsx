import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import type { Engines } from "../engine/worker";
import { Choice, Switch } from "./controls";
import { LEVELS, type Level, levelName } from "./levels";
import { link } from "./route";
import { Section } from "./screen";
import { t } from "./settings";

interface AnotherProps {
  under: string;
  /** The level and size of the open puzzle, where the pickers start. */
  level: Level | null | undefined;
  size?: number;
  /** The sizes on offer for a variant, if the puzzle has sizes. */
  sizes?(variant: string): readonly number[];
  /** If the puzzle has variants: the open one, which is empty for none, and those on offer. */
  variants?: {
    open: string;
    choices: readonly string[];
    name(variant: string): string;
    /** Its rules, in words. */
    task(engines: Engines, variant: string, size: number): Promise<string>;
  };
  /** If the puzzle can have a wall at some sizes: which, and whether the open one has any. */
  wall?: { fits(size: number): boolean; isOpen: boolean };
  /** The levels that are offered at a size. */
  levels(engines: Engines, size: number): Promise<readonly Level[]>;
}

/** The way to today's puzzle or a new one, by variant, level, size and wall. */
export function Another({ under, variants, wall, levels, ...open }: AnotherProps) {
  const [wish, setWish] = useState<{
    level?: Level;
    size?: number;
    variant?: string;
    wall?: boolean;
  }>({});
  const variant = wish.variant ?? variants?.open ?? "";
  const sizes = open.sizes?.(variant);
  const size = sizes?.find((size) => size === (wish.size ?? open.size)) ?? sizes?.at(-1) ?? 0;
  const offered = useAnswer((engines) => levels(engines, size), size).latest ?? LEVELS;
  const isUnfamiliar = !!variant && variant !== variants?.open;
  const task = useAnswer(
    (engines) => (isUnfamiliar ? variants?.task(engines, variant, size) : undefined),
    [variant, size],
  ).latest;
  const wanted = wish.level ?? open.level ?? "medium";
  const level = offered.includes(wanted) ? wanted : (offered.at(-1) ?? "easy");
  const hasWall = !!wall?.fits(size) && (wish.wall ?? wall.isOpen);
  const query = {
    level,
    ...(sizes && { size: String(size) }),
    ...(variant && { variant }),
    ...(hasWall && { walls: "1" }),
  };
  return (
    <Section title={t("Another puzzle", "Otro puzle")}>
      {variants && (
        <Choice
          label={t("Rules", "Reglas")}
          value={variant}
          choices={[...new Set(["", ...variants.choices, variants.open])]}
          name={variants.name}
          onChange={(variant) => setWish({ ...wish, variant })}
        />
      )}
      {isUnfamiliar && task && <p class="legend">{task}</p>}
      <div class="row even">
        <Choice
          label={t("Level", "Nivel")}
          value={level}
          choices={offered}
          name={levelName}
          onChange={(level) => setWish({ ...wish, level })}
        />
        {sizes && (
          <Choice
            label={t("Size", "Tamaño")}
            value={size}
            choices={sizes}
            name={(size) => `${size}×${size}`}
            onChange={(size) => setWish({ ...wish, size })}
          />
        )}
      </div>
      {wall?.fits(size) && (
        <Switch
          label={t("With a wall", "Con un muro")}
          on={hasWall}
          onChange={(wall) => setWish({ ...wish, wall })}
        />
      )}
      <div class="row even">
        <a class="button" href={link(`${under}/new`, query)}>
          {t("New puzzle", "Puzle nuevo")}
        </a>
        <a class="button" href={link(`${under}/daily`, query)}>
          {t("Today’s", "El de hoy")}
        </a>
      </div>
    </Section>
  );
}
