/** The keyboard and the mouse, as they work on every screen. */

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { History } from "../storage/saved";
import { BoxContext } from "./box";

export const ARROWS: Record<string, [rows: number, cols: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const isChord = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

const TEXT_FIELDS = "textarea, input:not([type], [data-game])";

export const isInTextField = ({ target }: Event): boolean =>
  target instanceof Element && target.matches(TEXT_FIELDS);

/** Whether the focused control has its own use for a key. */
function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  const activates = key === "Enter" || key === " ";
  // A menu finds its choices by their first letters.
  if (target.matches("select")) return !isChord(event);
  if (target.matches("[type=range], .note")) return activates || key in ARROWS;
  if (target.matches("a, button, summary")) return activates;
  if (target.matches("[type=checkbox]")) return key === " ";
  return isInTextField(event);
}

/**
 * Hears the keys wherever the focus is, in the page or in an element's box, so that they work on
 * arrival and after a click. `onKey` says whether it had a use for the key. One that is `first`
 * hears before the others.
 */
export function useKeys(onKey: (event: KeyboardEvent) => boolean, first = false): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  const frame = useContext(BoxContext)?.frame;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      if (event.defaultPrevented || isTaken(event)) return;
      if (!latest.current(event)) return;
      event.preventDefault();
      // The page round an element may have its own use for the key.
      if (frame) event.stopPropagation();
    };
    const area = frame ?? document.documentElement;
    area.addEventListener("keydown", hear, first);
    return () => area.removeEventListener("keydown", hear, first);
  }, [first, frame]);
}

/** Single keys, by their lower case, and the usual keys to undo and redo. */
export function useShortcuts(actions: Record<string, () => void>, history?: History): void {
  useKeys((event) => {
    const key = event.key.toLowerCase();
    const { undo, redo } = history ?? {};
    const chords = { z: event.shiftKey ? redo : undo, y: redo };
    const table: Record<string, (() => void) | undefined> = isChord(event)
      ? chords
      : { u: undo, r: redo, ...actions };
    const action = event.altKey ? undefined : table[key];
    action?.();
    return !!action;
  });
}

const buttonOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("button") : null;

/** A double click counts once, except on a button marked `data-repeats`, such as Undo. */
export function calmClicks(area = document.documentElement): void {
  let [x, y] = [0, 0];
  const dropEcho = (event: MouseEvent) => {
    // A phone counts two quick taps on neighbouring keys as a double click too.
    const isEcho = event.detail === 2 && Math.hypot(event.clientX - x, event.clientY - y) < 12;
    [x, y] = [event.clientX, event.clientY];
    if (!isEcho || !buttonOf(event)?.matches(":not([data-repeats])")) return;
    event.stopPropagation();
    event.preventDefault();
  };
  // A pointer does not give a button the focus, so Enter and the arrows stay with the game.
  const keepFocus = (event: MouseEvent) => {
    if (!buttonOf(event)?.matches(":not(.piece)")) return;
    event.preventDefault();
    area.querySelector<HTMLElement>(`:is(${TEXT_FIELDS}, select, a, button):focus`)?.blur();
  };
  area.addEventListener("click", dropEcho, true);
  area.addEventListener("mousedown", keepFocus);
}
