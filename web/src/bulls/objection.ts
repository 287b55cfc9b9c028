import type { Riddle } from "cacumen/bulls";
import { engines } from "../engine/pool";
import { settings, t } from "../shell/settings";
import { BLANK, replyName } from "./words";

/** Why a code does not open a lock: the first clue that it breaks, if it is a code at all. */
export interface Objection {
  row?: number;
  text: string;
}

export async function objection({ rows, rules }: Riddle, code: string): Promise<Objection> {
  const { symbols, words: _, ...rest } = rules;
  const options = {
    ...rest,
    symbols: symbols.filter((symbol) => symbol !== BLANK).join(","),
    blanks: symbols.includes(BLANK),
    lang: settings.value.lang,
  };
  for (const [row, clue] of rows.entries()) {
    const { bulls, cows } = await engines().bulls.score(code, clue.guess.join(" "), options);
    if (bulls === clue.bulls && cows === clue.cows) continue;
    const reply = replyName(bulls, cows);
    return {
      row,
      text: t(
        `Not ${code}: clue ${row + 1} would have got ${reply}.`,
        `No es ${code}: la pista ${row + 1} habría dado ${reply}.`,
      ),
    };
  }
  return { text: t(`Not ${code}.`, `No es ${code}.`) };
}
