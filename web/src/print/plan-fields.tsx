/** The fields of a plan: its book, its chapters in order, and its file. */

import { useContext, useState } from "preact/hooks";
import children from "../../../plans/children.toml?raw";
import course from "../../../plans/curso.toml?raw";
import largePrint from "../../../plans/large-print.toml?raw";
import { Button } from "../shell/controls";
import { download } from "../shell/download";
import { Section } from "../shell/screen";
import { t } from "../shell/settings";
import { ChapterFields } from "./chapter";
import { FormContext, Text, Tick, Upload } from "./inputs";
import { changed, type Plan, readPlan, type Table, textOf, writePlan } from "./plan";
import { KeyMenu, KeyText, KeyTick } from "./plan-inputs";
import { labels, menus } from "./words";

interface Props {
  plan: Plan;
  /** Changes in a row with the same `run` are undone together. */
  onChange(plan: Plan, run?: string): void;
}

function Chapters({ plan, onChange }: Props) {
  const [open, setOpen] = useState<number | undefined>(0);
  const all = plan.chapter;
  const arrange = (chapter: Table[], opened?: number) => {
    onChange({ ...plan, chapter });
    setOpen(opened);
  };
  const add = () => {
    const title = t(`Chapter ${all.length + 1}`, `Capítulo ${all.length + 1}`);
    arrange([...all, { title, puzzle: "sudoku", level: "easy", n: 12 }], all.length);
  };
  const row = (chapter: Table, at: number) => {
    const others = all.toSpliced(at, 1);
    const move = (to: number) => () => arrange(others.toSpliced(to, 0, chapter), to);
    const edit = (edited: Table) =>
      onChange({ ...plan, chapter: all.with(at, edited) }, `chapter ${at}`);
    const toggle = (event: Event) => {
      event.preventDefault();
      setOpen(at === open ? undefined : at);
    };
    return (
      <details key={at} class="folded" open={at === open}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button. */}
        <summary onClick={toggle}>{`${at + 1}. ${textOf(chapter, "title")}`}</summary>
        {at === open && (
          <>
            <ChapterFields chapter={chapter} onChange={edit} />
            <div class="row quiet">
              <Button off={at === 0} onClick={move(at - 1)}>
                {t("Move up", "Subir")}
              </Button>
              <Button off={at === others.length} onClick={move(at + 1)}>
                {t("Move down", "Bajar")}
              </Button>
              <Button onClick={() => arrange(others)}>{t("Remove", "Quitar")}</Button>
            </div>
          </>
        )}
      </details>
    );
  };
  return (
    <Section title={t("Chapters", "Capítulos")}>
      {all.map(row)}
      <Button onClick={add}>{t("Add a chapter", "Añadir un capítulo")}</Button>
    </Section>
  );
}

function Whole({ plan, onChange }: Props) {
  const names = labels();
  const change = (change: Table) => onChange(changed(plan, change), Object.keys(change).join());
  const keyed = { table: plan, onChange: change };
  const papers = menus().paper.filter(([paper]) => paper);
  const named = papers.map(([paper = "", name = ""]) => [
    { a4: "", letter: "8.5x11" }[paper] ?? paper,
    name,
  ]);
  return (
    <>
      <KeyText {...keyed} name="title" label={names.title} />
      <div class="pair">
        <KeyText {...keyed} name="subtitle" label={names.subtitle} />
        <KeyText {...keyed} name="author" label={names.author} />
        <KeyMenu {...keyed} name="paper" label={names.paper} menu={named} />
        <KeyMenu {...keyed} name="print-shop" label={names.print_shop} menu={menus().printShop} />
        <KeyMenu
          {...keyed}
          name="cover-design"
          label={names.cover_design}
          menu={menus().coverDesign}
        />
        <KeyText {...keyed} name="cover-colour" label={names.cover_colour} />
      </div>
      <div class="ticks">
        <Tick name="cover" label={t("Make a cover", "Hacer la cubierta")} />
        <KeyTick {...keyed} name="large-print" label={names.large_print} />
      </div>
    </>
  );
}

/** Opens a plan in the place of this one, which stays one Undo away, and saves it. */
function Filing() {
  const { form, change } = useContext(FormContext);
  const take = (plan: string) => change({ plan }, "");
  const open = async (input: HTMLInputElement) => {
    const text = await input.files?.[0]?.text();
    if (text !== undefined) take(text);
    input.value = "";
  };
  return (
    <>
      <div class="row">
        <label class="button upload">
          {t("Open a plan", "Abrir un plan")}
          <input
            class="unseen"
            type="file"
            accept=".toml,.txt"
            onChange={(event) => open(event.currentTarget)}
          />
        </label>
        <Button onClick={() => download("plan.toml", "application/toml", form.plan)}>
          {t("Save the plan", "Guardar el plan")}
        </Button>
      </div>
      <p class="legend quiet">
        {t("Or start from ours: ", "O parte de uno nuestro: ")}
        <Button onClick={() => take(children)}>{t("For children", "Infantil, en inglés")}</Button>
        {" · "}
        <Button onClick={() => take(largePrint)}>
          {t("Large print", "Letra grande, en inglés")}
        </Button>
        {" · "}
        <Button onClick={() => take(course)}>
          {t("A course in Spanish", "Curso de un trimestre")}
        </Button>
      </p>
    </>
  );
}

export function PlanFields() {
  const { form, change } = useContext(FormContext);
  const plan = readPlan(form.plan);
  const onChange = (plan: Plan, run = "") => change({ plan: writePlan(plan) }, run);
  const [isTextOpen, setTextOpen] = useState(false);
  return (
    <>
      <Filing />
      {plan && <Whole plan={plan} onChange={onChange} />}
      {plan && <Chapters plan={plan} onChange={onChange} />}
      <details
        class="folded snippet"
        open={isTextOpen || !plan}
        onToggle={(event) => setTextOpen(event.currentTarget.open)}
      >
        <summary>
          {t("The plan as text, and its files", "El plan como texto, y sus archivos")}
        </summary>
        <Text name="plan" label="TOML" long rows={14} />
        <Upload several name="named" label={labels().files} accept="" />
      </details>
    </>
  );
}
