/** The frame around every screen. */

import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { BullsRoutes } from "../bulls/routes";
import { cancelSlowJobs, slowJobs } from "../engine/pool";
import { RushRoutes } from "../rush/routes";
import { SudokuRoutes } from "../sudoku/routes";
import { Home } from "./home";
import { Button, Choice, NotFound, Pending } from "./parts";
import { link, type Route, route } from "./route";
import { configure, settings, t } from "./settings";
import { storageFailed } from "./storage";
import { useStore } from "./store";

function Page(here: Route) {
  const [error, retry] = useErrorBoundary();
  if (error) {
    return (
      <Pending answer={{ value: undefined, latest: undefined, error: String(error), retry }} />
    );
  }
  const [puzzle, ...parts] = here.parts;
  if (puzzle === undefined) return <Home />;
  if (puzzle === "sudoku") return <SudokuRoutes {...here} parts={parts} />;
  if (puzzle === "rush") return <RushRoutes {...here} parts={parts} />;
  if (puzzle === "bulls") return <BullsRoutes {...here} parts={parts} />;
  return <NotFound />;
}

function Working() {
  const isSlow = useStore(slowJobs).length > 0;
  return (
    <div aria-live="polite">
      {isSlow && (
        <div class="working">
          {t("Working…", "Calculando…")}
          <Button onClick={cancelSlowJobs}>{t("Cancel", "Cancelar")}</Button>
        </div>
      )}
    </div>
  );
}

export function App() {
  const here = useStore(route);
  const { lang, theme } = useStore(settings);
  const isUnsaved = useStore(storageFailed);
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [lang, theme]);

  const puzzles = {
    sudoku: "Sudoku",
    rush: "Rush Hour",
    bulls: t("Bulls and Cows", "Toros y vacas"),
  };
  const themes = {
    auto: t("Automatic", "Automático"),
    light: t("Light", "Claro"),
    dark: t("Dark", "Oscuro"),
  };
  return (
    <>
      <header class="masthead">
        <a class="brand" href={link("")}>
          <svg viewBox="0 0 22 22" aria-hidden="true">
            <rect class="summit" x="6" width="10" height="10" rx="2" />
            <rect y="12" width="10" height="10" rx="2" />
            <rect x="12" y="12" width="10" height="10" rx="2" />
          </svg>
          <span>cacumen</span>
        </a>
        <nav class="puzzles" aria-label={t("Puzzles", "Puzles")}>
          {Object.entries(puzzles).map(([path, name]) => (
            <a key={path} href={link(path)} aria-current={here.parts[0] === path || undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {isUnsaved && (
          <p class="error" role="alert">
            {t(
              "This browser refuses to store games, so a reload will lose this one.",
              "Este navegador no deja guardar partidas: si recargas, perderás esta.",
            )}
          </p>
        )}
        <Working />
        <Page key={here.visit} {...here} />
      </main>
      <footer>
        <p>
          {t(
            "Every puzzle is made on your device. Nothing is sent anywhere.",
            "Cada puzle se crea en tu dispositivo. No se envía nada.",
          )}
        </p>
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
            name={(name) => themes[name]}
            onChange={(theme) => configure({ theme })}
          />
        </div>
      </footer>
    </>
  );
}
