/** One cell of the grid. */

import type { Cell, Layout, Step } from "cacumen/sudoku";
import { t } from "../shell/settings";
import { classes, placeName, upTo } from "../shell/small";
import { digitsAt, hasLetters, indexOf, markSide, symbol } from "./cells";
import type { Selection } from "./selection";

/** What a grid shows. Its lists have an entry for each cell. */
export interface Contents {
  clues: number[];
  digits: number[];
  marks?: number[][] | undefined;
  /** The marks are a few notes, which gather in the middle instead of each having its place. */
  gathered?: boolean;
  corners?: number[][] | undefined;
  colours?: number[] | undefined;
  step?: Partial<Step> | undefined;
  /** Cells to flag as wrong or in doubt. */
  flagged?: Cell[] | undefined;
}

export const colourName = (colour: number): string =>
  t(
    "none|yellow|blue|green|pink|purple|grey",
    "ninguno|amarillo|azul|verde|rosa|morado|gris",
  ).split("|")[colour] ?? "";

/** The letters of a cell's sets, or its place in the order of a forcing chain. */
function tagOf(step: Partial<Step>, isHere: (cell: Cell) => boolean): string {
  const { technique, candidates = [], sets = [] } = step;
  if (technique === "forcing-chain") {
    const order = candidates.findIndex(isHere) + 1;
    return order ? `#${order}` : "";
  }
  if (!hasLetters(step)) return "";
  return sets.map((set, at) => (set.some(isHere) ? String.fromCharCode(65 + at) : "")).join("");
}

/** What the eye learns of a cell from the lines and shades of a variant. */
function homesOf(
  { areas, cages, figures, captions }: Layout,
  isHere: (cell: Cell) => boolean,
): string[] {
  const names: Partial<Record<string, string>> = {
    region: t("region", "región"),
    diagonal: "diagonal",
    window: t("window", "ventana"),
    group: t("group", "grupo"),
  };
  const own = areas.filter(({ kind, cells }) => names[kind] && cells.some(isHere));
  const homes = own.map(({ kind, number }) => `${names[kind]} ${number}`);
  const at = cages.findIndex(({ cells }) => cells.some(isHere));
  const sum = cages[at]?.sum;
  if (at >= 0) homes.push(t(`cage ${at + 1}`, `jaula ${at + 1}`));
  if (sum) homes.push(t(`sum ${sum}`, `suma ${sum}`));
  return [...homes, ...captions.filter((_, at) => figures[at]?.cells.some(isHere))];
}

interface SquareProps {
  cell: number;
  layout: Layout;
  contents: Contents;
  selection: Selection;
  isPlayed: boolean;
}

export function Square({ cell, layout, contents, selection, isPlayed }: SquareProps) {
  const { size } = layout;
  const { step } = contents;
  const isHere = (one: Cell) => indexOf(one, size) === cell;
  const has = (cells: Cell[] = []) => cells.some(isHere);
  const set = step?.sets?.findIndex((cells) => has(cells)) ?? -1;
  const tag = step && tagOf(step, isHere);
  const digit = contents.digits[cell] ?? 0;
  const marks = digit ? [] : (contents.marks?.[cell] ?? []);
  const corners = digit ? [] : (contents.corners?.[cell] ?? []);
  const colour = contents.colours?.[cell] ?? 0;
  const [isClue, isFlagged] = [!!contents.clues[cell], has(contents.flagged)];
  const [proposed] = digitsAt(step?.placements ?? [], cell, size);
  const struck = digitsAt(step?.eliminations ?? [], cell, size);
  const pattern = digitsAt(step?.candidates ?? [], cell, size);
  const followed = isPlayed ? contents.digits[selection.cursor] : 0;
  const list = (digits: number[]) => digits.map(symbol).join(" ");
  const label = [
    placeName(Math.floor(cell / size) + 1, (cell % size) + 1),
    digit ? symbol(digit) : t("empty", "vacía"),
    isClue && t("given", "fija"),
    ...homesOf(layout, isHere),
    marks.length > 0 && `${t("marks", "marcas")} ${list(marks)}`,
    corners.length > 0 && `${t("corner marks", "marcas de esquina")} ${list(corners)}`,
    colour && colourName(colour),
    tag && (set < 0 ? tag : `${t("set", "conjunto")} ${tag}`),
    isFlagged && t("check this cell", "revisa esta casilla"),
    proposed && `${t("write", "escribe")} ${symbol(proposed)}`,
    struck.length > 0 && `${t("rub out", "borra")} ${list(struck)}`,
  ];

  const side = markSide(size);
  const placeOf = (mark: number) => ({
    left: `${(((mark - 1) % side) * 100) / side}%`,
    top: `${(Math.floor((mark - 1) / side) * 100) / side}%`,
  });
  const freePlace = upTo(side * side).findIndex((at) => !marks.includes(at + 1)) + 1;
  // A killer has room for a tag opposite its sum, and a full cell only between two marks.
  const plainPlace = freePlace ? placeOf(freePlace) : { left: `${50 / side}%`, top: "-9%" };
  const tagPlace = layout.cages.length > 0 ? { right: "5%", top: 0 } : plainPlace;
  const placed = (mark: number) => (
    <span
      key={mark}
      class={classes(
        "mark",
        struck.includes(mark) ? "struck" : pattern.includes(mark) && "ringed",
        mark === followed && !step && "alike",
      )}
      style={placeOf(mark)}
    >
      {`${symbol(mark)} `}
    </span>
  );
  const group = (look: string, digits: number[]) => (
    <span class={classes(look, digits.length > 4 && "many")}>
      {digits.map((mark) => (
        <span key={mark} class={mark === followed ? "alike" : undefined} data-sign={symbol(mark)} />
      ))}
    </span>
  );
  const isGathered = contents.gathered || corners.length > 0;

  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a cell is a gridcell.
    <td
      class={classes(
        "square",
        isClue && "clue",
        isFlagged && "flagged",
        has(step?.cells) && "pattern",
        digit && digit === followed && "alike",
        set >= 0 ? `pattern set-${set % 3}` : colour && `dyed dye-${colour}`,
      )}
      tabIndex={cell === selection.cursor ? 0 : -1}
      aria-selected={isPlayed && selection.cells.includes(cell)}
      aria-label={label.filter(Boolean).join(", ")}
      onFocus={() => cell === selection.cursor || selection.choose(cell)}
    >
      {digit > 0 && <span class="digit">{symbol(digit)}</span>}
      {!digit && proposed && <span class="digit proposed">{symbol(proposed)}</span>}
      {!proposed && marks.length + corners.length > 0 && (
        <span class="room">
          {marks.length > 0 && (isGathered ? group("centre", marks) : marks.map(placed))}
          {corners.length > 0 && group("corners", corners)}
        </span>
      )}
      {tag && <span class="mark tag" style={tagPlace} data-sign={tag} />}
    </td>
  );
}
