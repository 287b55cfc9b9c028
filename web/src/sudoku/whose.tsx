/** Whether a digit of a draft is a clue or the player's own. */

import { Button } from "../shell/controls";
import { t } from "../shell/settings";
import { type Draft, digitsOf } from "./draft";

/** Writes a digit, or with 0 erases one. */
export function withDigit(draft: Draft, cell: number, digit: number, isClue: boolean): Draft {
  const clues = draft.clues.with(cell, isClue ? digit : 0);
  const digits = digitsOf(draft).with(cell, digit);
  const hasOwn = digits.some((digit, cell) => digit !== clues[cell]);
  return { ...draft, clues, digits: hasOwn ? digits : undefined };
}

interface SwitchProps {
  draft: Draft;
  cell: number;
  onChange(change: (draft: Draft) => Draft): void;
}

export function SwitchOwner({ draft, cell, onChange }: SwitchProps) {
  const digit = digitsOf(draft)[cell] ?? 0;
  const isClue = !!draft.clues[cell];
  return (
    <Button off={!digit} onClick={() => onChange((old) => withDigit(old, cell, digit, !isClue))}>
      {digit && !isClue ? t("Make it a clue", "Hacerla fija") : t("Make it mine", "Hacerla mía")}
    </Button>
  );
}

/** What the keys write from now on, and the switch for the chosen cell. */
export function Whose(props: SwitchProps & { isOwn: boolean; onOwn(isOwn: boolean): void }) {
  const { isOwn, onOwn, ...chosen } = props;
  return (
    <div class="row slim">
      <Button pressed={!isOwn} onClick={() => onOwn(false)}>
        {t("Type clues", "Teclear fijas")}
      </Button>
      <Button pressed={isOwn} onClick={() => onOwn(true)}>
        {t("Type my digits", "Teclear las mías")}
      </Button>
      <SwitchOwner {...chosen} />
    </div>
  );
}
