/** Routes that stand for a puzzle still to be chosen, and that give way to its own link. */

import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import type { Engines } from "../engine/worker";
import { games, isUnfinished, remember } from "../storage/games";
import { today } from "./days";
import { link, redirect } from "./route";
import { Pending } from "./screen";
import type { Lang } from "./settings";

interface DealProps {
  /** The route that takes the puzzle's ID. */
  under: string;
  make(engines: Engines, lang: Lang): Promise<{ id: string; date?: string } | undefined>;
}

/** Makes a puzzle and opens it. */
export function Deal({ under, make }: DealProps) {
  const made = useAnswer(make, []);
  useLayoutEffect(() => {
    if (!made.value) return;
    const { id, date } = made.value;
    remember(`${under}/${id}`, date ? { date } : {});
    redirect(link(`${under}/${id}`));
  }, [made.value, under]);
  return <Pending answer={made} />;
}

/** Opens the latest game unless it is over. One in play is kept, whatever its day. */
export function Resume({ under, otherwise }: { under: string; otherwise: string }) {
  useLayoutEffect(() => {
    const last = games().find(({ path }) => path.startsWith(`${under}/`));
    const isFresh = last?.state === "new" && ["", today()].includes(last.date);
    redirect(link(last && (isUnfinished(last) || isFresh) ? last.path : otherwise));
  }, [under, otherwise]);
  return null;
}

/** The options that a link names. They are checked by the engine, which reports a bad one. */
export function optionsIn<T>(query: URLSearchParams, names: (keyof T & string)[]): T {
  const given = [...query].filter(([name]) => (names as string[]).includes(name));
  const typed = (name: string, text: string) => {
    if (name === "variant") return text.split(",").filter(Boolean);
    const isNumber = ["size", "walls", "generator"].includes(name) && /^\d+$/.test(text);
    return isNumber ? Number(text) : text;
  };
  return Object.fromEntries(given.map(([name, text]) => [name, typed(name, text)])) as T;
}
