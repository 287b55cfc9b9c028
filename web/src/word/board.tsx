/** The guesses of a game, and while it lasts the row that is being typed and its keys. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Reply } from "../bulls/code";
import { useTyping } from "../bulls/typing";
import { replyName } from "../bulls/words";
import { t } from "../shell/settings";
import { upTo } from "../shell/small";
import type { Turn } from "./game";
import { Keyboard } from "./keyboard";
import { LENGTH } from "./lists";
import { lettersOf, type WordRules } from "./rules";
import { Tiles } from "./tiles";

/** The rows that are in sight at once. A longer game scrolls. */
const ROWS = 6;

function PlayedRow({ guess, bulls, cows, pattern }: Turn) {
  return (
    <li>
      <Tiles word={guess} pattern={pattern} />
      {!pattern && (
        <span class="counts">
          <Reply bulls={bulls} cows={cows} length={LENGTH} />
          <span class="wording">{replyName(bulls, cows)}</span>
        </span>
      )}
    </li>
  );
}

interface RowsProps {
  rules: WordRules;
  turns: Turn[];
  /** The row that is being typed. */
  children?: ComponentChildren;
}

export function Rows({ rules, turns, children }: RowsProps) {
  const list = useRef<HTMLOListElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const { current } = list;
    if (!current) return;
    setScrolls(current.scrollHeight > current.clientHeight);
    current.scrollTop = current.scrollHeight;
  }, [turns.length]);
  const unused = children ? Math.max(0, ROWS - turns.length - 1) : 0;
  return (
    <ol ref={list} class={`word-rows by-${rules.reply}`} tabIndex={scrolls ? 0 : undefined}>
      {turns.map((turn) => (
        <PlayedRow key={turn.guess} {...turn} />
      ))}
      {children}
      {upTo(unused).map((row) => (
        <li key={row} aria-hidden="true">
          <Tiles />
        </li>
      ))}
    </ol>
  );
}

interface BoardProps extends RowsProps {
  /** Takes a whole word, and says whether it was played. */
  onEnter(word: string): Promise<boolean>;
}

export function OpenBoard({ rules, turns, onEnter }: BoardProps) {
  const { code, field, ...keys } = useTyping(lettersOf(rules.words), LENGTH, onEnter);
  return (
    <>
      <Rows rules={rules} turns={turns}>
        <li class="typing">
          <Tiles word={code.join("")} />
          <input {...field} aria-label={t("Your guess", "Tu intento")} />
        </li>
      </Rows>
      <Keyboard lang={rules.words} turns={turns} isWhole={code.length === LENGTH} {...keys} />
    </>
  );
}
