/** Taking the games to a file, and bringing them back. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { today } from "../shell/days";
import { download } from "../shell/download";
import { Note } from "../shell/note";
import { Section } from "../shell/screen";
import { counted, t } from "../shell/settings";
import { backupText, restore } from "../storage/backup";

const exportAll = () => download(`cacumen-${today()}.json`, "application/json", backupText());

export function Transfer() {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<number | "refused">();
  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(restore(await file.text().catch(() => "")) ?? "refused");
    input.value = "";
  };
  const games = counted(Number(outcome), t("game|games", "partida|partidas"));
  return (
    <Section title={t("Keep a copy", "Guarda una copia")}>
      <p class="legend">
        {t(
          "Your games are only in this browser, and Safari clears them after a week away. Export them to keep them, or to move them to another device.",
          "Tus partidas solo están en este navegador, y Safari las borra tras una semana sin entrar. Expórtalas para conservarlas o llevarlas a otro dispositivo.",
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
      {typeof outcome === "number" && (
        <Note tone="good">
          {t(
            `Imported ${games}. Those that were here are kept.`,
            `Se ha importado el archivo, con ${games}. Las que ya tenías se conservan.`,
          )}
        </Note>
      )}
    </Section>
  );
}
