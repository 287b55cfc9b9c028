/** The settings, and the ways to the screens that belong to no one puzzle. */

import { Choice, Switch } from "./controls";
import { isReadyOffline } from "./offline";
import { link } from "./route";
import { configure, settings, t, themeName } from "./settings";
import { useStore } from "./store";

export function Footer() {
  const { lang, theme, timer } = useStore(settings);
  const isReady = useStore(isReadyOffline);
  return (
    <footer>
      <div>
        <div class="row quiet">
          <a class="button" href={link("progress")}>
            {t("Your progress", "Tu progreso")}
          </a>
          <a class="button" href={link("learn")}>
            {t("Learn", "Aprender")}
          </a>
          <a class="button" href={link("print")}>
            {t("Books and worksheets", "Libros y fichas")}
          </a>
          <a class="button" href={link("embed")}>
            {t("For your site", "Para tu web")}
          </a>
          <Switch
            label={t("Timer", "Cronómetro")}
            on={timer}
            onChange={(timer) => configure({ timer })}
          />
        </div>
        <p>
          {t(
            "Every puzzle is made on your device. Nothing is sent anywhere.",
            "Cada puzle se crea en tu dispositivo. No se envía nada.",
          )}{" "}
          {isReady && t("Ready to work offline.", "Ya funciona sin conexión.")}
        </p>
      </div>
      <div class="row">
        <Choice
          label={t("Language", "Idioma")}
          value={lang}
          choices={["en", "es"] as const}
          name={(code) => (code === "en" ? "English" : "Español")}
          onChange={(lang) => configure({ lang })}
        />
        <Choice
          label={t("Theme", "Tema")}
          value={theme}
          choices={["auto", "light", "dark"] as const}
          name={themeName}
          onChange={(theme) => configure({ theme })}
        />
      </div>
    </footer>
  );
}
