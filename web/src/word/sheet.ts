/** The word solver's rules and clues, and their form in a link. */

import { symbolsIn } from "../bulls/typing";
import { link } from "../shell/route";
import type { Lang } from "../shell/settings";
import { isFlag, isText, listOf, optional, shape } from "../storage/guards";
import type { Slot } from "../storage/saved";
import { UNDER } from "./game";
import { LENGTH } from "./lists";
import { isLang, isReply, lettersOf, rulesIn, type WordRules } from "./rules";

/** A guess with both kinds of reply, so that a change of rules loses neither. A count may be `?`. */
export interface Row {
  guess: string;
  pattern: string;
  bulls: string;
  cows: string;
  /** Its letters are still being marked, so it does not count yet. Only the last row can be. */
  open?: boolean | undefined;
}

export interface Sheet extends WordRules {
  hard: boolean;
  rows: Row[];
}

/** In a link, it starts the pattern of an open row. */
const OPEN = "~";

const isSheet = shape<Sheet>({
  words: isLang,
  reply: isReply,
  hard: isFlag,
  rows: listOf(
    shape<Row>({
      guess: isText,
      pattern: isText,
      bulls: isText,
      cows: isText,
      open: optional(isFlag),
    }),
  ),
});

export const draftIn = (lang: Lang): Slot<Sheet> => ({
  key: "draft.word",
  fresh: { words: lang, reply: "letters", hard: false, rows: [] },
  read: (stored) => (isSheet(stored) ? stored : undefined),
});

export const wordIn = (text: string, lang: Lang): string =>
  symbolsIn(text, lettersOf(lang)).join("");

/** A row to follow `earlier`. A letter that was in place there starts in place here. */
export function newRow(guess: string, earlier: Row[]): Row {
  const wasRight = (letter: string, at: number) =>
    earlier.some((row) => row.guess[at] === letter && row.pattern[at] === "2");
  const pattern = [...guess].map((letter, at) => (wasRight(letter, at) ? "2" : "0")).join("");
  return { guess, pattern, bulls: "?", cows: "?" };
}

/** The reply of a clue as the engine writes it, whether a pattern or two counts. */
export function replyIn(clue: string): Partial<Row> {
  const [, first = "", second] = clue.trim().split(/\s+/);
  if (second) return { bulls: first, cows: second };
  if (first.startsWith(OPEN)) return { pattern: first.slice(1), open: true };
  return first.length === LENGTH ? { pattern: first } : {};
}

const clueLines = ({ reply, rows }: Sheet): string[] =>
  rows.map(({ guess, pattern, bulls, cows, open }) =>
    reply === "letters" ? `${guess} ${open ? OPEN : ""}${pattern}` : `${guess} ${bulls} ${cows}`,
  );

export const isMarking = ({ reply, rows }: Sheet): boolean =>
  reply === "letters" && !!rows.at(-1)?.open;

export const countedClues = (sheet: Sheet): string[] =>
  clueLines(sheet).slice(0, isMarking(sheet) ? -1 : undefined);

export const closed = (rows: Row[]): Row[] => rows.map(({ open: _, ...row }) => row);

export function sheetLink(sheet: Sheet): string {
  const { words, reply, hard } = sheet;
  const clues = clueLines(sheet).join("\n");
  return link(`${UNDER}/solver`, { words, reply, ...(hard && { hard: "true" }), clues });
}

export function sheetIn(query: URLSearchParams, lang: Lang): Sheet | undefined {
  if (query.size === 0) return undefined;
  const rowOf = (clue: string) => ({
    ...newRow(clue.trim().split(/\s/)[0] ?? "", []),
    ...replyIn(clue),
  });
  const clues = (query.get("clues") ?? "").split("\n").filter((clue) => clue.trim());
  const rows = clues.map(rowOf);
  const sound = [...closed(rows.slice(0, -1)), ...rows.slice(-1)];
  return { ...rulesIn(query, lang), hard: query.get("hard") === "true", rows: sound };
}
