/** What every game has around its board: its entry in the list, a timer, and a result. */

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { entry, gameKey, remember, tallyKey } from "../storage/games";
import { useStored } from "../storage/local";
import { addResults } from "../storage/results";
import { amendTally, tallyOf, tick } from "../storage/tally";
import { usePause } from "../storage/view";
import { BoxContext } from "./box";
import { Button, Icon } from "./controls";
import { type Dailies, useDailyDate } from "./daily";
import { dailyName, duration, today } from "./days";
import { type Level, levelName } from "./levels";
import { settings, t } from "./settings";

interface Standing {
  level?: Level | null | undefined;
  /** Its variant, whose wins are counted apart. */
  variant?: string;
  /** The daily puzzles of which it may be one. */
  dailies?: Dailies | undefined;
  started: boolean;
  won: boolean;
  /** It has ended without a win. */
  lost?: boolean;
  /** The moves, tries or guesses so far. */
  score?: number;
}

export interface Session {
  path: string;
  /** The day whose puzzle it is, or empty. */
  date: string;
  /** Its day and its level, in words. */
  facts: string[];
  score: number | undefined;
  isOver: boolean;
  isPaused: boolean;
  setPaused(paused: boolean): void;
}

function recordWin(path: string, { level, variant, score }: Standing): void {
  const { seconds, hints, whole, shown } = tallyOf(path);
  const when = { date: entry(path).date, day: today(), at: Date.now() };
  const what = { level: level ?? undefined, variant: variant || undefined, score, shown };
  addResults([{ path, ...when, ...what, ...(whole && { seconds, hints }) }]);
}

export function useSession(path: string, standing: Standing): Session {
  const { started, won, lost, score } = standing;
  const level = standing.level ?? undefined;
  const isOver = won || !!lost;
  // A puzzle that is solved as it is set has not been played.
  const state = lost || (won && started) ? "finished" : started ? "started" : "new";
  const date = useDailyDate(path, standing.dailies);
  const [isPaused, setPaused] = usePause(path);
  const progress = useStored(gameKey(path));
  const before = useRef({ progress, won }).current;

  const box = useContext(BoxContext);

  useLayoutEffect(() => {
    amendTally(path);
    box?.onShown();
  }, [path]);
  useLayoutEffect(() => {
    const wasPlayed = progress !== before.progress;
    before.progress = progress;
    remember(path, {
      state,
      ...(level && { level }),
      ...(wasPlayed && { played: Date.now(), dismissed: false }),
    });
  }, [path, state, level, progress]);
  useLayoutEffect(() => {
    // Only a move wins, and not a game that arrives solved.
    if (won && !before.won) {
      recordWin(path, standing);
      box?.onWon(tallyOf(path));
    }
    before.won = won;
  }, [won]);
  useEffect(() => {
    if (isOver || isPaused) return;
    const isInUse = () => !document.hidden && (box?.isInUse() ?? true);
    const timer = setInterval(() => isInUse() && tick(path), 1000);
    return () => clearInterval(timer);
  }, [path, isOver, isPaused]);

  const facts = [dailyName(date), level ? levelName(level) : ""];
  return { path, date, facts, score, isOver, isPaused: isPaused && !isOver, setPaused };
}

export function Timer({ session: { path, isOver, isPaused, setPaused } }: { session: Session }) {
  useStored(tallyKey(path));
  if (!settings.value.timer) return null;
  const time = duration(tallyOf(path).seconds);
  if (isOver) return <span class="timer">{time}</span>;
  return (
    <button
      type="button"
      class="timer"
      title={t("Pause", "Pausa")}
      aria-pressed={isPaused}
      onClick={() => setPaused(!isPaused)}
    >
      <span class="unseen">{t("Pause", "Pausa")} </span>
      {time}
      <Icon name={isPaused ? "resume" : "pause"} />
    </button>
  );
}

/** A game's table, which is put away while the game is paused. */
export function Pausable({ session, children }: { session: Session; children: ComponentChildren }) {
  if (!session.isPaused) return children;
  return (
    <div class="paused">
      <p>{t("Paused", "En pausa")}</p>
      <Button primary onClick={() => session.setPaused(false)}>
        {t("Resume", "Continuar")}
      </Button>
    </div>
  );
}
