/** Codes and replies, as they are shown and typed on every Bulls and Cows screen. */

import type { Rules } from "cacumen/bulls";
import { useState } from "preact/hooks";
import { Button, classes, upTo } from "../shell/parts";
import { counted, t } from "../shell/settings";

export const PRESETS = ["classic", "mastermind", "super"] as const;

export const title = (): string => t("Bulls and Cows", "Toros y vacas");

export function tabs(current: "play" | "lock" | "solver"): [string, string, boolean][] {
  return [
    ["bulls", t("Play", "Jugar"), current === "play"],
    ["bulls/lock", t("The lock", "El candado"), current === "lock"],
    ["bulls/solver", t("Solver", "Ayudante"), current === "solver"],
  ];
}

export function rulesName({ length, symbols, repeats }: Rules): string {
  const range = `${symbols[0]}–${symbols.at(-1)}`;
  return repeats
    ? t(`${length} of ${range}, which may repeat`, `${length} de ${range}, con repeticiones`)
    : t(`${length} of ${range}, all different`, `${length} de ${range}, sin repetir`);
}

/** A peg keeps its digit, so that it is not told by its colour alone. */
const chip = (symbol: string | undefined, pegs = false) =>
  classes("chip", pegs && "peg", pegs && symbol && `hue-${symbol}`);

export function Code({
  symbols,
  pegs,
  struck = [],
}: {
  symbols: string[];
  pegs?: boolean;
  struck?: string[];
}) {
  return (
    <span class="code" role="img" aria-label={symbols.join(" ")}>
      {upTo(symbols.length).map((at) => (
        <span
          key={at}
          class={classes(chip(symbols[at], pegs), struck.includes(symbols[at] ?? "") && "out")}
        >
          {symbols[at]}
        </span>
      ))}
    </span>
  );
}

export const replyName = (bulls: number, cows: number): string =>
  `${counted(bulls, t("bull|bulls", "toro|toros"))}, ${counted(cows, t("cow|cows", "vaca|vacas"))}`;

/** A full dot for each bull, and a ring for each cow. */
export function Reply({ bulls, cows, length }: { bulls: number; cows: number; length: number }) {
  return (
    <span class="reply" aria-hidden="true">
      {upTo(length).map((at) => (
        <i key={at} class={at < bulls ? "bull" : at < bulls + cows ? "cow" : undefined} />
      ))}
    </span>
  );
}

interface EntryProps {
  rules: Rules;
  label: string;
  action: string;
  pegs?: boolean;
  /** Takes a whole code, and says whether the entry should be emptied. */
  onEnter(code: string): Promise<boolean>;
}

/** Slots for a code, filled from the keyboard or from the keys below them. */
export function Entry({ rules: { length, symbols }, label, action, pegs, onEnter }: EntryProps) {
  const [code, setCode] = useState("");
  const tidy = (text: string) =>
    [...text]
      .filter((one) => symbols.includes(one))
      .slice(0, length)
      .join("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (code.length < length) return;
    // Emptied at once, so that a fast typist's next code is not cut.
    setCode("");
    if (!(await onEnter(code))) setCode((typed) => typed || code);
  };
  const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    input.value = tidy(input.value);
    setCode(input.value);
  };
  return (
    <form class="entry" onSubmit={submit}>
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
          aria-label={label}
          value={code}
          inputMode="none"
          autocomplete="off"
          onInput={onInput}
        />
      </div>
      <div
        class="palette"
        style={{ "--keys": symbols.length > 6 ? symbols.length / 2 : symbols.length }}
      >
        {symbols.map((symbol) => (
          <button
            key={symbol}
            type="button"
            class={chip(symbol, pegs)}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setCode((code) => tidy(code + symbol))}
          >
            {symbol}
          </button>
        ))}
      </div>
      <div class="row even">
        <Button off={!code} onClick={() => setCode(code.slice(0, -1))}>
          {t("Erase", "Borrar")}
        </Button>
        <button
          type="submit"
          class="button primary"
          aria-disabled={code.length < length || undefined}
        >
          {action}
        </button>
      </div>
    </form>
  );
}
