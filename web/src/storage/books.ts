/** The books that the Print screen has made, by their puzzles, so that later ones can avoid them. */

import { isCount, isText, listOf, optional, shape, soundItems } from "./guards";
import { load, save } from "./local";

export interface Book {
  /** When it was made, in milliseconds since 1970. */
  made: number;
  product: string;
  title: string;
  ids: string[];
  pages: number;
  seed?: string | undefined;
}

export const isBook = shape<Book>({
  made: isCount,
  product: isText,
  title: isText,
  ids: listOf(isText),
  pages: isCount,
  seed: optional(isText),
});

/** From the latest. */
export const books = (): Book[] => soundItems(load("books"), isBook);

export const keepBooks = (all: Book[]): void => save("books", all);
