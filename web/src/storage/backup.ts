/** Everything that is stored, as one file, and the way to add such a file to what is here. */

import { games } from "./games";
import { isRecord, oneOf, shape } from "./guards";
import { keys, load, parse, save } from "./local";
import { type Arrivals, merge } from "./merge";

const isBackup = shape({ app: oneOf(["cacumen"]), format: oneOf([1]), stored: isRecord });

export function backupText(): string {
  save("games", games());
  const stored = Object.fromEntries(keys().map((key) => [key, load(key)]));
  return JSON.stringify({ app: "cacumen", format: 1, stored });
}

/** Adds a backup to what is stored, and says what was new in it, unless it is no backup. */
export function restore(text: string): Arrivals | undefined {
  const backup = parse(text);
  return isBackup(backup) ? merge(backup.stored) : undefined;
}
