/** Slots for a code, filled from the keyboard or from the keys below them. */

import type { Rules } from "cacumen/bulls";
import { useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../shell/controls";
import { isChord, useKeys } from "../shell/input";
import { t } from "../shell/settings";
import { classes, upTo } from "../shell/small";
import { chip } from "./code";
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
  const [code, setCode] = useState<string[]>([]);
  const input = useRef<HTMLInputElement>(null);
  const symbolFor = (typed: string) =>
    symbols.find((symbol) => symbol === typed) ??
    symbols.find((symbol) => symbol.toLowerCase() === typed.toLowerCase());
  const add = (symbol: string) => setCode((code) => [...code, symbol].slice(0, length));
  const erase = () => setCode((code) => code.slice(0, -1));
  const submit = async () => {
    if (code.length < length) return;
    // Emptied at once, so that a fast typist's next code is not cut.
    setCode([]);
    if (!(await onEnter(code.join("")))) setCode((typed) => (typed.length ? typed : code));
  };
  useKeys((event) => {
    const symbol = symbolFor(event.key);
    const act = symbol ? () => add(symbol) : { Backspace: erase, Enter: submit }[event.key];
    if (!act || isChord(event)) return false;
    input.current?.focus({ preventScroll: true });
    act();
    return true;
  }, true);
  /** For text that comes with no key, such as a paste. */
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const read = [...field.value].flatMap((typed) => symbolFor(typed) ?? []).slice(0, length);
    field.value = read.join("");
    setCode(read);
  };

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
          <input
            ref={input}
            data-game
            aria-label={label}
            value={code.join("")}
            inputMode="none"
            autocomplete="off"
            onInput={onInput}
          />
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
