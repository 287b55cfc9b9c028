/** From a picture of a Sudoku to the game, with its first mistake or its hint on show. */

import type { Point, Scan } from "cacumen/scan";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { failure, Note } from "../shell/note";
import { Screen } from "../shell/screen";
import { t } from "../shell/settings";
import { useStore } from "../shell/store";
import { commit } from "../storage/saved";
import { tabs } from "../sudoku/cells";
import { DRAFT, draftOf } from "../sudoku/draft";
import { brought, usePictures, Ways } from "./bring";
import { Corners } from "./corners";
import { photoOf, read } from "./read";
import { Review } from "./review";

/** One picture that was brought, and what was said of where its grid is. */
interface Attempt {
  file: File;
  corners?: Point[];
  /** Counts the attempts. */
  number: number;
}

let attempts = 0;

/** The scan is kept, so that a change of language does not undo the player's corrections. */
const scans = new WeakMap<Attempt, Scan>();

function Reading({ attempt, onRetry }: { attempt: Attempt; onRetry(corners: Point[]): void }) {
  const { file, corners } = attempt;
  const [isFraming, setFraming] = useState(false);
  const answer = useAnswer(async ({ sudoku }) => {
    const known = scans.get(attempt);
    if (known) return known;
    const scan = await read(file, corners);
    commit(DRAFT, draftOf(await sudoku.layout(scan.puzzle, { position: scan.position })));
    scans.set(attempt, scan);
    return scan;
  }, null);
  const scan = answer.latest;
  // Only a file that the module has decoded is known to be of a safe size.
  const isGridless = answer.code === "no-puzzle" || answer.code === "bad-option";
  const isDecoded = !!scan || isGridless;
  const photo = useAnswer(() => (isDecoded ? photoOf(file) : undefined), isDecoded).latest;

  if (photo && (isFraming || isGridless)) {
    const start = scan?.corners ?? corners;
    return <Corners photo={photo} start={start} error={answer.error} onRead={onRetry} />;
  }
  if (scan) return <Review scan={scan} photo={photo} onCorners={() => setFraming(true)} />;
  return (
    <div class="narrow">
      <Note tone={answer.error ? "bad" : "plain"}>
        {answer.code === "not-loaded"
          ? failure(answer)[1]
          : (answer.error ?? t("Reading the picture…", "Leyendo la imagen…"))}
      </Note>
      {answer.error && <Ways />}
    </div>
  );
}

export function ScanScreen() {
  const [attempt, setAttempt] = useState<Attempt>();
  const file = useStore(brought);
  usePictures();
  useLayoutEffect(() => {
    if (!file) return;
    setAttempt({ file, number: attempts++ });
    brought.set(undefined);
  }, [file]);

  return (
    <Screen
      compact={!!attempt}
      title={t("Scan a Sudoku", "Escanea un sudoku")}
      tabs={tabs("enter")}
    >
      {attempt ? (
        <Reading
          key={attempt.number}
          attempt={attempt}
          onRetry={(corners) => setAttempt({ ...attempt, corners, number: attempts++ })}
        />
      ) : (
        <div class="narrow">
          <p>
            {t(
              "Show it the whole grid, from a newspaper, a book or another app, with your digits in it. It finds your mistake, or else gives you a hint.",
              "Muestra toda la cuadrícula, de un periódico, un libro u otra aplicación, con tus cifras puestas. Verás tu error o, si no lo hay, una pista.",
            )}
          </p>
          <Ways />
          <p class="legend">
            {t(
              "You can also paste or drop a picture here. It never leaves this device.",
              "También puedes pegar o soltar una imagen aquí. Nunca sale de este dispositivo.",
            )}
          </p>
        </div>
      )}
    </Screen>
  );
}
