/** Everything that is stored, as one file, and the way to add such a file to what is here. */

import { gameKey, games, isEntry, keepGames, keysOf } from "./games";
import { isRecord, oneOf, shape, soundItems } from "./guards";
import { keys, load, parse, save } from "./local";
import { addResults, adoptOldWins, isResult } from "./results";
import { overwrite, trailKey } from "./saved";

const isBackup = shape({ app: oneOf(["cacumen"]), format: oneOf([1]), stored: isRecord });

export function backupText(): string {
  save("games", games());
  const stored = Object.fromEntries(keys().map((key) => [key, load(key)]));
  return JSON.stringify({ app: "cacumen", format: 1, stored });
}

/**
 * Adds a backup's games and results, and gives the number of its games, unless it is no backup.
 * Of a game that is in both places, the copy that was played later wins, and the one that was
 * here stays one Undo away. Drafts and settings are taken only where there are none.
 */
export function restore(text: string): number | undefined {
  const backup = parse(text);
  if (!isBackup(backup)) return undefined;
  const { stored } = backup;
  const copy = (key: string) => key in stored && save(key, stored[key]);
  const all = new Map(games().map((game) => [game.path, game]));
  const theirs = soundItems(stored.games, isEntry);

  for (const game of theirs) {
    const [key, own] = [gameKey(game.path), all.get(game.path)];
    if (load(key) === undefined) keysOf(game.path).forEach(copy);
    else if (key in stored && (game.played ?? 0) > (own?.played ?? 0)) overwrite(key, stored[key]);
    else continue;
    all.set(game.path, { ...game, date: game.date || (own?.date ?? "") });
  }
  for (const key of Object.keys(stored)) {
    const isLoose = key === "settings" || key === "learnt" || key.startsWith("draft.");
    if (isLoose && load(key) === undefined) [key, trailKey(key)].forEach(copy);
  }
  keepGames([...all.values()].sort((a, b) => (b.played ?? 0) - (a.played ?? 0)));
  addResults(soundItems(stored.results, isResult));
  adoptOldWins();
  return theirs.filter(({ state }) => state !== "new").length;
}
