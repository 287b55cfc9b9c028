/** Codes and replies, as they are shown on every Bulls and Cows screen. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, upTo } from "../shell/small";
import { BLANK, symbolName } from "./words";

/** A peg keeps its digit, so that it is not told by its colour alone. */
export const chip = (symbol: string | undefined, pegs = false): string =>
  classes("chip", pegs && "peg", pegs && symbol && `hue-${symbol}`, symbol === BLANK && "blank");

export function Code(props: { symbols: string[]; pegs?: boolean; struck?: string[] }) {
  const { symbols, pegs, struck = [] } = props;
  return (
    <span class="code" role="img" aria-label={symbols.map(symbolName).join(" ")}>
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

export interface Turn {
  guess: string[];
  bulls: number;
  cows: number;
}

interface TurnsProps<T> {
  turns: T[];
  words(turn: T): ComponentChildren;
  /** The class of each row that stands out, by its index. */
  look?(index: number): string | false | undefined;
  /** The index of the row to keep in sight, where the list is too long for the screen. */
  shown?: number | undefined;
  pegs?: boolean;
  struck?: string[];
}

export function Turns<T extends Turn>({ turns, words, look, shown, ...code }: TurnsProps<T>) {
  const list = useRef<HTMLOListElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const { current } = list;
    if (!current) return;
    setScrolls(current.scrollHeight > current.clientHeight);
    const row = current.children[shown ?? -1];
    if (row instanceof HTMLElement) current.scrollTop = row.offsetTop - current.clientHeight / 2;
  }, [shown, turns.length]);
  const rows = turns.map((turn, index) => ({ turn, index }));
  return (
    <ol ref={list} class="turns" tabIndex={scrolls ? 0 : undefined}>
      {rows.map(({ turn, index }) => (
        <li key={index} class={look?.(index) || undefined}>
          <span class="ordinal">{index + 1}</span>
          <Code symbols={turn.guess} {...code} />
          <Reply {...turn} length={turn.guess.length} />
          <span class="wording">{words(turn)}</span>
        </li>
      ))}
    </ol>
  );
}

/** A picture of a few guesses. */
export function Miniature({ turns }: { turns: Turn[] }) {
  const rows = turns.map((turn, index) => ({ ...turn, index }));
  return (
    <div class="lock-preview" style={{ "--length": Math.max(turns[0]?.guess.length ?? 0, 4) }}>
      {rows.map((row) => (
        <div key={row.index}>
          <Code symbols={row.guess} />
          <Reply {...row} length={row.guess.length} />
        </div>
      ))}
    </div>
  );
}
