/** What an element is asked to show. */

export const KINDS = ["sudoku", "rush", "lock", "word"] as const;
export type Kind = (typeof KINDS)[number];

/** The attributes that choose the puzzle. */
export const CHOOSERS = ["puzzle", "date", "series", "level", "size", "variant"] as const;
export type Choices = Partial<Record<(typeof CHOOSERS)[number], string>>;

/** The ends of the names of the CSS variables for colours. */
export const COLOURS = ["accent", "background", "text"] as const;

export interface Request {
  kind: Kind;
  choices: Choices;
  theme: "light" | "dark" | "auto";
}
