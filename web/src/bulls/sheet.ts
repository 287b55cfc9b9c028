/** The solver's rules and clue rows, and their form in a link. */

import { link } from "../shell/route";
import { isCount, isFlag, isText, listOf, shape } from "../shell/storage";

/** A clue as typed. A count is a number, or `?`. */
export interface Row {
  guess: string;
  bulls: string;
  cows: string;
}

export interface Sheet {
  symbols: string;
  length: number;
  repeats: boolean;
  rows: Row[];
}

export const BLANK_ROW: Row = { guess: "", bulls: "?", cows: "?" };
export const FRESH: Sheet = { symbols: "0-9", length: 4, repeats: false, rows: [] };

export const isSheet = shape<Sheet>({
  symbols: isText,
  length: isCount,
  repeats: isFlag,
  rows: listOf(shape({ guess: isText, bulls: isText, cows: isText })),
});

export const clueLine = ({ guess, bulls, cows }: Row): string => `${guess} ${bulls} ${cows}`;

export function rowOf(line: string): Row {
  const [, guess = line, bulls = "?", cows = "?"] = /^(.*) (\S+) (\S+)$/.exec(line) ?? [];
  return { guess, bulls, cows };
}

export const isShort = (row: Row, length: number): boolean => [...row.guess.trim()].length < length;

/** A line for each row. One that is still being typed is a comment, so line numbers hold. */
export function clueLines({ rows, length }: Sheet): string[] {
  return rows.map((row) => (isShort(row, length) ? "#" : clueLine(row)));
}

export function sheetLink({ symbols, length, repeats, rows }: Sheet): string {
  const clues = rows.map(clueLine).join("\n");
  return link("bulls/solver", { symbols, length: String(length), repeats: String(repeats), clues });
}

export function sheetIn(query: URLSearchParams): Sheet | undefined {
  if (query.size === 0) return undefined;
  return {
    symbols: query.get("symbols") ?? FRESH.symbols,
    length: Number(query.get("length") ?? FRESH.length),
    repeats: query.get("repeats") === "true",
    rows: (query.get("clues") ?? "").split("\n").filter(Boolean).map(rowOf),
  };
}
