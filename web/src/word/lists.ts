/** The words of each language, which `scripts/word-lists.js` writes. They load on first need. */

import type { Failure } from "../engine/worker";
import type { Lang } from "../shell/settings";

export const LENGTH = 5;

/** Each list holds the one before it. */
export interface Lists {
  /** Words that everyone knows, in the order of their days. */
  secrets: string[];
  /** Words that most people know. Hints count and suggest only these. */
  common: string[];
  /** Every word that may be played. */
  all: string[];
}

const loaded = new Map<Lang, Lists>();

async function fetched(lang: Lang): Promise<Lists> {
  const response = await fetch(`words/${lang}.txt`);
  const text = await response.text();
  // A host or a captive network may answer with a page of its own.
  if (!/^([a-zñ ]+\n){3}$/.test(text)) throw new Error(response.statusText);
  const [secrets = [], common = [], rare = []] = text.split("\n").map((line) => line.split(" "));
  return { secrets, common: [...secrets, ...common], all: [...secrets, ...common, ...rare] };
}

export async function listsOf(lang: Lang): Promise<Lists> {
  try {
    const lists = loaded.get(lang) ?? (await fetched(lang));
    loaded.set(lang, lists);
    return lists;
  } catch {
    throw { code: "not-loaded", message: "", options: [] } satisfies Failure;
  }
}
