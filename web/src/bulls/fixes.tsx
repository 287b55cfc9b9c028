/** The suspect clues, with the replies that would fit. They follow the list, so no row moves. */

import type { Solution } from "cacumen/bulls";
import type { ComponentChildren } from "preact";
import { Button } from "../shell/controls";
import { t } from "../shell/settings";

const MOST_FIXES = 3;

interface FixesProps {
  solution: Solution | undefined;
  /** The reply of a clue, as the engine writes it, for a button. */
  reply(clue: string): ComponentChildren;
  onFix(index: number, clue: string): void;
}

export function Fixes({ solution, reply, onFix }: FixesProps) {
  const { suspects = [], corrections = [] } = solution ?? {};
  return suspects.map((line) => (
    <fieldset key={line} class="row fixes" aria-label={t(`Suspect ${line}`, `Sospechosa ${line}`)}>
      <strong>{t(`Clue ${line} is suspect`, `La pista ${line} es sospechosa`)}</strong>
      {corrections
        .filter((fix) => fix.line === line)
        .slice(0, MOST_FIXES)
        .map(({ clue }) => (
          <Button key={clue} onClick={() => onFix(line - 1, clue)}>
            {t("Make it", "Poner")} {reply(clue)}
          </Button>
        ))}
    </fieldset>
  ));
}
