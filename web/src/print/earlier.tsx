/** The books that were made before, here or elsewhere, and whether to leave their puzzles out. */

import { useContext, useState } from "preact/hooks";
import { Button, Switch } from "../shell/controls";
import { dayName, dayOf } from "../shell/days";
import { Section } from "../shell/screen";
import { t } from "../shell/settings";
import { dotted } from "../shell/small";
import { type Book, books } from "../storage/books";
import { loadFile } from "../storage/files";
import type { Product } from "./form";
import { FormContext, Upload } from "./inputs";
import { summary } from "./result";
import { filesKey, isLeftOut, leaving, type Made, shelve, unshelve } from "./shelf";
import { labels, titleOf } from "./words";

export function Earlier({ product, onShow }: { product: Product; onShow(book: Book): void }) {
  const { form, change } = useContext(FormContext);
  /** The last one deleted, which can be brought back until the user leaves. */
  const [deleted, setDeleted] = useState<{ book: Book; made: Made | undefined }>();
  const remove = async (book: Book) => {
    setDeleted({ book, made: await loadFile<Made>(filesKey(book)) });
    await unshelve(book);
  };
  const bringBack = () => {
    if (deleted) shelve(deleted.book, deleted.made);
    setDeleted(undefined);
  };
  const row = (book: Book) => (
    <li key={book.made}>
      <Switch
        label={t(`Leave out “${titleOf(book)}”`, `Excluir «${titleOf(book)}»`)}
        on={isLeftOut(book, product, form)}
        onChange={(isOut) => change(leaving(book, form, isOut))}
      />
      <p class="legend">{dotted([dayName(dayOf(book.made)), summary(book)])}</p>
      <div class="row quiet">
        <Button onClick={() => onShow(book)}>{t("Show", "Ver")}</Button>
        <Button onClick={() => remove(book)}>{t("Delete", "Eliminar")}</Button>
      </div>
    </li>
  );
  return (
    <Section title={t("Repeat no earlier puzzle", "No repetir puzles anteriores")}>
      <ul class="shelf">{books().map(row)}</ul>
      {deleted && (
        <p class="legend quiet">
          {t(`Deleted “${titleOf(deleted.book)}”. `, `Has eliminado «${titleOf(deleted.book)}». `)}
          <Button onClick={bringBack}>{t("Bring it back", "Recuperarlo")}</Button>
        </p>
      )}
      <Upload several name="earlier" label={labels().exclude} accept=".txt,.pdf" />
    </Section>
  );
}
