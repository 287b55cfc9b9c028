/** The keys of a language, each with the best mark that its letter has had. */

import { Button, IconButton } from "../shell/controls";
import { type Lang, t } from "../shell/settings";
import type { Turn } from "./game";
import { KEY_ROWS } from "./rules";
import { letterName, tile } from "./tiles";

function bestMark(letter: string, turns: Turn[]): string | undefined {
  const marks = turns.flatMap(({ guess, bulls, cows, pattern }) => {
    // Counts say something of one letter only when both are 0.
    const markAt = (at: number) => pattern?.[at] ?? (bulls + cows === 0 ? "0" : []);
    return [...guess].flatMap((own, at) => (own === letter ? markAt(at) : []));
  });
  return marks.sort().at(-1);
}

interface KeyboardProps {
  lang: Lang;
  turns: Turn[];
  isWhole: boolean;
  add(letter: string): void;
  erase(): void;
  submit(): void;
}

export function Keyboard({ lang, turns, isWhole, add, erase, submit }: KeyboardProps) {
  const key = (letter: string) => {
    const mark = bestMark(letter, turns);
    return (
      <button
        key={letter}
        type="button"
        class={tile(mark)}
        tabIndex={-1}
        aria-label={letterName(letter, mark)}
        data-repeats
        onClick={() => add(letter)}
      >
        {letter}
      </button>
    );
  };
  const [top, middle, bottom] = KEY_ROWS[lang].map((row) => [...row].map(key));
  return (
    <div class="keyboard">
      <div>{top}</div>
      <div>{middle}</div>
      <div>
        <IconButton repeats icon="erase" label={t("Erase", "Borrar")} onClick={erase} />
        {bottom}
        <Button primary off={!isWhole} onClick={submit}>
          {t("Guess", "Probar")}
        </Button>
      </div>
    </div>
  );
}
