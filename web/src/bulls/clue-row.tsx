/** One clue of the solver, as fields. */

import type { Solution } from "cacumen/bulls";
import { useRef } from "preact/hooks";
import { Button, Choice } from "../shell/controls";
import { t } from "../shell/settings";
import { clamp, upTo } from "../shell/small";
import { isShort, type Row } from "./sheet";

interface RowProps {
  line: number;
  row: Row;
  length: number;
  solution: Solution | undefined;
  onChange(change: Partial<Row>): void;
  /** Absent for the empty row at the end. */
  onRemove?(): void;
}

export function ClueRow({ line, row, length, solution, onChange, onRemove }: RowProps) {
  const counts = (own: string) => [
    ...new Set(["?", ...upTo(clamp(length, 0, 20) + 1).map(String), own]),
  ];
  const isSuspect = solution?.suspects?.includes(line);
  // A button that is about to vanish hands the keyboard's focus to the guess.
  const input = useRef<HTMLInputElement>(null);
  const thenFocus = (action: () => void) => () => {
    action();
    if (matchMedia("(hover: hover)").matches) input.current?.focus();
  };
  return (
    <li class={isSuspect ? "broken" : undefined}>
      <span class="ordinal">{line}</span>
      <input
        ref={input}
        aria-label={t(`Guess ${line}`, `Intento ${line}`)}
        value={row.guess}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange({ guess: event.currentTarget.value })}
      />
      <Choice
        bare
        label={t(`Bulls ${line}`, `Toros ${line}`)}
        value={row.bulls}
        choices={counts(row.bulls)}
        onChange={(bulls) => onChange({ bulls })}
      />
      <Choice
        bare
        label={t(`Cows ${line}`, `Vacas ${line}`)}
        value={row.cows}
        choices={counts(row.cows)}
        onChange={(cows) => onChange({ cows })}
      />
      {onRemove && (
        <Button
          label={t(`Remove clue ${line}`, `Quitar la pista ${line}`)}
          onClick={thenFocus(onRemove)}
        >
          ×
        </Button>
      )}
      {onRemove && isShort(row, length) && (
        <p class="legend short">
          {t(
            `Not counted yet: it needs ${length} symbols.`,
            `Aún no cuenta: necesita ${length} símbolos.`,
          )}
        </p>
      )}
    </li>
  );
}
