/** Taking the games to a file, and bringing them back. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { today } from "../shell/days";
import { download } from "../shell/download";
import { Note } from "../shell/note";
import { Section } from "../shell/screen";
import { counted, settings, t } from "../shell/settings";
import { backupText, restore } from "../storage/backup";
import type { Arrivals } from "../storage/merge";

const exportAll = () => download(`cacumen-${today()}.json`, "application/json", backupText());

function report({ games, wins, lessons, drafts, books, doubles }: Arrivals): string {
  const kinds: [count: number, forms: string][] = [
    [games, t("game|games", "partida|partidas")],
    [wins, t("win|wins", "victoria|victorias")],
    [lessons, t("practice position|practice positions", "ejercicio|ejercicios")],
    [drafts, t("draft|drafts", "borrador|borradores")],
    [
      books,
      t("book’s list of IDs|books’ lists of IDs", "lista de ID de un libro|listas de ID de libros"),
    ],
  ];
  const parts = kinds.filter(([count]) => count > 0).map(([count, forms]) => counted(count, forms));
  if (parts.length === 0) {
    return t("Everything in that file was here already.", "Todo lo de ese archivo ya estaba aquí.");
  }
  const list = new Intl.ListFormat(settings.value.lang).format(parts);
  const added = t(`Imported ${list}.`, `Importado: ${list}.`);
  if (doubles === 0)
    return `${added} ${t("What was here is kept.", "Lo que ya tenías se conserva.")}`;
  const twice = counted(
    doubles,
    t(
      "game or draft was|games or drafts were",
      "partida o borrador estaba|partidas o borradores estaban",
    ),
  );
  return t(
    `${added} ${twice} here too, with other moves: Undo leads to the other copy.`,
    `${added} ${twice} también aquí, con otras jugadas: Deshacer lleva a la otra copia.`,
  );
}

export function Transfer() {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Arrivals | "refused">();
  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(restore(await file.text().catch(() => "")) ?? "refused");
    input.value = "";
  };
  return (
    <Section title={t("Keep a copy", "Guarda una copia")}>
      <p class="legend">
        {t(
          "Your games are only in this browser, and Safari clears them after a week away. Export them to keep them, or to move them to another device.",
          "Tus partidas solo están en este navegador, y Safari las borra tras una semana sin entrar. Expórtalas para conservarlas o llevarlas a otro dispositivo.",
        )}
      </p>
      <p class="legend">
        {t(
          "On an iPhone or iPad, the app on the home screen starts empty. Press Export in Safari, then open the app and press Import.",
          "En un iPhone o iPad, la aplicación de la pantalla de inicio empieza vacía. Pulsa Exportar en Safari, abre la aplicación y pulsa Importar.",
        )}
      </p>
      <div class="row even">
        <Button onClick={exportAll}>{t("Export", "Exportar")}</Button>
        <Button onClick={() => picker.current?.click()}>{t("Import", "Importar")}</Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      {outcome === "refused" && (
        <Note tone="bad">
          {t(
            "That is not a file that Export made, or it is damaged. Nothing has changed.",
            "Ese archivo no lo creó Exportar, o está dañado. No ha cambiado nada.",
          )}
        </Note>
      )}
      {typeof outcome === "object" && <Note tone="good">{report(outcome)}</Note>}
    </Section>
  );
}
