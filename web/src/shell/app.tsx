/** The frame around every screen. */

import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { BullsRoutes } from "../bulls/routes";
import { Embed } from "../embed/screen";
import { cancelSlowJobs, slowJobs } from "../engine/pool";
import { Home } from "../home/home";
import { Progress } from "../home/progress";
import { LearnRoutes } from "../learn/routes";
import { PrintRoutes } from "../print/screen";
import { RushRoutes } from "../rush/routes";
import { isDay } from "../storage/guards";
import { storageFailed } from "../storage/local";
import { SudokuRoutes } from "../sudoku/routes";
import { Button } from "./controls";
import { Footer } from "./footer";
import { openNewRelease, waitingRelease } from "./offline";
import { link, type Route, route } from "./route";
import { Broken, NotFound } from "./screen";
import { settings, t } from "./settings";
import { useStore } from "./store";

function Page(here: Route) {
  const [error, retry] = useErrorBoundary((error) => console.error(error));
  if (error) return <Broken retry={retry} />;
  const [first, ...parts] = here.parts;
  if (first === undefined) return <Home />;
  if (first === "day" && isDay(parts[0])) return <Home day={parts[0]} />;
  if (first === "progress") return <Progress />;
  if (first === "embed") return <Embed />;
  if (first === "learn") return <LearnRoutes {...here} parts={parts} />;
  if (first === "print") return <PrintRoutes {...here} parts={parts} />;
  if (first === "sudoku") return <SudokuRoutes {...here} parts={parts} />;
  if (first === "rush") return <RushRoutes {...here} parts={parts} />;
  if (first === "bulls") return <BullsRoutes {...here} parts={parts} />;
  return <NotFound />;
}

function Notices() {
  const isUnsaved = useStore(storageFailed);
  const isOutdated = useStore(waitingRelease);
  const isSlow = useStore(slowJobs).length > 0;
  return (
    <div aria-live="polite">
      {isUnsaved && (
        <p class="notice error" role="alert">
          {t(
            "This browser refuses to store games, so a reload will lose this one. You can export it from Your progress.",
            "Este navegador no deja guardar partidas: si recargas, perderás esta. Puedes exportarla desde Tu progreso.",
          )}
        </p>
      )}
      {isOutdated && (
        <p class="notice quiet">
          {t("A new release is ready.", "Hay una versión nueva.")}
          <Button onClick={openNewRelease}>{t("Update", "Actualizar")}</Button>
        </p>
      )}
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
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [lang, theme]);

  const puzzles = {
    sudoku: "Sudoku",
    rush: "Rush Hour",
    bulls: t("Bulls and Cows", "Toros y vacas"),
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
        <Notices />
        <Page key={here.visit} {...here} />
      </main>
      <Footer />
    </>
  );
}
