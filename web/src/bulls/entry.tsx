/** Slots for a code, filled from the keyboard or from the keys below them. */

import type { Rules } from "cacumen/bulls";
import { Button, IconButton } from "../shell/controls";
import { t } from "../shell/settings";
import { classes, upTo } from "../shell/small";
import { chip } from "./code";
import { useTyping } from "./typing";
import { BLANK, symbolName } from "./words";

/** Keys stand in even rows of at most this many. */
const MOST_IN_A_ROW = 10;

export const keysInRow = (keys: number): number =>
  Math.ceil(keys / Math.ceil(keys / MOST_IN_A_ROW));

interface EntryProps {
  rules: Rules;
  label: string;
  action: string;
  pegs?: boolean;
  /** Takes a whole code, and says whether the entry should be emptied. */
  onEnter(code: string): Promise<boolean>;
}

export function Entry({ rules, label, action, pegs, onEnter }: EntryProps) {
  const { length, symbols, repeats } = rules;
  const { code, add, erase, submit, field } = useTyping(symbols, length, onEnter);

  return (
    <div class="entry">
      <div class="row bar">
        <div class="slots">
          <span class="code" aria-hidden="true">
            {upTo(length).map((at) => (
              <span
                key={at}
                class={classes(
                  chip(code[at], pegs),
                  !code[at] && "open",
                  at === Math.min(code.length, length - 1) && "caret",
                )}
              >
                {code[at]}
              </span>
            ))}
          </span>
          <input {...field} aria-label={label} />
        </div>
        <IconButton
          repeats
          icon="erase"
          label={t("Erase", "Borrar")}
          off={!code.length}
          onClick={erase}
        />
        <Button primary off={code.length < length} onClick={submit}>
          {action}
        </Button>
      </div>
      <div class="palette" style={{ "--keys": keysInRow(symbols.length) }}>
        {symbols.map((symbol) => (
          <button
            key={symbol}
            type="button"
            class={chip(symbol, pegs)}
            tabIndex={-1}
            aria-label={symbol === BLANK ? symbolName(symbol) : undefined}
            data-repeats={repeats || undefined}
            onClick={() => add(symbol)}
          >
            {symbol}
          </button>
        ))}
      </div>
    </div>
  );
}
