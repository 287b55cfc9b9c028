/** One clue of the word solver: letters whose marks turn at a tap, or a word and two counts. */

import { Choice, IconButton } from "../shell/controls";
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
  isSuspect: boolean;
  onRemove(): void;
}

export function ClueRow({ reply, isSuspect, onRemove, ...props }: RowProps) {
  const { line, row } = props;
  const isOpen = reply === "letters" && row.open;
  return (
    <li class={isOpen ? "pointed" : isSuspect ? "broken" : undefined}>
      <span class="ordinal">{line}</span>
      {reply === "letters" ? <Marks {...props} /> : <Counts {...props} />}
      <IconButton
        icon="close"
        label={t(`Remove clue ${line}`, `Quitar la pista ${line}`)}
        onClick={onRemove}
      />
    </li>
  );
}

/** The reply of a clue as the engine writes it. */
export function replyOf(clue: string) {
  const { pattern, bulls, cows } = replyIn(clue);
  return pattern ? <Tiles word={clue.slice(0, LENGTH)} pattern={pattern} /> : `${bulls}, ${cows}`;
}
