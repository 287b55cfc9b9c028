/**
 * What survives a reload, as JSON by key. Storage is the only copy: every tab reads it before it
 * writes, and is told when another has written, so tabs follow each other.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { IS_GUEST, PREFIX } from "#host";
import { Store } from "../shell/store";

/** What the browser refused to store. It lasts as long as the page. */
const refused = new Map<string, string>();
const watchers = new Set<() => void>();

/** True while the browser has refused to store something. */
export const storageFailed = new Store(false);

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}
addEventListener("storage", tellWatchers);
// A tab that was asleep may have missed the news.
addEventListener("pageshow", tellWatchers);
document.addEventListener("visibilitychange", tellWatchers);

/** Calls `watcher` whenever this tab or another may have stored something. */
export function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** A browser that blocks storage throws at any use of it. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const textOf = (key: string): string =>
  refused.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? "";

export const parse = (text: string): unknown => attempt(() => JSON.parse(text));

/** The value under a key, unchecked, or `undefined`. */
export const load = (key: string): unknown => parse(textOf(key));

export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  storageFailed.set(refused.size > 0);
  tellWatchers();
}

export function remove(key: string): void {
  refused.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keys(): string[] {
  const own = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...own, ...refused.keys()])];
}

/** The text under a key. The component is drawn again whenever it changes. */
export function useStored(key: string): string {
  const [, setText] = useState(() => textOf(key));
  useLayoutEffect(() => {
    const follow = () => setText(textOf(key));
    follow();
    return watch(follow);
  }, [key]);
  return textOf(key);
}

let hasAsked = false;

/** Asks the browser not to clear our storage. Some ask the player, so it waits for a first move. */
export function askToKeep(): void {
  if (!hasAsked && !IS_GUEST) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
