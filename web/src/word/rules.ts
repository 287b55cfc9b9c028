/** The kinds of word game, and what the screens call them. */

import type { ScoreOptions } from "cacumen/bulls";
import { type Lang, t } from "../shell/settings";
import { oneOf } from "../storage/guards";
import { LENGTH } from "./lists";

export const LANGS = ["en", "es"] as const;
/** A reply marks each letter, or only counts the bulls and the cows. */
export const REPLIES = ["letters", "counts"] as const;

export interface WordRules {
  /** The language of the words, which need not be that of the screen. */
  words: Lang;
  reply: (typeof REPLIES)[number];
}

export const isLang = oneOf(LANGS);
export const isReply = oneOf(REPLIES);

/** The rules that a link names, and else the usual ones in `lang`. */
export function rulesIn(query: URLSearchParams, lang: Lang): WordRules {
  const [words, reply] = [query.get("words"), query.get("reply")];
  return { words: isLang(words) ? words : lang, reply: isReply(reply) ? reply : "letters" };
}

export const KEY_ROWS: Record<Lang, string[]> = {
  en: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
};

export const lettersOf = (lang: Lang): string[] => [...KEY_ROWS[lang].join("")].sort();

/** The rules as options for the engine. They allow any letters, until `words` is added. */
export const optionsOf = ({ words, reply }: WordRules): ScoreOptions => ({
  symbols: lettersOf(words).join(""),
  length: LENGTH,
  repeats: true,
  scoring: reply === "letters" ? "wordle" : "standard",
});

/** Counts tell far less than marks do, so they have no limit. */
export const mostGuesses = ({ reply }: WordRules): number => (reply === "letters" ? 6 : Infinity);

export const wordTitle = (): string => t("The word", "La palabra");

export const langName = (lang: Lang): string =>
  lang === "en" ? t("English", "Inglés") : t("Spanish", "Español");

export const replyKindName = (reply: WordRules["reply"]): string =>
  reply === "letters"
    ? t("Letter by letter", "Letra a letra")
    : t("Bulls and cows", "Toros y vacas");
