/**
 * The ways back and forward from a piece of work. They are patches of the value as it is stored,
 * so a trail may lead through the formats of several releases.
 */

import { isRecord, listOf, shape } from "./guards";
import { difference, isPatch, type Patch, patched } from "./patch";

/** The nearest step of each way is its last. */
export interface Trail {
  past: Patch[];
  future: Patch[];
}

export const isTrail = shape<Trail>({ past: listOf(isPatch), future: listOf(isPatch) });

export const trailKey = (key: string): string => `trail.${key}`;

export interface Work {
  value: unknown;
  trail: Trail | undefined;
}

/** A text that equal values share, in whatever order their fields were written. */
export function fingerprint(value: unknown): string {
  const sorted = (_: string, part: unknown) =>
    isRecord(part) && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(value, sorted);
}

/** The values along one way, from the farthest to the nearest. */
function along(value: unknown, way: Patch[] = []): unknown[] {
  const values = [value];
  for (const patch of way.toReversed()) values.unshift(patched(values[0], patch));
  return values.slice(0, -1);
}

/** Every value that the work has had, with its present one last. */
export const valuesOf = ({ value, trail }: Work): unknown[] => [
  ...along(value, trail?.future),
  ...along(value, trail?.past),
  value,
];

/** `top`, with all that only `under` has had behind it, so that Undo leads to `under` first. */
export function stacked(top: Work, under: Work): Work {
  const known = new Set(valuesOf(top).map(fingerprint));
  const added = valuesOf(under).filter((value) => !known.has(fingerprint(value)));
  if (added.length === 0) return top;
  const line = [...along(top.value, top.trail?.past), ...added, top.value];
  const past = line.slice(1).map((value, at) => difference(value, line[at]));
  return { value: top.value, trail: { past, future: top.trail?.future ?? [] } };
}
