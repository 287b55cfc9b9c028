import { useAnswer } from "../engine/use-answer";
import type { Engines } from "../engine/worker";
import { Choice, Section } from "./parts";
import { link } from "./route";
import { LEVELS, type Level, levelName, t } from "./settings";
import { isCount, oneOf, shape, useSaved } from "./storage";

interface AnotherProps {
  under: string;
  /** The sizes on offer and the usual one, if the puzzle has sizes. */
  sizes?: readonly number[];
  usual?: number;
  /** The levels that are offered at a size. */
  levels(engines: Engines, size: number): Promise<readonly Level[]>;
}

type Wish = { level: Level; size: number };

const isWish = shape<Wish>({ level: oneOf(LEVELS), size: isCount });

/** The way to today's puzzle or a new one, by level and size. */
export function Another({ under, sizes, usual = 0, levels }: AnotherProps) {
  const [wish, update] = useSaved<Wish>(`wish.${under}`, isWish, { level: "medium", size: usual });
  const offered = useAnswer((engines) => levels(engines, wish.size), wish.size).latest ?? LEVELS;
  const level = offered.includes(wish.level) ? wish.level : (offered.at(-1) ?? "easy");
  const query = { level, ...(sizes && { size: String(wish.size) }) };
  return (
    <Section title={t("Another puzzle", "Otro puzle")}>
      <div class="row even">
        <Choice
          label={t("Level", "Nivel")}
          value={level}
          choices={offered}
          name={levelName}
          onChange={(level) => update((old) => ({ ...old, level }))}
        />
        {sizes && (
          <Choice
            label={t("Size", "Tamaño")}
            value={wish.size}
            choices={sizes}
            name={(size) => `${size}×${size}`}
            onChange={(size) => update((old) => ({ ...old, size }))}
          />
        )}
      </div>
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
