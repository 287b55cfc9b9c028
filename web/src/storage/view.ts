/** How a game was left on screen: paused or not, and with which hint. It is no part of Undo. */

import { useLayoutEffect } from "preact/hooks";
import { viewKey } from "./games";
import { isCount, isFlag, isText, shape } from "./guards";
import { load, save, useStored } from "./local";
import { countHint } from "./tally";

interface View {
  paused: boolean;
  /** The position for which the last hint was counted. */
  position: string;
  /** How far that hint is open, from 1, or 0 once it is closed. */
  degree: number;
  /** Which of the hint's steps, from 1. */
  step: number;
}

const NOWHERE = "none";

const isView = shape<View>({ paused: isFlag, position: isText, degree: isCount, step: isCount });

function viewOf(path: string): View {
  const stored = load(viewKey(path));
  return isView(stored) ? stored : { paused: false, position: NOWHERE, degree: 0, step: 1 };
}

function amend(path: string, change: Partial<View>): void {
  save(viewKey(path), { ...viewOf(path), ...change });
}

export function usePause(path: string): [isPaused: boolean, setPaused: (paused: boolean) => void] {
  useStored(viewKey(path));
  return [viewOf(path).paused, (paused) => amend(path, { paused })];
}

export interface OpenHint {
  degree: number;
  step: number;
  /** Opens the hint one degree further, up to `most`. */
  deepen(most: number): void;
  /** Opens another step, or the same hint for the position that following it has made. */
  turn(change: Partial<Pick<View, "position" | "degree" | "step">>): void;
  close(): void;
}

/** The hint for a position, which is any text that a move changes. It is counted once. */
export function useOpenHint(path: string, position: string): OpenHint {
  useStored(viewKey(path));
  const close = () => amend(path, { degree: 0, step: 1 });
  useLayoutEffect(() => {
    const view = viewOf(path);
    if (view.degree > 0 && view.position !== position) close();
  }, [position]);

  const present = () => {
    const view = viewOf(path);
    return view.position === position ? view : { degree: 0, step: 1 };
  };
  const deepen = (most: number) => {
    const { degree, step } = present();
    if (viewOf(path).position !== position) countHint(path);
    amend(path, { position, degree: Math.min(degree + 1, most), step });
  };
  const { degree, step } = present();
  return { degree, step, deepen, turn: (change) => amend(path, change), close };
}
