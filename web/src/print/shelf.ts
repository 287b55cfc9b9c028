/** The books that were made here: their files, and which of them a new one leaves out. */

import type { BookFiles } from "cacumen/print";
import { type Book, books, keepBooks } from "../storage/books";
import { keepFile } from "../storage/files";
import type { Form } from "./form";

/** A book's files, and the request that they were made from. */
export interface Made {
  files: BookFiles;
  asked: string;
}

export const filesKey = (book: Book | undefined): string => `book.${book?.made}`;

export async function unshelve(book: Book): Promise<void> {
  keepBooks(books().filter(({ made }) => made !== book.made));
  await keepFile(filesKey(book), undefined);
}

/** A book that is made again, with the same title and puzzles, takes its own place. */
export async function shelve(book: Book, made: Made | undefined): Promise<boolean> {
  const isKept = await keepFile(filesKey(book), made);
  const nameOf = ({ product, title, ids }: Book) => JSON.stringify([product, title, ids]);
  const former = books().find((other) => nameOf(other) === nameOf(book));
  keepBooks([book, ...books()].sort((a, b) => b.made - a.made));
  if (former) await unshelve(former);
  return isKept;
}

const listed = (stamps: string): string[] => stamps.split(",").filter(Boolean);

/** Unless the user says otherwise, a book leaves out all earlier books but the one that it remakes. */
export function isLeftOut(book: Book, product: string, form: Form): boolean {
  if (listed(form.leftOut).includes(String(book.made))) return true;
  if (listed(form.letIn).includes(String(book.made))) return false;
  const isRemade = book.title === form.title.trim() && book.seed === form.seed.trim();
  return product === "book" && book.product === "book" && !isRemade;
}

/** The change to a form that leaves a book out, or lets it in. */
export function leaving(book: Book, form: Form, isOut: boolean): Partial<Form> {
  const stamp = String(book.made);
  const amended = (stamps: string, hasIt: boolean) =>
    [...listed(stamps).filter((other) => other !== stamp), ...(hasIt ? [stamp] : [])].join();
  return { leftOut: amended(form.leftOut, isOut), letIn: amended(form.letIn, !isOut) };
}
