import type { ComponentChildren } from "preact";
import type { Engines } from "../engine/worker";
import type { Level } from "./levels";

/** A game as a list shows it. */
export interface Glance {
  picture: ComponentChildren;
  variant?: string | undefined;
  level?: Level | null | undefined;
  /** How far the player has got, in a few words. */
  progress: string;
}

type Query = Record<string, string>;

interface Daily {
  /** A line that invites to it. */
  pitch(): string;
  /** Its ID, and what its link says beside the date if that is not `query`. */
  make(engines: Engines, date: string): Promise<{ id: string; query?: Query }>;
  query?: Query;
}

/** What the home screen, the calendar and the statistics need to know of a kind of game. */
export interface Kind {
  /** Its games' routes are this, a slash and an ID. */
  under: string;
  /** Its name, or that of one of its variants. */
  name(variant?: string): string;
  /** If it has a puzzle for each day. */
  daily?: Daily;
  /** Looks at a game as it is stored. `level` is given if it is known already. */
  glance(engines: Engines, id: string, level?: Level): Promise<Glance>;
}
