/** The name and the idea of each technique, from the easiest. Printed lessons have the same. */

import type { Technique } from "cacumen/sudoku";
import lessons from "../../../crates/cacumen-print/lessons.json";
import type { Level } from "../shell/levels";
import { type Lang, settings } from "../shell/settings";

type Wording = { name: string; idea: string };

const LESSONS: Record<Technique, { level: string } & Record<Lang, Wording>> = lessons;

export const TECHNIQUES = Object.keys(LESSONS) as Technique[];
const start = (technique: Technique): number => TECHNIQUES.indexOf(technique);
/** The plain ones come first, then those of killer and jigsaw, and then those of further rules. */
export const PLAIN_TECHNIQUES = TECHNIQUES.slice(0, start("cage-remainder"));
export const COMMON_TECHNIQUES = TECHNIQUES.slice(start("cage-remainder"), start("rule-single"));
export const FURTHER_TECHNIQUES = TECHNIQUES.slice(start("rule-single"));

export function lesson(technique: Technique): Wording & { level: Level } {
  const entry = LESSONS[technique];
  return { level: entry.level as Level, ...entry[settings.value.lang] };
}
