/** Stored work, such as a game or a draft. Every change to it can be undone and redone. */

import { useMemo, useRef, useState } from "preact/hooks";
import { askToKeep, load, save, useStored } from "./local";
import { difference, type Patch, patched } from "./patch";
import { isTrail, type Trail, trailKey } from "./trail";

const MOST_UNDONE = 300;

/** Where a piece of work is stored, and how it is read. */
export interface Slot<T> {
  key: string;
  fresh: T;
  /** The work in a stored value of any release, unless it is damaged. */
  read(stored: unknown): T | undefined;
  /** The steps back that a value holds in itself, for one that was stored with no trail. */
  ownPast?(stored: unknown): Patch[];
}

export const current = <T>(slot: Slot<T>): T => slot.read(load(slot.key)) ?? slot.fresh;

function trailOf<T>(slot: Slot<T>): Trail {
  const [trail, stored] = [load(trailKey(slot.key)), load(slot.key)];
  if (slot.read(stored) === undefined) return { past: [], future: [] };
  return isTrail(trail) ? trail : { past: slot.ownPast?.(stored) ?? [], future: [] };
}

function write(key: string, value: unknown, { past, future }: Trail): void {
  save(key, value);
  save(trailKey(key), { past: past.slice(-MOST_UNDONE), future });
  askToKeep();
}

/** The work as it is stored, which is what its trail leads from. */
function asStored<T>(slot: Slot<T>): unknown {
  const stored = load(slot.key);
  return slot.read(stored) === undefined ? slot.fresh : stored;
}

/**
 * How a change joins the trail. A `step` is undone alone, and one that is `joined` together with
 * the step before it, as the letters of a word are. Nothing before a `final` one can be undone.
 */
type Manner = "step" | "joined" | "final";

export function commit<T>(slot: Slot<T>, after: T, manner: Manner = "step"): void {
  if (difference(after, current(slot)).length === 0) return;
  const before = asStored(slot);
  const { past } = trailOf(slot);
  const origin = manner === "joined" ? patched(before, past.pop() ?? []) : before;
  past.push(difference(after, origin));
  write(slot.key, after, { past: manner === "final" ? [] : past, future: [] });
}

function travel<T>(slot: Slot<T>, from: keyof Trail, to: keyof Trail): void {
  const trail = trailOf(slot);
  const patch = trail[from].pop();
  if (!patch) return;
  const before = asStored(slot);
  const after = patched(before, patch);
  const isSound = slot.read(after) !== undefined;
  if (isSound) trail[to].push(difference(after, before));
  write(slot.key, isSound ? after : before, trail);
}

export interface History {
  canUndo: boolean;
  canRedo: boolean;
  undo(): void;
  redo(): void;
}

interface ChangeOptions {
  /** Changes in a row that name the same run are undone together. */
  run?: string;
  final?: boolean;
}

export interface Saved<T> extends History {
  value: T;
  /**
   * Changes may wait for the engine. They are made in the order given, however fast the player
   * is, and one that fails, such as an illegal move, is dropped.
   */
  update(change: (value: T) => T | Promise<T>, options?: ChangeOptions): Promise<void>;
}

/** The work in a slot. With `given`, that is shown instead, and stored only once it is changed. */
export function useSaved<T>(slot: Slot<T>, given?: T): Saved<T> {
  const [text, trailText] = [useStored(slot.key), useStored(trailKey(slot.key))];
  const stored = useMemo(() => current(slot), [slot.key, text]);
  const trail = useMemo(() => trailOf(slot), [slot.key, text, trailText]);
  const [guest, setGuest] = useState(() =>
    given !== undefined && difference(stored, given).length > 0 ? given : undefined,
  );
  const work = useRef({ queue: Promise.resolve(), guest, run: "" }).current;

  const enqueue = (task: () => void | Promise<void>) => {
    work.queue = work.queue.then(task).catch(() => undefined);
    return work.queue;
  };
  const update: Saved<T>["update"] = (change, { run = "", final } = {}) =>
    enqueue(async () => {
      const after = await change(work.guest ?? current(slot));
      if (work.guest !== undefined) commit(slot, work.guest);
      work.guest = undefined;
      setGuest(undefined);
      if (difference(current(slot), after).length === 0) return;
      commit(slot, after, final ? "final" : run && run === work.run ? "joined" : "step");
      work.run = run;
    });
  const move = (from: keyof Trail, to: keyof Trail) => () =>
    void enqueue(() => {
      work.run = "";
      if (work.guest === undefined) travel(slot, from, to);
    });
  return {
    value: guest ?? stored,
    update,
    canUndo: guest === undefined && trail.past.length > 0,
    canRedo: guest === undefined && trail.future.length > 0,
    undo: move("past", "future"),
    redo: move("future", "past"),
  };
}
