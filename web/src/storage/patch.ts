/** The difference between two JSON values, so that a long trail of undoing takes little room. */

import { isCount, isRecord, isText, listOf } from "./guards";

type Path = (string | number)[];

/** Values to write, each at the end of a path of keys. A path with no value is cleared. */
export type Patch = ([path: Path, value: unknown] | [path: Path])[];

const isPath = listOf((key): key is string | number => isCount(key) || isText(key));
export const isPatch = listOf(
  (write): write is Patch[number] => Array.isArray(write) && isPath(write[0]),
);

/** What turns `from` into `to`. It is empty if they are equal. */
export function difference(from: unknown, to: unknown, path: Path = []): Patch {
  if (from === to) return [];
  if (to === undefined) return [[path]];
  const whole: Patch = [[path, to]];
  if (!isRecord(from) || !isRecord(to) || Array.isArray(from) !== Array.isArray(to)) return whole;
  const keys = Array.isArray(to) ? ["length", ...to.keys()] : Object.keys({ ...from, ...to });
  const parts = keys.flatMap((key) => difference(from[key], to[key], [...path, key]));
  return JSON.stringify(parts).length < JSON.stringify(whole).length ? parts : whole;
}

function written(target: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (!isRecord(target)) return target;
  const copy = Array.isArray(target) ? [...target] : { ...target };
  Reflect.set(copy, key, written(target[key], rest, value));
  return copy;
}

export const patched = (target: unknown, patch: Patch): unknown =>
  patch.reduce((result, [path, value]) => written(result, path, value), target);
