/** The fields of one chapter of a plan. */

import { lesson, TECHNIQUES } from "../learn/lessons";
import { Choice } from "../shell/controls";
import { LEVELS, levelName } from "../shell/levels";
import { t } from "../shell/settings";
import { byName, FURTHER } from "../sudoku/variants";
import { PARTS, SUDOKUS, sizesOf, suitsShapes, USUAL_PARTS } from "./form";
import { changed, type Table, textOf } from "./plan";
import { KeyCount, type Keyed, KeyMenu, KeyText, KeyTick } from "./plan-inputs";
import { labels, menus, partName } from "./words";

/** The keys that have a field. Any other is only listed. */
const SHOWN = "title text puzzle variant lesson from size level n pictures per-page".split(" ");

/** What a chapter holds: one of `PARTS`, or a word of its own. */
function holdingOf(chapter: Table): string {
  const special = ["lesson", "from"].find((key) => key in chapter);
  return special ?? (textOf(chapter, "variant") || textOf(chapter, "puzzle") || "text");
}

/** The keys with which a chapter starts to hold something. */
function keysOf(holding: string): Table {
  if (holding === "text") return {};
  if (holding === "lesson") return { lesson: "naked-single" };
  if (holding === "from") return { from: "puzzles.txt" };
  const isVariant = SUDOKUS.slice(1).some((part) => part === holding);
  return { ...(isVariant ? { puzzle: "sudoku", variant: holding } : { puzzle: holding }), n: 12 };
}

function holdingName(holding: string): string {
  const names: Partial<Record<string, string>> = {
    text: t("Only text", "Solo texto"),
    lesson: t("A lesson", "Una lección"),
    from: t("My own puzzles", "Mis propios puzles"),
    mixed: t("Several puzzles", "Varios puzles"),
  };
  const part = PARTS.find((part) => part === holding);
  return part ? partName(part) : (names[holding] ?? holding);
}

const lessons = (): string[][] => [
  ["blockers", t("Rush Hour: who is in the way?", "Rush Hour: ¿quién estorba?")],
  ["backing-up", t("Rush Hour: backing up", "Rush Hour: marcha atrás")],
  ["crossing-off", t("Riddles: crossing off", "Candados: tachar cifras")],
  ["comparing", t("Riddles: comparing clues", "Candados: comparar pistas")],
  ...TECHNIQUES.map((technique) => [technique, lesson(technique).name]),
];

function Puzzles({ table, onChange }: Keyed) {
  const names = labels();
  const holding = holdingOf(table);
  const isTechnique = TECHNIQUES.some((technique) => technique === table.lesson);
  const part = SUDOKUS.find((part) => part === (isTechnique ? "sudoku" : holding));
  const sizes = sizesOf(part).map((size) => [size === "9" ? "" : size, `${size} × ${size}`]);
  const levels = [["", t("Automatic", "Automático")], ...LEVELS.map((it) => [it, levelName(it)])];
  const keyed = { table, onChange };
  // Pictures and a number of clues suit only some sizes, and only Sudoku has one.
  const resize = (change: Table) => onChange({ ...change, pictures: false, clues: "" });
  const relearn = (change: Table) => onChange({ ...change, size: "", variant: "", puzzle: "" });
  return (
    <div class="pair">
      {holding === "lesson" && (
        <KeyMenu
          table={table}
          onChange={relearn}
          name="lesson"
          label={names.lesson}
          menu={lessons()}
        />
      )}
      {holding === "from" && <KeyText {...keyed} name="from" label={names.from} />}
      {part && (
        <KeyMenu table={table} onChange={resize} name="size" label={names.size} menu={sizes} />
      )}
      {holding !== "lesson" && holding !== "from" && (
        <KeyMenu {...keyed} name="level" label={t("Level", "Nivel")} menu={levels} />
      )}
      <KeyCount {...keyed} name="n" label={names.n} />
      <KeyMenu {...keyed} name="per-page" label={names.per_page} menu={menus().perPage} />
      {Number(table.size) <= 6 && part && suitsShapes(part) && !isTechnique && (
        <KeyTick {...keyed} name="pictures" label={names.pictures} />
      )}
    </div>
  );
}

export function ChapterFields({
  chapter,
  onChange,
}: {
  chapter: Table;
  onChange(chapter: Table): void;
}) {
  const holding = holdingOf(chapter);
  const keyed = { table: chapter, onChange: (change: Table) => onChange(changed(chapter, change)) };
  const { title, text } = chapter;
  const others = Object.keys(chapter).filter((key) => !SHOWN.includes(key));
  return (
    <>
      <KeyText {...keyed} name="title" label={t("Chapter title", "Título del capítulo")} />
      <Choice
        label={t("It holds", "Contiene")}
        value={holding}
        choices={[
          ...new Set([...USUAL_PARTS, "lesson", "from", "text", ...byName(FURTHER), holding]),
        ]}
        name={holdingName}
        onChange={(holding) => onChange(changed({}, { title, text, ...keysOf(holding) }))}
      />
      {holding !== "text" && <Puzzles {...keyed} />}
      <KeyText {...keyed} long name="text" label={labels().text} />
      {others.length > 0 && (
        <p class="legend">
          {t("Also in the plan: ", "También en el plan: ")}
          {others.map((key) => `${key} = ${textOf(chapter, key)}`).join(", ")}
        </p>
      )}
    </>
  );
}
