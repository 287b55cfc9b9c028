/** Small helpers that every screen uses. */

import { t } from "./settings";

/** Class names, without those that do not apply. */
export const classes = (...names: unknown[]): string => names.filter(Boolean).join(" ");

/** Short facts on one line, without those that do not apply. */
export const dotted = (facts: unknown[]): string => facts.filter(Boolean).join(" · ");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The numbers from 0 up to, but not including, `length`. */
export const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** The list without the item if it has it, and otherwise with it. */
export const toggled = <T>(list: T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export const placeName = (row: number, col: number): string =>
  t(`row ${row}, column ${col}`, `fila ${row}, columna ${col}`);
