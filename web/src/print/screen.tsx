/** The Print screen: a form, and what it makes. */

import type { BookFiles } from "cacumen/print";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../engine/failure";
import { onScreen } from "../engine/wording";
import { Button } from "../shell/controls";
import { type Message, Note } from "../shell/note";
import type { Route } from "../shell/route";
import { NotFound, Screen } from "../shell/screen";
import { settings, t } from "../shell/settings";
import { oneOf } from "../storage/guards";
import { Fields } from "./fields";
import { type Files, PRODUCTS, type Product, requestOf, useForm } from "./form";
import { FormContext } from "./inputs";
import { Result, summary } from "./result";
import { run } from "./run";
import { pitch, productName } from "./words";

/** How far the work has come, or how it ended. `asked` is the form that the files were made from. */
type Work =
  | { progress: number; control: AbortController }
  | { files: BookFiles; asked: string; name: string }
  | { failure: Failure }
  | undefined;

function message(work: Work, asked: string): Message {
  if (!work) {
    return [
      "plain",
      t(
        "It is made on your device, and nothing is sent anywhere. A preview will appear here.",
        "Se crea en tu dispositivo y no se envía nada. Aquí aparecerá una vista previa.",
      ),
    ];
  }
  if ("failure" in work) {
    return [work.failure.code === "cancelled" ? "plain" : "bad", onScreen(work.failure)];
  }
  if ("progress" in work) {
    const making = t("Making the puzzles…", "Creando los puzles…");
    return [
      "plain",
      work.progress < 1 ? making : t("Setting the pages…", "Componiendo las páginas…"),
    ];
  }
  if (work.asked === asked) return ["good", summary(work.files)];
  return [
    "hint",
    t(
      "The form has changed since these files were made. Press Make the PDF again.",
      "El formulario ha cambiado desde que se crearon estos archivos. Vuelve a pulsar Crear el PDF.",
    ),
  ];
}

/** A title as the start of a file's name. */
const fileName = (title: string) =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 60);

function Workshop({ product }: { product: Product }) {
  const { lang } = settings.value;
  const [form, change] = useForm(product);
  const [files, setFiles] = useState<Files>({});
  const [work, setWork] = useState<Work>();
  const running = work && "progress" in work ? work : undefined;
  useEffect(() => () => running?.control.abort(), [running?.control]);
  const outcome = useRef<HTMLDivElement>(null);
  const asked = JSON.stringify([form, lang, Object.values(files).map((file) => file?.name)]);

  const make = async (event: Event) => {
    event.preventDefault();
    if (running) return;
    const control = new AbortController();
    const onProgress = (progress: number) => setWork({ progress, control });
    onProgress(0);
    outcome.current?.scrollIntoView({ block: "nearest" });
    try {
      const request = await requestOf(product, form, files, lang);
      const made = await run("bookFiles", request, { signal: control.signal, onProgress });
      setWork({ files: made, asked, name: fileName(form.title) || fileName(productName(product)) });
    } catch (failure) {
      // A picked file that can no longer be read fails with the browser's own error.
      const message = t(
        "A file could not be read: pick it again",
        "No se ha podido leer un archivo: vuelve a elegirlo",
      );
      const isOwn = failure instanceof DOMException;
      setWork({ failure: isOwn ? { code: "io", message, options: [] } : (failure as Failure) });
    }
  };

  const [tone, text] = message(work, asked);
  return (
    <Screen
      title={t("Print", "Imprimir")}
      facts={[pitch(product)]}
      tabs={PRODUCTS.map((one) => [`print/${one}`, productName(one), one === product])}
    >
      <div class="workshop">
        <form class="side" onSubmit={make}>
          <FormContext.Provider
            value={{ form, change, pick: (more) => setFiles({ ...files, ...more }) }}
          >
            <Fields product={product} />
          </FormContext.Provider>
          <button type="submit" class="button primary" aria-disabled={!!running || undefined}>
            {t("Make the PDF", "Crear el PDF")}
          </button>
        </form>
        <div class="side outcome" ref={outcome}>
          <Note tone={tone}>{text}</Note>
          {running && (
            <div class="making">
              <progress value={running.progress} aria-label={t("Progress", "Progreso")} />
              <Button onClick={() => running.control.abort()}>{t("Cancel", "Cancelar")}</Button>
            </div>
          )}
          {work && "files" in work && <Result files={work.files} name={work.name} />}
        </div>
      </div>
    </Screen>
  );
}

export function PrintRoutes({ parts: [product = "book"] }: Route) {
  return oneOf(PRODUCTS)(product) ? <Workshop product={product} /> : <NotFound />;
}
