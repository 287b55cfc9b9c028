/** The name and the idea of each technique, from the easiest. Printed lessons have the same. */

import type { Technique } from "cacumen/sudoku";
import lessons from "../../../crates/cacumen-print/lessons.json";
import type { Level } from "../shell/levels";
import { type Lang, settings } from "../shell/settings";

type Wording = { name: string; idea: string };

const LESSONS: Record<Technique, { level: string } & Record<Lang, Wording>> = lessons;

export const TECHNIQUES = Object.keys(LESSONS) as Technique[];
/** Those of killer and jigsaw come last. */
export const VARIANT_TECHNIQUES = TECHNIQUES.slice(TECHNIQUES.indexOf("cage-remainder"));

export function lesson(technique: Technique): Wording & { level: Level } {
  const entry = LESSONS[technique];
  return { level: entry.level as Level, ...entry[settings.value.lang] };
}
