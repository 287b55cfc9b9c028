/** What every game has around its board: its entry in the list, a timer, and a result. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { entry, gameKey, remember, tallyKey } from "../storage/games";
import { isCount, isFlag, shape } from "../storage/guards";
import { load, save, useStored } from "../storage/local";
import { addResults, results } from "../storage/results";
import { Button, Icon } from "./controls";
import { dailyName, duration, today } from "./days";
import { type Level, levelName } from "./levels";
import { link } from "./route";
import { counted, settings, t } from "./settings";
import { Copy } from "./share";
import { dotted } from "./small";

/** What a game has cost so far. Neither Undo nor Restart gives it back. */
interface Tally {
  seconds: number;
  hints: number;
  /** False for a game that was begun before it had a tally. */
  whole: boolean;
  /** When the last second was counted, so that two windows do not both count it. */
  ticked: number;
}

const isTally = shape<Tally>({ seconds: isCount, hints: isCount, whole: isFlag, ticked: isCount });

function tallyOf(path: string): Tally {
  const stored = load(tallyKey(path));
  return isTally(stored) ? stored : { seconds: 0, hints: 0, whole: false, ticked: 0 };
}

function tick(path: string): void {
  const [tally, now] = [tallyOf(path), Date.now()];
  if (document.hidden || Math.abs(now - tally.ticked) < 900) return;
  save(tallyKey(path), { ...tally, seconds: tally.seconds + 1, ticked: now });
}

interface Standing {
  level?: Level | null | undefined;
  /** Its variant, whose wins are counted apart. */
  variant?: string;
  started: boolean;
  won: boolean;
  /** It has ended without a win. */
  lost?: boolean;
}

export interface Session {
  path: string;
  /** Its day and its level, in words. */
  facts: string[];
  isOver: boolean;
  isPaused: boolean;
  setPaused(paused: boolean): void;
  countHint(): void;
}

export function useSession(path: string, standing: Standing): Session {
  const { variant, started, won, lost } = standing;
  const level = standing.level ?? undefined;
  const isOver = won || !!lost;
  const state = isOver ? "finished" : started ? "started" : "new";
  const { date } = useMemo(() => entry(path), [path]);
  const [isPaused, setPaused] = useState(false);
  const progress = useStored(gameKey(path));
  const atArrival = useRef(progress);

  useLayoutEffect(() => {
    if (!isTally(load(tallyKey(path)))) save(tallyKey(path), { ...tallyOf(path), whole: !started });
  }, [path]);
  useLayoutEffect(() => {
    const wasPlayed = progress !== atArrival.current;
    atArrival.current = progress;
    remember(path, {
      state,
      ...(level && { level }),
      ...(wasPlayed && { played: Date.now(), dismissed: false }),
    });
  }, [path, state, level, progress]);
  useLayoutEffect(() => {
    if (!won) return;
    const { seconds, hints, whole } = tallyOf(path);
    const facts = { level, ...(variant && { variant }), ...(whole && { seconds, hints }) };
    addResults([{ path, date, day: today(), ...facts }]);
  }, [won]);
  useEffect(() => {
    const timer = isOver || isPaused ? undefined : setInterval(() => tick(path), 1000);
    return () => clearInterval(timer);
  }, [path, isOver, isPaused]);

  return {
    path,
    facts: [dailyName(date), level ? levelName(level) : ""],
    isOver,
    isPaused: isPaused && !isOver,
    setPaused,
    countHint: () => save(tallyKey(path), { ...tallyOf(path), hints: tallyOf(path).hints + 1 }),
  };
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

interface ShareProps {
  session: Session;
  name: string;
  /** How it went, in the game's own measure. It must give nothing away. */
  score?: string;
  /** More lines, such as the replies that the guesses got. */
  lines?: string[];
}

export function ShareResult({ session: { path, facts }, name, score, lines = [] }: ShareProps) {
  const text = () => {
    const { seconds, hints } = results().find((result) => result.path === path) ?? {};
    const help = hints
      ? counted(hints, t("hint|hints", "pista|pistas"))
      : t("no hints", "sin pistas");
    const time = settings.value.timer && seconds !== undefined && duration(seconds);
    const address = new URL(link(path), location.href);
    return [
      dotted(["cacumen", name, ...facts]),
      dotted([t("Solved", "Resuelto"), score, time, hints !== undefined && help]),
      ...lines,
      address.href,
    ].join("\n");
  };
  return <Copy shares name={t("Share", "Compartir")} text={text} />;
}
