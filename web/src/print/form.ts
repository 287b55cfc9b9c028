/** What the Print screen asks, as it is typed and stored, and the request that it comes to. */

import type { BookFilesOptions, BookKind, BookPlanOptions, Part } from "cacumen/print";
import { VARIANTS, VARIANTS_OF_NUMBERS } from "cacumen/sudoku";
import { GENERATOR } from "../rush/moves";
import { LEVELS } from "../shell/levels";
import type { Lang } from "../shell/settings";
import { isRecord } from "../storage/guards";
import { type Saved, useSaved } from "../storage/saved";
import { COMMON, FURTHER, sizesFor } from "../sudoku/variants";
import type { Picked } from "./picked";
import { FIRST_PLAN } from "./plan";

export const PRODUCTS = ["book", "plan", "class", "lesson", "cards"] as const;
export type Product = (typeof PRODUCTS)[number];

export const SUDOKUS = ["sudoku", ...COMMON, ...FURTHER] as const;
export const PARTS: readonly Part[] = [...SUDOKUS, "rush", "bulls"];
/** Those that are not folded away. */
export const USUAL_PARTS: readonly Part[] = ["sudoku", ...COMMON, "rush", "bulls"];

/** Countries whose schools print on Letter. */
const usesLetter = /-(US|CA|MX|CL|CO|VE|PH|CR|GT|PR)$/.test(navigator.language);

const BLANK = {
  /** Names of `PARTS`, with commas between. */
  puzzles: "sudoku",
  size: "9",
  easy: "",
  medium: "",
  hard: "",
  master: "",
  extreme: "",
  lesson: "naked-pair",
  exercises: "4",
  copies: "",
  title: "",
  subtitle: "",
  author: "",
  isbn: "",
  copyright: "",
  paper: usesLetter ? "letter" : "a4",
  ownPaper: "",
  printShop: "",
  perPage: "",
  answers: "back",
  qr: "",
  seed: "",
  blurb: "",
  spine: "",
  coverColour: "blue",
  coverDesign: "",
  /** The TOML of a plan. */
  plan: "",
  /** The books that the user has chosen to leave out or to let in, by when they were made. */
  leftOut: "",
  letIn: "",
  cover: false,
  rising: false,
  largePrint: false,
  shapes: false,
  explain: false,
  colophon: true,
};

export type Form = typeof BLANK;
export type Keys<T> = { [K in keyof Form]: Form[K] extends T ? K : never }[keyof Form];

const USUAL: Record<Product, Partial<Form>> = {
  book: { easy: "20", medium: "20", hard: "20", paper: "6x9", cover: true, rising: true },
  plan: { plan: FIRST_PLAN, cover: true },
  class: { size: "6", easy: "4", medium: "2", copies: "30" },
  lesson: { copies: "1" },
  cards: { puzzles: "rush", easy: "9", medium: "9", hard: "9", master: "9", rising: true },
};

/** A product's form, which outlives the page. */
export function useForm(product: Product): Saved<Form> {
  const fresh = { ...BLANK, ...USUAL[product] };
  const isSound = ([name, value]: [string, unknown]) =>
    typeof value === typeof BLANK[name as keyof Form];
  const read = (stored: unknown) =>
    isRecord(stored)
      ? { ...fresh, ...Object.fromEntries(Object.entries(stored).filter(isSound)) }
      : undefined;
  return useSaved({ key: `draft.print.${product}`, fresh, read });
}

export const partsOf = (form: Form): Part[] =>
  PARTS.filter((part) => form.puzzles.split(",").includes(part));

/** The one kind of Sudoku that the form asks for, if it asks for nothing else. */
export function onlySudoku(form: Form): Part | undefined {
  const parts = partsOf(form);
  return parts.length === 1 ? SUDOKUS.find((part) => part === parts[0]) : undefined;
}

export function sizesOf(part: Part | undefined): string[] {
  if (!part) return ["9"];
  // A variant takes long to make above 9×9, and a book has many.
  return sizesFor(part)
    .filter((size) => part === "sudoku" || size <= 9)
    .map(String);
}

/** Whether shapes or pictures can stand for the digits of a kind of Sudoku. */
export const suitsShapes = (part: Part | undefined): boolean =>
  !VARIANTS_OF_NUMBERS.some((rule) => rule === part);

export const sizeOf = (form: Form): string =>
  sizesOf(onlySudoku(form)).includes(form.size) ? form.size : "9";

export const canHaveShapes = (form: Form): boolean =>
  Number(sizeOf(form)) <= 6 && suitsShapes(onlySudoku(form));

/** The levels that the chosen puzzles have. */
export function levelsOf(form: Form) {
  if (sizeOf(form) === "4") return LEVELS.slice(0, 1);
  return form.puzzles === "bulls" ? LEVELS.slice(0, 3) : LEVELS;
}

function puzzles(form: Form): [BookKind, BookFilesOptions] {
  const counts = levelsOf(form).filter((level) => Number(form[level]) !== 0);
  const level = counts.map((level) => `${level}:${form[level]}`).join() || "easy:0";
  const [parts, sudoku] = [partsOf(form), onlySudoku(form)];
  if (sudoku) {
    const variant = VARIANTS.filter((rule) => rule === sudoku);
    const shapes = form.shapes && canHaveShapes(form);
    return ["sudoku", { level, variant, size: Number(sizeOf(form)), shapes }];
  }
  if (form.puzzles === "rush") return ["rush", { level, generator: GENERATOR }];
  if (parts.length === 1) return [parts[0] as BookKind, { level }];
  return ["mixed", { level, puzzles: parts }];
}

const given = (text: string) => text.trim() || undefined;

function publishing(form: Form, files: Picked): BookFilesOptions {
  const cover: BookFilesOptions = {
    cover: true,
    coverColour: form.coverColour,
    coverDesign: given(form.coverDesign) as BookFilesOptions["coverDesign"],
    coverImage: files.coverImage?.[0]?.bytes,
    blurb: given(form.blurb),
    spine: given(form.spine),
  };
  return {
    subtitle: given(form.subtitle),
    isbn: given(form.isbn),
    copyright: given(form.copyright),
    printShop: given(form.printShop) as BookFilesOptions["printShop"],
    ...(form.cover && cover),
  };
}

const excluded = ({ earlier = [] }: Picked, leftOut: string[]) => [
  ...earlier.map(({ bytes }) => bytes),
  ...leftOut,
];

/** The options of `bookPlan`. */
export function besidePlan(
  form: Form,
  picked: Picked,
  leftOut: string[],
  lang: Lang,
): BookPlanOptions {
  const files = Object.fromEntries((picked.named ?? []).map(({ name, bytes }) => [name, bytes]));
  return { files, exclude: excluded(picked, leftOut), cover: form.cover, preview: 8, lang };
}

/** The arguments of `bookFiles`. A field that the product does not show has its usual value. */
export function requestOf(
  product: Product,
  form: Form,
  files: Picked,
  leftOut: string[],
  lang: Lang,
): [BookKind, BookFilesOptions] {
  const common: BookFilesOptions = {
    title: given(form.title),
    author: given(form.author),
    // By its measures, since an error would give Letter its English name.
    paper: form.paper === "letter" ? "8.5x11" : form.paper || form.ownPaper,
    perPage: form.perPage ? Number(form.perPage) : undefined,
    answers: form.answers === "back" ? "back" : "none",
    key: form.answers === "apart",
    order: form.rising ? "rising" : undefined,
    largePrint: form.largePrint,
    explain: form.explain,
    qr: given(form.qr),
    seed: given(form.seed),
    noColophon: !form.colophon,
    font: files.font?.[0]?.bytes,
    exclude: excluded(files, leftOut),
    preview: product === "book" ? 6 : 4,
    lang,
  };
  const copies = Number(form.copies);
  const sheets = copies === 1 ? { worksheet: true } : { copies };
  if (product === "lesson") {
    const { lesson } = form;
    return ["sudoku", { ...common, ...sheets, lesson, n: Number(form.exercises) }];
  }
  const [kind, chosen] = puzzles(form);
  if (product === "book") return [kind, { ...common, ...chosen, ...publishing(form, files) }];
  return [kind, { ...common, ...chosen, ...(product === "cards" ? { cards: true } : sheets) }];
}
