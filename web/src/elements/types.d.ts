/**
 * Importing `cacumen/elements` defines `<cacumen-sudoku>`, `<cacumen-rush>`, `<cacumen-lock>` and
 * `<cacumen-word>`.
 */

export interface Attributes {
  /** A puzzle's ID. Without it, the element shows a daily puzzle. */
  puzzle?: string;
  /** The day, as `YYYY-MM-DD`. It is the visitor's today unless given. */
  date?: string;
  /** A name that gives your site its own puzzles. */
  series?: string;
  level?: "easy" | "medium" | "hard" | "master" | "extreme";
  size?: string | number;
  /** A Sudoku's rules, such as `killer` or `diagonal,jigsaw`, or `counts` for the word. */
  variant?: string;
  /** It is the page's unless given. */
  lang?: string;
  /** It is `light` unless given. */
  theme?: "light" | "dark" | "auto";
}

/** The `detail` of a `cacumen-solved` event. */
export interface Solved {
  id: string;
  /** In seconds. */
  time: number;
  hints: number;
  /** Whether the visitor had given up and seen the answer. */
  shown: boolean;
}

type Tag = "cacumen-sudoku" | "cacumen-rush" | "cacumen-lock" | "cacumen-word";

declare global {
  interface HTMLElementTagNameMap extends Record<Tag, HTMLElement> {}
  interface GlobalEventHandlersEventMap {
    "cacumen-solved": CustomEvent<Solved>;
  }
}

/** It names no type of React's, which a project may not have. */
interface Props extends Attributes {
  key?: string | number;
  ref?: unknown;
  id?: string;
  className?: string;
  style?: object;
  "oncacumen-solved"?(event: CustomEvent<Solved>): void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Record<Tag, Props> {}
  }
}
