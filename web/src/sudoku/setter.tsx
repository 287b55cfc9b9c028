/** What the editor tells a setter about a draft. It is folded away from someone who is only copying. */

import type { Analysis, Candidate } from "cacumen/sudoku";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { lesson } from "../learn/lessons";
import { Button } from "../shell/controls";
import { levelName } from "../shell/levels";
import { t } from "../shell/settings";
import { symbol } from "./cells";

/** A count that goes further would lag behind the typing. */
const LIMIT = 10_000;

export interface Setting {
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
  /** Only while it is open, and of the draft as it is now. */
  analysis: Analysis | undefined;
}

/** `text` is the draft's line, once it has one. */
export function useSetting(text: string | undefined): Setting {
  const [isOpen, setOpen] = useState(false);
  const wanted = isOpen ? text : undefined;
  const { value } = useAnswer(
    ({ sudoku }, lang) => (wanted ? sudoku.analyze(wanted, { limit: LIMIT, lang }) : undefined),
    wanted,
  );
  return { isOpen, setOpen, analysis: wanted ? value : undefined };
}

/** How the grid shows an analysis: the true candidates, and the clues to add or to spare. */
export function shown({ status, candidates, additions, redundant }: Analysis) {
  if (status === "unique") return { step: { cells: redundant } };
  if (status === "none") return {};
  return { marks: candidates, step: { cells: additions, candidates: additions } };
}

const named = ({ row, col, digit }: Candidate): string =>
  t(`${symbol(digit)} in r${row}c${col}`, `el ${symbol(digit)} de f${row}c${col}`);

interface Props {
  setting: Setting;
  /** Writes these clues. A digit of 0 erases. */
  onWrite(clues: Candidate[]): void;
}

function Advice({ analysis, onWrite }: { analysis: Analysis } & Pick<Props, "onWrite">) {
  const { text, additions, without, suspects } = analysis;
  const removal = (clue: Candidate, result?: string) => (
    <li key={named(clue)}>
      <Button onClick={() => onWrite([{ ...clue, digit: 0 }])}>
        {t(`Remove ${named(clue)}`, `Quitar ${named(clue)}`)}
      </Button>
      {result}
    </li>
  );
  return (
    <>
      <p aria-live="polite">{text}</p>
      {additions.length > 0 && (
        <p class="legend quiet">
          {t(
            "Each empty cell shows the digits that it has in some solution.",
            "Cada casilla vacía muestra las cifras que lleva en alguna solución.",
          )}{" "}
          <Button onClick={() => onWrite(additions)}>
            {t("Add the ringed ones", "Añadir las rodeadas")}
          </Button>
        </p>
      )}
      <ul class="picked quiet">
        {suspects.map((clue) => removal(clue))}
        {without.map((it) => removal(it, `${levelName(it.level)} · ${lesson(it.hardest).name}`))}
      </ul>
    </>
  );
}

export function Setter({ setting: { isOpen, setOpen, analysis }, onWrite }: Props) {
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("Help me set a puzzle", "Ayúdame a crear un sudoku")}</summary>
      {analysis && <Advice analysis={analysis} onWrite={onWrite} />}
    </details>
  );
}
