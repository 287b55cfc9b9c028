/** The words of each language, which `scripts/word-lists.js` writes. They load on first need. */

import { wordsAddress } from "#host";
import type { Failure } from "../engine/worker";
import type { Lang } from "../shell/settings";

export const LENGTH = 5;

/** Each list holds the one before it. */
export interface Lists {
  /** Words that everyone knows, in the order of their days. */
  secrets: string[];
  /** Words that most people know. Hints count and suggest only these. */
  common: string[];
  /** Those that the solver may suggest: all but the vulgar ones. */
  polite: string[];
  /** Every word that may be played. */
  all: string[];
}

const loaded = new Map<Lang, Lists>();

/** The file has a line for the words that each list adds. */
export function listsIn(text: string): Lists {
  // A host or a captive network may answer with a page of its own.
  if (!/^([a-zñ ]+\n){4}$/.test(text)) throw new Error("not a list of words");
  const lines = text.split("\n").map((line) => line.split(" "));
  const first = (count: number) => lines.slice(0, count).flat();
  return { secrets: first(1), common: first(2), polite: first(3), all: first(4) };
}

async function fetched(lang: Lang): Promise<Lists> {
  const response = await fetch(wordsAddress(lang));
  return listsIn(await response.text());
}

export async function listsOf(lang: Lang): Promise<Lists> {
  try {
    const lists = loaded.get(lang) ?? (await fetched(lang));
    loaded.set(lang, lists);
    return lists;
  } catch {
    throw { code: "not-loaded", message: "" } satisfies Failure;
  }
}
