/** Letters with their marks. A mark is a shape as well as a colour, and has a name. */

import { t } from "../shell/settings";
import { classes, upTo } from "../shell/small";
import { LENGTH } from "./lists";

/** By the digits of a pattern. */
const LOOKS = ["absent", "elsewhere", "right"];

export const tile = (mark: string | undefined): string =>
  classes("tile", mark && LOOKS[Number(mark)]);

const markName = (mark: string): string | undefined =>
  [t("absent", "no está"), t("elsewhere", "en otro sitio"), t("in place", "en su sitio")][
    Number(mark)
  ];

export const letterName = (letter: string, mark: string | undefined): string =>
  mark ? `${letter.toUpperCase()} ${markName(mark)}` : letter.toUpperCase();

export const markedName = (word: string, pattern: string | undefined): string =>
  [...word].map((letter, at) => letterName(letter, pattern?.[at])).join(", ");

export function Tiles({ word = "", pattern }: { word?: string; pattern?: string | undefined }) {
  return (
    <span
      class="tiles"
      role="img"
      aria-label={markedName(word, pattern)}
      aria-hidden={!word || undefined}
    >
      {upTo(LENGTH).map((at) => (
        <span key={at} class={classes(tile(pattern?.[at]), !word[at] && "open")}>
          {word[at]}
        </span>
      ))}
    </span>
  );
}

export function MarksLegend() {
  return (
    <span class="marks-legend">
      {["2", "1", "0"].map((mark) => (
        <span key={mark}>
          <span class={tile(mark)} aria-hidden="true">
            a
          </span>
          {markName(mark)}
        </span>
      ))}
    </span>
  );
}
