/** One clue of the word solver: letters whose marks turn at a tap, or a word and two counts. */

import type { Solution } from "cacumen/bulls";
import { Button, Choice, IconButton } from "../shell/controls";
import { t } from "../shell/settings";
import { upTo } from "../shell/small";
import { LENGTH } from "./lists";
import type { WordRules } from "./rules";
import { type Row, replyIn } from "./sheet";
import { letterName, Tiles, tile } from "./tiles";

interface ReplyProps {
  line: number;
  row: Row;
  onChange(change: Partial<Row>): void;
}

function Marks({ line, row: { guess, pattern }, onChange }: ReplyProps) {
  const turn = (at: number) => {
    const next = String((Number(pattern[at]) + 1) % 3);
    onChange({ pattern: [...pattern].toSpliced(at, 1, next).join("") });
  };
  return (
    <fieldset class="tiles" aria-label={t(`Clue ${line}`, `Pista ${line}`)}>
      {upTo(guess.length).map((at) => (
        <button
          key={at}
          type="button"
          class={tile(pattern[at])}
          aria-label={letterName(guess.charAt(at), pattern[at])}
          data-repeats
          onClick={() => turn(at)}
        >
          {guess[at]}
        </button>
      ))}
    </fieldset>
  );
}

function Counts({ line, row, onChange }: ReplyProps) {
  const counts = (own: string) => [...new Set(["?", ...upTo(LENGTH + 1).map(String), own])];
  return (
    <>
      <Tiles word={row.guess} />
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
    </>
  );
}

interface RowProps extends ReplyProps {
  reply: WordRules["reply"];
  solution: Solution | undefined;
  onRemove(): void;
}

export function ClueRow({ reply, solution, onRemove, ...props }: RowProps) {
  const { line, row, onChange } = props;
  const isSuspect = solution?.suspects?.includes(line);
  const fixes = solution?.corrections?.filter((fix) => fix.line === line).slice(0, 2) ?? [];
  const fixButton = ({ clue }: { clue: string }) => {
    const fix = replyIn(clue);
    return (
      <Button key={clue} onClick={() => onChange(fix)}>
        {t("Make it", "Poner")}{" "}
        {fix.pattern ? <Tiles word={row.guess} {...fix} /> : `${fix.bulls}, ${fix.cows}`}
      </Button>
    );
  };
  return (
    <li class={isSuspect ? "broken" : undefined}>
      <span class="ordinal">{line}</span>
      {reply === "letters" ? <Marks {...props} /> : <Counts {...props} />}
      <IconButton
        icon="close"
        label={t(`Remove clue ${line}`, `Quitar la pista ${line}`)}
        onClick={onRemove}
      />
      {isSuspect && (
        <div class="row fixes">
          <strong>{t("Suspect", "Sospechosa")}</strong>
          {fixes.map(fixButton)}
        </div>
      )}
    </li>
  );
}
