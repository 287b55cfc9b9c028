/** The page of an iframe: one element, whose kind, attributes and colours are in the address. */

import { CHOOSERS, COLOURS, KINDS } from "./request";

const query = new URLSearchParams(location.search);
const kind = KINDS.find((kind) => kind === query.get("kind")) ?? "sudoku";
const element = document.createElement(`cacumen-${kind}`);

for (const name of [...CHOOSERS, "theme"]) element.setAttribute(name, query.get(name) ?? "");
for (const name of COLOURS) {
  const colour = query.get(name) ?? "";
  if (CSS.supports("color", colour)) element.style.setProperty(`--cacumen-${name}`, colour);
}
element.style.setProperty("--cacumen-font", query.get("font"));
document.documentElement.lang = query.get("lang") ?? navigator.language;
document.body.style.margin = "0";
document.querySelector("main")?.append(element);
