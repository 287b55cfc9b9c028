import { createContext } from "preact";
import type { Tally } from "../storage/tally";

/** The part of another's page in which an element shows a game. */
export interface Box {
  /** The game hears keys only from within it. */
  frame: HTMLElement;
  /** Whether the visitor is at the game, and not reading the rest of the page. */
  isInUse(): boolean;
  onShown(): void;
  onWon(tally: Tally): void;
}

/** The app, which has the whole page, has no box. */
export const BoxContext = createContext<Box | undefined>(undefined);
