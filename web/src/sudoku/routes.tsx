import type { DailyOptions, GenerateOptions } from "cacumen/sudoku";
import { useAnswer } from "../engine/use-answer";
import { ScanScreen } from "../scan/screen";
import { today } from "../shell/days";
import { Deal, optionsIn, Resume } from "../shell/deal";
import type { Route } from "../shell/route";
import { NotFound, Pending } from "../shell/screen";
import { draftOf } from "./draft";
import { Enter } from "./enter";
import { Play } from "./play";
import { Walkthrough } from "./walkthrough";

function Opened({ id, steps }: { id: string; steps: boolean }) {
  const opened = useAnswer(
    async ({ sudoku }, lang) => ({
      shown: await sudoku.show(id, { lang }),
      layout: await sudoku.layout(id, { lang }),
    }),
    id,
  );
  if (!opened.latest) return <Pending answer={opened} />;
  if (!opened.latest.shown.solution) return <Enter given={draftOf(opened.latest.layout)} />;
  return steps ? <Walkthrough {...opened.latest} /> : <Play {...opened.latest} />;
}

export function SudokuRoutes({ parts: [first, second], query }: Route) {
  if (first === undefined) return <Resume under="sudoku" otherwise="sudoku/daily" />;
  if (first === "enter") return <Enter />;
  if (first === "scan") return <ScanScreen />;
  if (first === "daily") {
    const options = optionsIn<DailyOptions>(query, ["level", "size", "variant", "date"]);
    return (
      <Deal
        under="sudoku"
        make={({ sudoku }, lang) => sudoku.daily({ date: today(), ...options, lang })}
      />
    );
  }
  if (first === "new") {
    const options = optionsIn<GenerateOptions>(query, ["level", "size", "variant", "seed"]);
    return (
      <Deal
        under="sudoku"
        make={async ({ sudoku }, lang) => (await sudoku.generate({ ...options, lang }))[0]}
      />
    );
  }
  return second && second !== "steps" ? <NotFound /> : <Opened id={first} steps={!!second} />;
}
