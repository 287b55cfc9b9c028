/** The words of the Print screen. */

import type { Part } from "cacumen/print";
import { t } from "../shell/settings";
import type { Book } from "../storage/books";
import { ruleName } from "../sudoku/variants";
import type { Product } from "./form";

/** The label of each option's control, by which an error names it too. */
export const labels = () => ({
  title: t("Title", "Título"),
  subtitle: t("Subtitle", "Subtítulo"),
  author: t("Author", "Autor"),
  isbn: "ISBN",
  copyright: t("Copyright notice", "Aviso de derechos"),
  paper: t("Paper", "Papel"),
  print_shop: t("Print shop", "Imprenta"),
  per_page: t("Puzzles a page", "Puzles por página"),
  n: t("How many", "Cuántos"),
  level: t("How many", "Cuántos"),
  size: t("Size", "Tamaño"),
  copies: t("Pupils", "Alumnos"),
  lesson: t("Technique", "Técnica"),
  answers: t("Answers", "Soluciones"),
  large_print: t("Large print", "Letra grande"),
  shapes: t("Shapes for digits", "Figuras en vez de cifras"),
  explain: t("Explain the answers", "Explicar las soluciones"),
  qr: t("Address for QR codes", "Dirección de los códigos QR"),
  seed: t("Seed", "Semilla"),
  font: t("Font file", "Archivo de fuente"),
  exclude: t("Other PDFs or lists of IDs", "Otros PDF o listas de ID"),
  cover: t("Cover", "Cubierta"),
  cover_design: t("Cover design", "Diseño de la cubierta"),
  cover_colour: t("Cover colour", "Color de la cubierta"),
  pictures: t("Pictures for digits", "Dibujos en vez de cifras"),
  text: t("Your text", "Tu texto"),
  from: t("Name of the file", "Nombre del archivo"),
  files: t("Files that the plan names", "Archivos que nombra el plan"),
  cover_image: t("Cover picture", "Imagen de la cubierta"),
  blurb: t("Text of the back", "Texto de la contracubierta"),
  spine: t("Spine width", "Ancho del lomo"),
});

export const productName = (product: Product): string =>
  ({
    book: t("Book", "Libro"),
    plan: t("Chapters", "Capítulos"),
    class: t("Class set", "Fichas"),
    lesson: t("Lesson", "Lección"),
    cards: t("Cards", "Tarjetas"),
  })[product];

export const titleOf = ({ title, product }: Book): string =>
  title || productName(product as Product) || product;

export const pitch = (product: Product): string =>
  ({
    book: t(
      "A book with its cover, for your own printer or for a print shop.",
      "Un libro con su cubierta, para tu impresora o para una imprenta.",
    ),
    plan: t(
      "A book of your own chapters: puzzles, lessons and text, in your order.",
      "Un libro con tus propios capítulos: puzles, lecciones y texto, en el orden que quieras.",
    ),
    class: t(
      "A different worksheet for each pupil, all equally hard, and the key.",
      "Una ficha distinta para cada alumno, todas igual de difíciles, y las soluciones.",
    ),
    lesson: t(
      "A Sudoku technique, a worked example, exercises and their key.",
      "Una técnica de sudoku, un ejemplo resuelto, ejercicios y sus soluciones.",
    ),
    cards: t(
      "Cards for the boxed Rush Hour, with the solutions on their backs.",
      "Tarjetas para el Rush Hour de caja, con la solución al dorso.",
    ),
  })[product];

export function partName(part: Part): string {
  if (part === "sudoku") return "Sudoku";
  if (part === "rush") return "Rush Hour";
  return part === "bulls" ? t("Lock riddles", "Candados") : ruleName(part);
}

/** For each field that is a menu, its values and their names, in order. */
export const menus = () =>
  ({
    paper: [
      ["a4", "A4"],
      ["letter", t("Letter, 8.5 × 11 in", "Carta, 8,5 × 11 in")],
      ["a5", "A5"],
      ["6x9", "6 × 9 in"],
      ["8x10", "8 × 10 in"],
      ["", t("Another size", "Otro tamaño")],
    ],
    printShop: [
      ["", t("None", "Ninguna")],
      ["kdp", "Amazon KDP"],
      ["lulu", "Lulu"],
      ["ingram", "IngramSpark"],
    ],
    perPage: [["", t("Automatic", "Automático")], ...["1", "2", "4", "6"].map((it) => [it, it])],
    answers: [
      ["back", t("At the back", "Al final")],
      ["apart", t("In their own file", "En otro archivo")],
      ["none", t("None", "Ninguna")],
    ],
    coverDesign: [
      ["", t("Cards", "Tarjetas")],
      ["classic", t("Classic", "Clásico")],
      ["playful", t("For children", "Infantil")],
    ],
  }) satisfies Record<string, string[][]>;
