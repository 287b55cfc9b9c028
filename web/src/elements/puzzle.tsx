/** The puzzle that an element's attributes choose, in the app's own game. */

import type { ComponentChildren } from "preact";
import { useErrorBoundary, useMemo } from "preact/hooks";
import { Lock } from "../bulls/lock";
import { useAnswer } from "../engine/use-answer";
import type { Engines, Failure } from "../engine/worker";
import { DAILY_GENERATOR } from "../rush/moves";
import { Play as RushPlay } from "../rush/play";
import { type Box, BoxContext } from "../shell/box";
import { today } from "../shell/days";
import { optionsIn } from "../shell/deal";
import { Broken, Pending } from "../shell/screen";
import { type Lang, settings, t } from "../shell/settings";
import { useStore } from "../shell/store";
import { isDay } from "../storage/guards";
import { storageFailed } from "../storage/local";
import { noteDaily } from "../storage/results";
import { Play as SudokuPlay } from "../sudoku/play";
import { dealIn, idOf, UNDER as WORDS } from "../word/game";
import { Play as WordPlay } from "../word/play";
import { isReply } from "../word/rules";
import type { Choices, Kind } from "./request";

interface Opened {
  id: string;
  game(): ComponentChildren;
}

interface Source {
  /** Its games are stored under this, a slash and an ID. */
  under: string;
  daily(engines: Engines, choices: Choices & { date: string }, lang: Lang): Promise<{ id: string }>;
  open(engines: Engines, id: string): Promise<Opened>;
}

const refusal = (message: string): Failure => ({ code: "bad-option", message });

/** The options that an engine takes of the attributes. It reports a bad one itself. */
const optionsOf = (choices: Choices, more: (keyof Choices)[] = []) =>
  optionsIn<object>(new URLSearchParams(choices), ["date", "series", "level", ...more] as never[]);

const SOURCES: Record<Kind, Source> = {
  sudoku: {
    under: "sudoku",
    daily: ({ sudoku }, choices) => sudoku.daily(optionsOf(choices, ["size", "variant"])),
    async open({ sudoku }, id) {
      const shown = await sudoku.show(id);
      if (!shown.solution) throw refusal((await sudoku.hint(id)).text);
      const layout = await sudoku.layout(id);
      return { id: shown.id, game: () => <SudokuPlay shown={shown} layout={layout} /> };
    },
  },
  rush: {
    under: "rush",
    daily: ({ rush }, choices) =>
      rush.daily({ ...optionsOf(choices, ["size"]), generator: DAILY_GENERATOR }),
    async open({ rush }, id) {
      const start = await rush.layout(id);
      return { id: start.id, game: () => <RushPlay start={start} /> };
    },
  },
  lock: {
    under: "bulls/lock",
    daily: ({ bulls }, choices) => bulls.daily(optionsOf(choices)),
    open: async (_, id) => ({ id, game: () => <Lock id={id} /> }),
  },
  word: {
    under: WORDS,
    async daily(_, { date, series = "", variant = "letters" }, words) {
      if (!isDay(date)) throw refusal(t(`“${date}” is not a day.`, `«${date}» no es un día.`));
      if (isReply(variant))
        return { id: idOf({ words, reply: variant }, date, encodeURIComponent(series)) };
      throw refusal(
        t(
          "The word’s variant is “letters” or “counts”.",
          "La variante de la palabra es «letters» o «counts».",
        ),
      );
    },
    async open(_, id) {
      const deal = dealIn(id.split("/"));
      if (deal) return { id, game: () => <WordPlay {...deal} /> };
      throw refusal(t(`“${id}” is not the ID of a word.`, `«${id}» no es el ID de una palabra.`));
    },
  },
};

async function opened(engines: Engines, source: Source, choices: Choices, lang: Lang) {
  if (choices.puzzle) return source.open(engines, choices.puzzle.trim());
  const { date = today() } = choices;
  const { id } = await source.daily(engines, { ...choices, date }, lang);
  noteDaily(`${source.under}/${id}`, date);
  return source.open(engines, id);
}

interface PuzzleProps {
  kind: Kind;
  choices: Choices;
  boxFor(id: string): Box;
}

function Game({ kind, choices, boxFor }: PuzzleProps) {
  useStore(settings);
  const isUnsaved = useStore(storageFailed);
  const answer = useAnswer((engines, lang) => opened(engines, SOURCES[kind], choices, lang), []);
  const puzzle = answer.value;
  const box = useMemo(() => puzzle && boxFor(puzzle.id), [puzzle]);
  if (!puzzle) return <Pending answer={answer} />;
  return (
    <BoxContext.Provider value={box}>
      {puzzle.game()}
      {isUnsaved && (
        <p class="legend">
          {t(
            "This browser will not keep the game once you leave.",
            "Este navegador no guardará la partida cuando salgas.",
          )}
        </p>
      )}
    </BoxContext.Provider>
  );
}

export function Puzzle(props: PuzzleProps) {
  const [error, retry] = useErrorBoundary((error) => console.error(error));
  return <div class="box">{error ? <Broken retry={retry} /> : <Game {...props} />}</div>;
}
