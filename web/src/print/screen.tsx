/** The Print screen: a form, and what it makes. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../engine/failure";
import { onScreen } from "../engine/wording";
import { Button, UndoRedo } from "../shell/controls";
import { type Message, Note } from "../shell/note";
import type { Route } from "../shell/route";
import { NotFound, Screen } from "../shell/screen";
import { settings, t } from "../shell/settings";
import { type Book, books } from "../storage/books";
import { useFile } from "../storage/files";
import { oneOf } from "../storage/guards";
import { useStored } from "../storage/local";
import { Earlier } from "./earlier";
import { Fields } from "./fields";
import { besidePlan, type Form, PRODUCTS, type Product, requestOf, useForm } from "./form";
import { FormContext } from "./inputs";
import { type Picked, pickedFor, usePicked } from "./picked";
import { readPlan, seeded, textOf } from "./plan";
import { PlanFields } from "./plan-fields";
import { Result, summary, WithoutFiles } from "./result";
import { run, type Watch } from "./run";
import { filesKey, isLeftOut, type Made, shelve } from "./shelf";
import { pitch, productName, titleOf } from "./words";

/** How far the work has come, or why it failed. */
type Work = { progress: number; control: AbortController } | { failure: Failure };

function workMessage(work: Work): Message {
  if ("failure" in work) {
    return [work.failure.code === "cancelled" ? "plain" : "bad", onScreen(work.failure)];
  }
  const making = t("Making the puzzles…", "Creando los puzles…");
  return [
    "plain",
    work.progress < 1 ? making : t("Setting the pages…", "Componiendo las páginas…"),
  ];
}

function bookMessage(book: Book | undefined, isOutdated: boolean): Message {
  if (!book) {
    return [
      "plain",
      t(
        "It is made on your device, and nothing is sent anywhere. A preview will appear here.",
        "Se crea en tu dispositivo y no se envía nada. Aquí aparecerá una vista previa.",
      ),
    ];
  }
  const outdated = t(
    "The form has changed since these files were made. Press Make the PDF again.",
    "El formulario ha cambiado desde que se crearon estos archivos. Vuelve a pulsar Crear el PDF.",
  );
  return [
    isOutdated ? "hint" : "good",
    <>
      <strong>{titleOf(book)}</strong>
      {isOutdated ? outdated : summary(book)}
    </>,
  ];
}

/** A text that changes with all that the user can change about a book. */
function askedWith(form: Form, picked: Picked): string {
  const files = Object.values(picked).flat();
  const names = files.map(({ name, bytes }) => [name, bytes.length]);
  return JSON.stringify([form, settings.value.lang, names]);
}

async function makeFiles(
  product: Product,
  form: Form,
  picked: Picked,
  leftOut: string[],
  watch: Watch,
) {
  const { lang } = settings.value;
  if (product === "plan") {
    const plan = readPlan(form.plan);
    const files = await run(
      "bookPlan",
      [form.plan, besidePlan(form, picked, leftOut, lang)],
      watch,
    );
    return { files, title: textOf(plan, "title"), seed: textOf(plan, "seed") };
  }
  const files = await run("bookFiles", requestOf(product, form, picked, leftOut, lang), watch);
  return { files, title: form.title.trim(), seed: files.seed ?? form.seed.trim() };
}

function Workshop({ product }: { product: Product }) {
  const saved = useForm(product);
  const form = saved.value;
  // What is typed in one field is undone in one go.
  const change = (change: Partial<Form>, run = Object.keys(change).join()) =>
    saved.update((form) => ({ ...form, ...change }), { run });
  const [picked, repick] = usePicked(product);
  const [work, setWork] = useState<Work>();
  const running = work && "progress" in work ? work : undefined;
  useEffect(() => () => running?.control.abort(), [running?.control]);
  const [isUnkept, setUnkept] = useState(false);

  useStored("books");
  const [chosen, setChosen] = useState<number>();
  const shelf = books();
  const older = shelf.find(({ made }) => made === chosen);
  const book = older ?? shelf.find((book) => book.product === product);
  const made = useFile<Made>(filesKey(book));
  const outcome = useRef<HTMLDivElement>(null);
  const show = (book?: Book) => {
    setChosen(book?.made);
    if (!running) setWork(undefined);
    outcome.current?.scrollIntoView({ block: "nearest" });
  };

  const make = async (event: Event) => {
    event.preventDefault();
    if (running) return;
    show();
    const control = new AbortController();
    const onProgress = (progress: number) => setWork({ progress, control });
    onProgress(0);
    const own = await pickedFor(product);
    const leftOut = shelf.filter((book) => isLeftOut(book, product, form));
    const lists = leftOut.map(({ ids }) => ids.join("\n"));
    const asked = { ...form, plan: product === "plan" ? seeded(form.plan) : form.plan };
    if (asked.plan !== form.plan) change({ plan: asked.plan }, "");
    try {
      const watch = { signal: control.signal, onProgress };
      const { files, title, seed } = await makeFiles(product, asked, own, lists, watch);
      const book = { made: Date.now(), product, title, ids: files.ids, pages: files.pages, seed };
      setUnkept(!(await shelve(book, { files, asked: askedWith(asked, own) })));
      setWork(undefined);
    } catch (failure) {
      setWork({ failure: failure as Failure });
    }
  };

  const isOutdated = !older && !!made && !!picked && made.asked !== askedWith(form, picked);
  const [tone, text] = work ? workMessage(work) : bookMessage(book, isOutdated);
  return (
    <Screen
      title={t("Print", "Imprimir")}
      facts={[pitch(product)]}
      tabs={PRODUCTS.map((one) => [`print/${one}`, productName(one), one === product])}
    >
      <div class="workshop">
        <form class="side" onSubmit={make}>
          <FormContext.Provider value={{ form, change, picked: picked ?? {}, repick }}>
            {product === "plan" ? <PlanFields /> : <Fields product={product} />}
            <Earlier product={product} onShow={show} />
          </FormContext.Provider>
          <div class="row bar">
            <UndoRedo {...saved} />
            <button type="submit" class="button primary" aria-disabled={!!running || undefined}>
              {t("Make the PDF", "Crear el PDF")}
            </button>
          </div>
        </form>
        <div class="side outcome" ref={outcome}>
          <Note tone={tone}>{text}</Note>
          {running && (
            <div class="making">
              <progress value={running.progress} aria-label={t("Progress", "Progreso")} />
              <Button onClick={() => running.control.abort()}>{t("Cancel", "Cancelar")}</Button>
            </div>
          )}
          {isUnkept && (
            <p class="error" role="alert">
              {t(
                "This browser refuses to keep these files, so download them before you leave.",
                "Este navegador no deja guardar estos archivos: descárgalos antes de salir.",
              )}
            </p>
          )}
          {!work && book && made && <Result book={book} files={made.files} />}
          {!work && book && made === null && <WithoutFiles book={book} />}
        </div>
      </div>
    </Screen>
  );
}

export function PrintRoutes({ parts: [product = "book"] }: Route) {
  return oneOf(PRODUCTS)(product) ? <Workshop product={product} /> : <NotFound />;
}
