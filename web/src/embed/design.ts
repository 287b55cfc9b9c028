/** What a webmaster has chosen, and the HTML that it comes to. */

import { COLOURS, KINDS, type Kind } from "../elements/request";
import { LEVELS, type Level } from "../shell/levels";
import type { Lang } from "../shell/settings";
import { isCount, isText, oneOf, shape, withDefaults } from "../storage/guards";
import type { Slot } from "../storage/saved";

export const THEMES = ["light", "dark", "auto"] as const;

/** An empty text leaves the element its default. */
export interface Design extends Record<(typeof COLOURS)[number], string> {
  kind: Kind;
  series: string;
  level: Level;
  size: number;
  variant: string;
  lang: Lang;
  theme: (typeof THEMES)[number];
}

export const NO_COLOURS = { accent: "", background: "", text: "" };

/** The size and the rules with which each kind starts. */
export const startOf = (kind: Kind) =>
  ({ kind, level: "medium", size: kind === "rush" ? 6 : 9, variant: "" }) as const;

const isColour = (value: unknown): value is string =>
  isText(value) && /^(#[\da-f]{6})?$/.test(value);

export function draftIn(lang: Lang): Slot<Design> {
  const fresh: Design = { ...startOf("sudoku"), ...NO_COLOURS, series: "", lang, theme: "light" };
  const isDesign = shape<Design>({
    kind: oneOf(KINDS),
    series: isText,
    level: oneOf(LEVELS),
    size: isCount,
    variant: isText,
    lang: oneOf(["en", "es"]),
    theme: oneOf(THEMES),
    accent: isColour,
    background: isColour,
    text: isColour,
  });
  return { key: "draft.embed", fresh, read: withDefaults(fresh, isDesign) };
}

type Pairs = [name: string, value: string][];

const given = (pairs: Pairs): Pairs => pairs.filter(([, value]) => value);

function attributesOf({ kind, series, level, size, variant, lang, theme }: Design): Pairs {
  const hasSize = (kind === "sudoku" || kind === "rush") && size !== startOf(kind).size;
  return given([
    ["series", series.trim()],
    ["level", kind === "word" ? "" : level],
    ["size", hasSize ? String(size) : ""],
    ["variant", variant],
    ["lang", lang],
    ["theme", theme === "light" ? "" : theme],
  ]);
}

const coloursOf = (design: Design): Pairs => given(COLOURS.map((name) => [name, design[name]]));

/** The browser writes the HTML, so whatever was typed stays text. */
function html(tag: string, attributes: Pairs): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element.outerHTML;
}

const besideApp = (file: string): string => new URL(file, location.href).href;

export function scriptLines(design: Design): string {
  const script = html("script", [
    ["type", "module"],
    ["src", besideApp("embed.js")],
  ]);
  const element = html(`cacumen-${design.kind}`, attributesOf(design));
  // The app's own policy refuses a style attribute, even on an element that is never shown.
  const style = coloursOf(design).map(([name, colour]) => `--cacumen-${name}: ${colour}`);
  const ending = `></cacumen-${design.kind}>`;
  const styled = style.length > 0 ? ` style="${style.join("; ")}"${ending}` : ending;
  return `${script}\n${element.slice(0, -ending.length)}${styled}`;
}

export function frameAddress(design: Design): string {
  const query = [["kind", design.kind], ...attributesOf(design), ...coloursOf(design)];
  return besideApp(`embed.html?${new URLSearchParams(query)}`);
}

/** In pixels: the room for the game and a hint, on a phone or a desk. */
export const FRAME_HEIGHT: Record<Kind, number> = { sudoku: 880, rush: 820, lock: 820, word: 760 };

export const frameLine = (design: Design, title: string): string =>
  html("iframe", [
    ["src", frameAddress(design)],
    ["title", title],
    ["width", "100%"],
    ["height", String(FRAME_HEIGHT[design.kind])],
    ["frameborder", "0"],
    ["allow", "clipboard-write; web-share"],
  ]);
