/** What the Bulls and Cows screens say alike. */

import type { Rules } from "cacumen/bulls";
import type { Tab } from "../shell/screen";
import { counted, t } from "../shell/settings";

/** The engine's symbol for a position that is left empty. */
export const BLANK = ".";

export const title = (): string => t("Bulls and Cows", "Toros y vacas");

/** With `ofWords`, the solver is that of word games. */
export function tabs(current: "play" | "word" | "lock" | "solver", ofWords = false): Tab[] {
  return [
    ["bulls", t("Play", "Jugar"), current === "play"],
    ["bulls/word", t("The word", "La palabra"), current === "word"],
    ["bulls/lock", t("The lock", "El candado"), current === "lock"],
    [ofWords ? "bulls/word/solver" : "bulls/solver", t("Solver", "Ayudante"), current === "solver"],
  ];
}

/** Symbols as `0–9 A–F` where they run on, and one by one where they do not. */
function symbolsName(symbols: string[]): string {
  const runs: string[][] = [];
  for (const symbol of symbols) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const follows = last?.length === 1 && symbol === String.fromCharCode(last.charCodeAt(0) + 1);
    if (follows) run?.push(symbol);
    else runs.push([symbol]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(" "))).join(" ");
}

export function rulesName(rules: Rules): string {
  const symbols = symbolsName(rules.symbols.filter((symbol) => symbol !== BLANK));
  const blank = rules.symbols.includes(BLANK) ? t(" or blank", " o hueco") : "";
  return [
    `${rules.length} ${t("of", "de")} ${symbols}${blank}`,
    rules.repeats ? t("which may repeat", "con repeticiones") : t("all different", "sin repetir"),
    rules.no_leading_zero && t("never 0 first", "sin 0 al principio"),
    rules.scoring === "per-slot" && t("each place scored alone", "cada posición cuenta aparte"),
  ]
    .filter(Boolean)
    .join(", ");
}

export const symbolName = (symbol: string): string =>
  symbol === BLANK ? t("blank", "hueco") : symbol;

export const replyName = (bulls: number, cows: number): string =>
  `${counted(bulls, t("bull|bulls", "toro|toros"))}, ${counted(cows, t("cow|cows", "vaca|vacas"))}`;

export const guessesName = (count: number): string =>
  counted(count, t("guess|guesses", "intento|intentos"));
