/**
 * All that depends on whose page the games are on. This is `#host` in the app. In the elements,
 * which are guests on another's page, it is `elements/host.ts`.
 */

import type { Lang } from "./settings";

export const IS_GUEST: boolean = false;

/** Every stored key starts with the version of the format. */
export const PREFIX: string = "cacumen.v1.";

/** The settings that are not the player's to choose. */
export const FIXED: { lang?: Lang } = {};

export const newWorker = (): Worker =>
  new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" });

/** An engine's WebAssembly, where a worker cannot find its own. */
export const moduleOf = async (_puzzle: string): Promise<WebAssembly.Module | undefined> =>
  undefined;

export const wordsAddress = (lang: Lang): string => `words/${lang}.txt`;
