// Makes the app's styles over for a shadow root on another's page, so that there is one set to keep.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import postcss from "postcss";

const SHEETS = ["base", "shell", "table", "sudoku", "figures", "rush", "bulls", "word", "element"];

const read = (name) => readFileSync(join(import.meta.dirname, `../src/styles/${name}.css`), "utf8");

/** A query on the window's width becomes one on the box's, and one on the window's shape goes. */
function askTheBox(media) {
  for (const query of postcss.list.comma(media.params)) {
    if (/max-height|orientation/.test(query)) continue;
    const [width] = query.match(/\((min|max)-width:[^)]*\)/) ?? [];
    if (width) media.cloneBefore({ name: "container", params: `frame ${width}` });
    else if (!query.includes("min-height")) media.cloneBefore({ params: query });
  }
  media.remove();
}

/** Nothing is inherited from the page, not even a variable that has the name of one of ours. */
function reset(css) {
  const names = new Set(css.match(/(?<=var\()--(?!cacumen-)[\w-]+/g));
  return `.frame{all:initial;${[...names].map((name) => `${name}:initial`).join(";")}}`;
}

export function elementStyles() {
  const root = postcss.parse(SHEETS.map(read).join("\n"));
  root.walkComments((comment) => void comment.remove());
  root.walkAtRules("font-face", (rule) => void rule.remove());
  root.walkAtRules("media", askTheBox);
  const css = root
    .toString()
    .replaceAll(":root", ".frame")
    // A page may give its root any size of type.
    .replace(/([\d.]+)rem\b/g, (_, rems) => `${rems * 16}px`)
    .replace(/\s+/g, " ");
  return reset(css) + css;
}
