/** The solver's rules and clue rows, and their form in a link. */

import { link } from "../shell/route";
import { isCount, isText, listOf, oneOf, shape } from "../storage/guards";
import type { Slot } from "../storage/saved";

/** A clue as typed. A count is a number, or `?`. */
export interface Row {
  guess: string;
  bulls: string;
  cows: string;
}

export const REPEATS = [false, true, "never"] as const;

export interface Sheet {
  symbols: string;
  length: number;
  /** `false` is where the choice starts, so it is no claim: the guesses decide, as in the command. */
  repeats: (typeof REPEATS)[number];
  rows: Row[];
}

export const BLANK_ROW: Row = { guess: "", bulls: "?", cows: "?" };
const FRESH: Sheet = { symbols: "0-9", length: 4, repeats: false, rows: [] };

const isSheet = shape<Sheet>({
  symbols: isText,
  length: isCount,
  repeats: oneOf(REPEATS),
  rows: listOf(shape({ guess: isText, bulls: isText, cows: isText })),
});

export const DRAFT: Slot<Sheet> = {
  key: "draft.bulls",
  fresh: FRESH,
  read: (stored) => (isSheet(stored) ? stored : undefined),
};

/** The sheet's rules, as options for the engine. */
export const rulesOf = ({ symbols, length, repeats }: Sheet) => ({
  symbols,
  length,
  repeats: repeats ? repeats === true : undefined,
});

const clueLine = ({ guess, bulls, cows }: Row): string => `${guess} ${bulls} ${cows}`;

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
  const length = Number(query.get("length") ?? FRESH.length);
  return {
    symbols: query.get("symbols") ?? FRESH.symbols,
    length: isCount(length) ? length : 0,
    repeats: REPEATS.find((choice) => String(choice) === query.get("repeats")) ?? false,
    rows: (query.get("clues") ?? "").split("\n").filter(Boolean).map(rowOf),
  };
}
