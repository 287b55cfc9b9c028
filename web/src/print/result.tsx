/** The files that were made, and their preview. */

import type { BookFiles } from "cacumen/print";
import { useMemo } from "preact/hooks";
import { Button } from "../shell/controls";
import { download } from "../shell/download";
import { counted, t } from "../shell/settings";
import { dotted } from "../shell/small";
import { labels } from "./words";

const PDF = "application/pdf";

export function summary({ pages, ids, seed }: BookFiles): string {
  return dotted([
    counted(ids.length, t("puzzle|puzzles", "puzle|puzles")),
    counted(pages, t("page|pages", "página|páginas")),
    seed && `${labels().seed}: ${seed}`,
  ]);
}

/** `name` starts the name of each file. */
export function Result({ files, name }: { files: BookFiles; name: string }) {
  const { pdf, cover, key, ids, notes, preview } = files;
  const pictures = useMemo(
    () => preview.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`),
    [preview],
  );
  return (
    <>
      <div class="row">
        <Button primary onClick={() => download(`${name}.pdf`, PDF, pdf)}>
          {t("Download the PDF", "Descargar el PDF")}
        </Button>
        {cover && (
          <Button onClick={() => download(`${name}-${t("cover", "cubierta")}.pdf`, PDF, cover)}>
            {t("Download the cover", "Descargar la cubierta")}
          </Button>
        )}
        {key && (
          <Button onClick={() => download(`${name}-${t("answers", "soluciones")}.pdf`, PDF, key)}>
            {t("Download the answers", "Descargar las soluciones")}
          </Button>
        )}
        <Button onClick={() => download(`${name}.ids.txt`, "text/plain", `${ids.join("\n")}\n`)}>
          {t("List of IDs", "Lista de ID")}
        </Button>
      </div>
      {notes.map((note) => (
        <p key={note} class="legend">
          {note}
        </p>
      ))}
      <div class="proofs">
        {pictures.map((source, at) => {
          const isCover = !!cover && at === 0;
          const number = cover ? at : at + 1;
          const sample = t(`Sample page ${number}`, `Página de muestra ${number}`);
          const alt = isCover ? labels().cover : sample;
          return <img key={alt} class={isCover ? "wide" : undefined} src={source} alt={alt} />;
        })}
      </div>
    </>
  );
}
