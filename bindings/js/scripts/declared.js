// Reads which types a declaration file exports.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const DECLARED = /^export (?:declare )?(?:type|interface) (\w+)/gm;
const LISTED = /^export (?:type )?\{([^}]*)\}/gm;
const FORWARDED = /^export (?:type )?\* from "(.+)\.js"/gm;

/** The names that the `.d.ts` file at `path` exports, apart from the functions that it declares. */
export function exportedTypes(path) {
  const text = readFileSync(path, "utf8");
  const captured = (pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
  // In a list, the exported name is an item's last word, as in `type Inner as Outer`.
  const lastWords = (list) => list.match(/\w+(?=\s*(,|$))/g) ?? [];
  return [
    ...captured(DECLARED),
    ...captured(LISTED).flatMap(lastWords),
    ...captured(FORWARDED).flatMap((file) => exportedTypes(join(dirname(path), `${file}.d.ts`))),
  ];
}
