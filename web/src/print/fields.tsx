/** Which fields each product shows. Those that few people need are folded away. */

import type { Part } from "cacumen/print";
import { useContext } from "preact/hooks";
import { lesson, TECHNIQUES } from "../learn/lessons";
import { Switch } from "../shell/controls";
import { levelName } from "../shell/levels";
import { t } from "../shell/settings";
import { dotted } from "../shell/small";
import { byName, FURTHER } from "../sudoku/variants";
import {
  canHaveShapes,
  levelsOf,
  onlySudoku,
  type Product,
  partsOf,
  sizeOf,
  sizesOf,
  USUAL_PARTS,
} from "./form";
import { Count, FormContext, Menu, Text, Tick, Upload } from "./inputs";
import { labels, menus, partName } from "./words";

function PartTicks({ parts }: { parts: readonly Part[] }) {
  const { form, change } = useContext(FormContext);
  const chosen = partsOf(form);
  return (
    <div class="ticks">
      {parts.map((part) => (
        <Switch
          key={part}
          label={partName(part)}
          on={chosen.includes(part)}
          onChange={(on) => {
            const others = chosen.filter((other) => other !== part);
            change({ puzzles: (on ? [...others, part] : others).join() });
          }}
        />
      ))}
    </div>
  );
}

function Puzzles() {
  const { form } = useContext(FormContext);
  const sizes = sizesOf(onlySudoku(form));
  const folded = partsOf(form).filter((part) => !USUAL_PARTS.includes(part));
  return (
    <>
      <fieldset>
        <legend>{t("Puzzles", "Puzles")}</legend>
        <PartTicks parts={USUAL_PARTS} />
        <details>
          <summary>
            {dotted([t("More kinds of Sudoku", "Más tipos de sudoku"), ...folded.map(partName)])}
          </summary>
          <PartTicks parts={byName(FURTHER)} />
        </details>
      </fieldset>
      {sizes.length > 1 && (
        <div class="pair">
          <Menu
            name="size"
            label={labels().size}
            value={sizeOf(form)}
            menu={sizes.map((size) => [size, `${size} × ${size}`])}
          />
          {canHaveShapes(form) && <Tick name="shapes" label={labels().shapes} />}
        </div>
      )}
    </>
  );
}

function Levels({ product }: { product: Product }) {
  const { form } = useContext(FormContext);
  return (
    <fieldset>
      <legend>
        {labels().level}
        {product === "class" && t(" on each sheet", " en cada ficha")}
      </legend>
      <div class="amounts">
        {levelsOf(form).map((level) => (
          <Count key={level} name={level} label={levelName(level)} />
        ))}
      </div>
    </fieldset>
  );
}

function Lesson() {
  const menu = TECHNIQUES.map((technique) => [technique, lesson(technique).name]);
  return (
    <div class="pair">
      <Menu name="lesson" label={labels().lesson} menu={menu} />
      <Count name="exercises" label={t("Exercises", "Ejercicios")} least={1} />
    </div>
  );
}

function Cover() {
  const { form } = useContext(FormContext);
  const names = labels();
  return (
    <details class="folded" hidden={!form.cover}>
      <summary>{t("The cover", "La cubierta")}</summary>
      <div class="pair">
        <Menu name="coverDesign" label={names.cover_design} menu={menus().coverDesign} />
        <Text name="coverColour" label={names.cover_colour} hint="teal, #1e90ff" />
        <Text name="spine" label={names.spine} hint={t("Automatic", "Automático")} />
      </div>
      <Upload name="coverImage" label={names.cover_image} accept="image/jpeg,image/png" />
      <Text name="blurb" label={names.blurb} long />
    </details>
  );
}

function More({ product }: { product: Product }) {
  const names = labels();
  const isPlain = product === "book" || product === "class";
  return (
    <details class="folded">
      <summary>{t("More options", "Más opciones")}</summary>
      <div class="pair">
        <Menu name="answers" label={names.answers} menu={menus().answers} />
        {product !== "cards" && (
          <Menu name="perPage" label={names.per_page} menu={menus().perPage} />
        )}
      </div>
      <div class="ticks">
        {product !== "class" && (
          <Tick name="rising" label={t("Easiest first", "Primero los fáciles")} />
        )}
        {isPlain && <Tick name="largePrint" label={names.large_print} />}
        {isPlain && <Tick name="explain" label={names.explain} />}
        <Tick name="colophon" label={t("Print our name", "Imprimir nuestro nombre")} />
      </div>
      {product === "book" && <Text name="isbn" label={names.isbn} />}
      {product === "book" && <Text name="copyright" label={names.copyright} long />}
      {isPlain && <Text name="qr" label={names.qr} hint={location.href.split("#")[0] ?? ""} />}
      <Text name="seed" label={names.seed} hint={t("A new one each time", "Una nueva cada vez")} />
      <Upload name="font" label={names.font} accept=".ttf,.otf" />
    </details>
  );
}

export function Fields({ product }: { product: Product }) {
  const { form } = useContext(FormContext);
  const [names, isBook] = [labels(), product === "book"];
  return (
    <>
      {(isBook || product === "class") && <Puzzles />}
      {product === "lesson" ? <Lesson /> : <Levels product={product} />}
      <Text name="title" label={names.title} />
      {isBook && (
        <div class="pair">
          <Text name="subtitle" label={names.subtitle} />
          <Text name="author" label={names.author} />
        </div>
      )}
      <div class="pair">
        <Menu name="paper" label={names.paper} menu={menus().paper} />
        {isBook && <Menu name="printShop" label={names.print_shop} menu={menus().printShop} />}
        {!isBook && product !== "cards" && <Count name="copies" label={names.copies} least={1} />}
      </div>
      {!form.paper && (
        <Text name="ownPaper" label={t("Width × height", "Ancho × alto")} hint="7x10, 170x240mm" />
      )}
      {isBook && <Tick name="cover" label={t("Make a cover", "Hacer la cubierta")} />}
      {isBook && <Cover />}
      <More product={product} />
    </>
  );
}
