/** The practice positions that the player has got right, each as `technique/number`. */

import type { Technique } from "cacumen/sudoku";
import { isText, soundItems } from "../storage/guards";
import { load, save } from "../storage/local";

const learnt = (): string[] => soundItems(load("learnt"), isText);

export function noteLearnt(technique: Technique, number: number): void {
  save("learnt", [...new Set([...learnt(), `${technique}/${number}`])]);
}

export const hasPractised = (technique: Technique): boolean =>
  learnt().some((done) => done.startsWith(`${technique}/`));

/** The number of the first position that is still to be got right. */
export function nextToPractise(technique: Technique): number {
  const done = learnt();
  let number = 1;
  while (done.includes(`${technique}/${number}`)) number++;
  return number;
}
