/** What is too large for `localStorage`, such as a picture or a PDF. It is kept in IndexedDB. */

import { createStore, del, get, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { askToKeep } from "./local";

const store = createStore("cacumen.v1", "files");
/** What the browser refused to store. It lasts as long as the page. */
const refused = new Map<string, unknown>();
/** Tells every tab, this one too, the key of what has changed. */
const NEWS = "cacumen.v1.files";
const news = new BroadcastChannel(NEWS);

export async function loadFile<T>(key: string): Promise<T | undefined> {
  if (refused.has(key)) return refused.get(key) as T;
  try {
    return await get<T>(key, store);
  } catch {
    return undefined;
  }
}

/** Stores a value, or with `undefined` removes it, and says whether the browser did so. */
export async function keepFile(key: string, value: unknown): Promise<boolean> {
  try {
    await (value === undefined ? del(key, store) : set(key, value, store));
    refused.delete(key);
    askToKeep();
  } catch {
    refused.set(key, value);
  }
  news.postMessage(key);
  return !refused.has(key);
}

/** What is under a key: `undefined` while it is being read, and `null` if there is nothing. */
export function useFile<T>(key: string): T | null | undefined {
  const [read, setRead] = useState<{ key: string; value: T | null }>();
  useEffect(() => {
    const follow = async () => setRead({ key, value: (await loadFile<T>(key)) ?? null });
    const listener = new BroadcastChannel(NEWS);
    listener.onmessage = ({ data }) => data === key && follow();
    follow();
    return () => listener.close();
  }, [key]);
  return read?.key === key ? read.value : undefined;
}
