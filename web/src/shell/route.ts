/** Routes live in the fragment, so the site needs no server rules and works on any path. */

import { IS_GUEST } from "#host";
import { Store } from "./store";

export interface Route {
  parts: string[];
  query: URLSearchParams;
  /** Counts navigations, so that each one starts a fresh screen. */
  visit: number;
}

let visits = 0;

function read(): Route {
  const [, path = "", query] = /^#?([^?]*)\??(.*)$/.exec(IS_GUEST ? "" : location.hash) ?? [];
  const parts = path.split("/").filter(Boolean);
  return { parts, query: new URLSearchParams(query), visit: visits++ };
}

export const route = new Store(read());
if (!IS_GUEST) addEventListener("hashchange", () => route.set(read()));

export function link(path: string, query?: Record<string, string>): string {
  return `#/${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

export function go(href: string): void {
  location.hash = href;
}

/** Goes on without leaving the present address in the history. */
export function redirect(href: string): void {
  history.replaceState(null, "", href);
  route.set(read());
}

/** Keeps the address in step with the screen, which stays as it is. */
export function rewrite(href: string): void {
  try {
    history.replaceState(null, "", href);
  } catch {
    // Safari refuses more than a hundred of these in ten seconds. The next one catches up.
  }
}
