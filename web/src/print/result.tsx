/** The files that were made, and their preview. */

import type { BookFiles } from "cacumen/print";
import { useMemo } from "preact/hooks";
import { Button } from "../shell/controls";
import { download } from "../shell/download";
import { counted, t } from "../shell/settings";
import { dotted } from "../shell/small";
import type { Book } from "../storage/books";
import { labels, titleOf } from "./words";

const PDF = "application/pdf";

export function summary({ pages, ids, seed }: Book): string {
  return dotted([
    counted(ids.length, t("puzzle|puzzles", "puzle|puzles")),
    counted(pages, t("page|pages", "página|páginas")),
    seed && `${labels().seed}: ${seed}`,
  ]);
}

/** A book's title as the start of a file's name. */
const fileName = (book: Book): string =>
  (
    titleOf(book)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? ["cacumen"]
  )
    .join("-")
    .slice(0, 60);

function ListButton({ book, list }: { book: Book; list: string }) {
  return (
    <Button onClick={() => download(`${fileName(book)}.ids.txt`, "text/plain", list)}>
      {t("List of IDs", "Lista de ID")}
    </Button>
  );
}

/** An export holds a book's puzzles, but not its files. */
export function WithoutFiles({ book }: { book: Book }) {
  return (
    <>
      <p class="legend">
        {t(
          "This browser does not have the PDF, only the list of its puzzles.",
          "Este navegador no tiene el PDF, solo la lista de sus puzles.",
        )}
      </p>
      <ListButton book={book} list={`${book.ids.join("\n")}\n`} />
    </>
  );
}

export function Result({ book, files }: { book: Book; files: BookFiles }) {
  const { pdf, cover, key, listing, notes, preview } = files;
  const name = fileName(book);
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
        <ListButton book={book} list={listing} />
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
