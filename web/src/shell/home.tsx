/** Today's three puzzles, and the games left half done. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Code, Reply } from "../bulls/code";
import { useAnswer } from "../engine/use-answer";
import { Lot, StillCars } from "../rush/lot";
import { Miniature } from "../sudoku/grid";
import { Screen, Section } from "./parts";
import { link } from "./route";
import { dailyName, dayName, t, today } from "./settings";
import { entry, games } from "./storage";

function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 10_000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

function gameName(path: string): string {
  if (path.startsWith("sudoku")) return "Sudoku";
  if (path.startsWith("rush")) return "Rush Hour";
  return path.startsWith("bulls/lock")
    ? t("The lock", "El candado")
    : t("Bulls and Cows", "Toros y vacas");
}

function Card(props: { under: string; id?: string; pitch: string; children: ComponentChildren }) {
  const action = {
    new: t("Play →", "Jugar →"),
    started: t("Continue →", "Continuar →"),
    finished: t("Solved ✓", "Resuelto ✓"),
  }[entry(`${props.under}/${props.id}`).state];
  return (
    <a class="card" href={link(`${props.under}/daily`)}>
      <div class="preview" aria-hidden="true">
        {props.children}
      </div>
      <div>
        <h2>{gameName(props.under)}</h2>
        <p>{props.pitch}</p>
        <strong>{action}</strong>
      </div>
    </a>
  );
}

export function Home() {
  const date = useToday();
  const grid = useAnswer(async ({ sudoku }) => {
    const { id } = await sudoku.daily({ date });
    return { id, layout: await sudoku.layout(id) };
  }, date).value;
  const lot = useAnswer(
    async ({ rush }) => rush.layout((await rush.daily({ date })).id),
    date,
  ).value;
  const lock = useAnswer(({ bulls }) => bulls.daily({ date }), date).value;
  const started = games()
    .filter((game) => game.state === "started")
    .slice(0, 6);
  const day = dayName(date, "long");

  return (
    <div class="home">
      <Screen
        title={day.charAt(0).toUpperCase() + day.slice(1)}
        facts={[
          t(
            "Three puzzles for today, and a patient hint whenever you want one.",
            "Tres puzles para hoy, y una pista paciente siempre que la quieras.",
          ),
        ]}
      >
        <div class="cards">
          <Card
            under="sudoku"
            id={grid?.id}
            pitch={t("Fill the grid by logic alone.", "Completa la cuadrícula solo con lógica.")}
          >
            {grid && <Miniature layout={grid.layout} />}
          </Card>
          <Card
            under="rush"
            id={lot?.id}
            pitch={t("Slide the cars, and free the red one.", "Desliza los coches y saca el rojo.")}
          >
            {lot && (
              <Lot {...lot}>
                <StillCars {...lot} />
              </Lot>
            )}
          </Card>
          <Card
            under="bulls/lock"
            id={lock?.id}
            pitch={t("A few clues, and one code that fits.", "Unas pocas pistas y un solo código.")}
          >
            <div class="lock-preview">
              {lock?.rows.slice(0, 4).map((row) => (
                <div key={row.guess.join("")}>
                  <Code symbols={row.guess} />
                  <Reply {...row} length={row.guess.length} />
                </div>
              ))}
            </div>
          </Card>
        </div>
        {started.length > 0 && (
          <Section title={t("Left half done", "A medias")}>
            <div class="row">
              {started.map(({ path, date }) => (
                <a key={path} class="button" href={link(path)}>
                  {[gameName(path), dailyName(date)].filter(Boolean).join(" · ")}
                </a>
              ))}
            </div>
          </Section>
        )}
      </Screen>
    </div>
  );
}
