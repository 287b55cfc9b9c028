// What must hold after any play, tried on seeded random play with the app's own modules.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "cacumen/sudoku";
import { source, storage } from "./modules.js";

/** Gives whole numbers below a bound, and items of a list, by Park and Miller's generator. */
function dice(seed) {
  let state = seed * 7919;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  return { below, among: (list) => list[below(list.length)] };
}

const { backupText, restore } = await source("storage/backup.ts");
const { keepBooks, books } = await source("storage/books.ts");
const { remember } = await source("storage/games.ts");
const { addResults, results, streaks } = await source("storage/results.ts");
const { commit, current } = await source("storage/saved.ts");
const { amendTally, tallyOf } = await source("storage/tally.ts");
const { valuesOf } = await source("storage/trail.ts");
const { noteLearnt } = await source("learn/learnt.ts");

const PATHS = ["sudoku/a", "sudoku/b", "rush/c", "bulls/lock/d"];
const WORK = [...PATHS.map((path) => `game.${path}`), "draft.rush", "draft.print.book"];
const DAYS = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"];

/** Makes an export the only thing stored. */
function become(text) {
  for (const key of Object.keys(storage)) storage.removeItem(key);
  for (const [key, value] of Object.entries(JSON.parse(text).stored)) {
    storage.setItem(`cacumen.v1.${key}`, JSON.stringify(value));
  }
}

/** The export of a profile after some more use. */
function used(start, { below, among }) {
  become(start);
  const change = (key) => {
    const slot = { key, fresh: { moves: [] }, read: (stored) => stored };
    commit(slot, { moves: [...current(slot).moves.slice(0, 1 + below(6)), below(9)] });
  };
  const acts = [
    (path) => {
      change(`game.${path}`);
      remember(path, { state: "started", played: 1 + below(50), date: among(["", DAYS[0]]) });
    },
    (path) => remember(path),
    (path) => amendTally(path, { seconds: tallyOf(path).seconds + below(99), hints: below(4) }),
    (path) => amendTally(path, { shown: true }),
    (path) => addResults([{ path, date: among(["", DAYS[0]]), day: among(DAYS), hints: below(3) }]),
    () => change(among(WORK.slice(PATHS.length))),
    () => noteLearnt(among(["x-wing", "naked-pair"]), below(3)),
    () => {
      const book = { made: below(1e6), product: "book", title: "", ids: ["a"], pages: 1 };
      keepBooks([book, ...books()]);
    },
  ];
  for (let times = below(30); times > 0; times--) among([acts[0], ...acts])(among(PATHS));
  return backupText();
}

/** Everything in an export that a player would miss, each as a line. */
function belongings(text) {
  const { stored } = JSON.parse(text);
  const positions = WORK.filter((key) => key in stored).flatMap((key) =>
    valuesOf({ value: stored[key], trail: stored[`trail.${key}`] }).map(({ moves }) => [
      key,
      moves,
    ]),
  );
  const costs = PATHS.flatMap((path) => {
    const { seconds = 0, hints = 0, shown } = stored[`tally.${path}`] ?? {};
    const each = (name, count) => Array.from({ length: count }, (_, at) => [path, name, at]);
    return [...each("second", seconds), ...each("hint", hints), ...each("shown", shown ? 1 : 0)];
  });
  const wins = stored.results ?? [];
  const dated = (name, list) => list.filter(({ date }) => date).map((it) => [name, it.path]);
  const all = [
    ...positions,
    ...costs,
    ...wins.map(({ path, day, hints }) => [path, day, hints]),
    ...dated("calendar", wins),
    ...dated("daily", stored.games),
    ...stored.games.map(({ path }) => path),
    ...(stored.learnt ?? []),
    ...(stored.books ?? []),
  ];
  return [...new Set(all.map((item) => JSON.stringify(item)))].sort();
}

test("two used profiles merge both ways, and twice, with nothing lost", () => {
  let doubles = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const random = dice(seed);
    const empty = '{"stored":{}}';
    const shared = seed % 2 ? used(empty, random) : empty;
    const pair = [used(shared, random), used(shared, random)];
    const whole = [...new Set(pair.flatMap(belongings))].sort();
    const days = pair.flatMap((text) => JSON.parse(text).stored.results ?? []).map((it) => it.day);
    const ends = [pair, pair.toReversed()].map(([ours, theirs]) => {
      become(ours);
      doubles += restore(theirs).doubles;
      const once = backupText();
      assert.deepEqual(belongings(once), whole, `seed ${seed}`);
      assert.equal(streaks(DAYS[3]).longest === 4, new Set(days).size === 4, `seed ${seed}`);
      for (const again of [theirs, ours]) {
        assert(!Object.values(restore(again)).some(Boolean), `seed ${seed} reports news twice`);
        assert.deepEqual(JSON.parse(backupText()), JSON.parse(once), `seed ${seed}`);
      }
      return results();
    });
    assert.deepEqual(ends[0], ends[1], `seed ${seed}`);
  }
  assert(doubles > 100, `only ${doubles} conflicts were tried`);
});

test("the other copy of an old finished game outlasts the limit on trails", () => {
  const exportWith = (value, more) => {
    const games = [...more, { path: "rush/old", date: "", state: "finished", played: value }];
    const stored = { games, "game.rush/old": value };
    return JSON.stringify({ app: "cacumen", format: 1, stored });
  };
  const later = (_, at) => ({ path: `rush/${at}`, date: "", state: "finished", played: 99 });
  become(exportWith(2, Array.from({ length: 40 }, later)));
  assert.equal(restore(exportWith(1, [])).doubles, 1);
  remember("rush/new");
  const { stored } = JSON.parse(backupText());
  const work = { value: stored["game.rush/old"], trail: stored["trail.game.rush/old"] };
  assert.deepEqual(valuesOf(work), [1, 2]);
});

const { blank, filledIn, stepped, typed } = await source("sudoku/game.ts");
const { claimedMarks, shownMarks } = await source("sudoku/marks.ts");

test("Check blames a mark only if the player struck it", async () => {
  let blamed = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const { below, among } = dice(seed);
    const variant = [[], ["jigsaw"], ["killer"]][seed % 3];
    const request = {
      seed: `marks ${seed}`,
      size: 6,
      level: "hard",
      variant,
    };
    const [{ id, solution }] = await sudoku.generate(request);
    const { clues } = await sudoku.layout(id);
    const open = [...clues.keys()].filter((cell) => !clues[cell]);
    /** Each state so far: the game, and the cells whose true mark the player has taken out. */
    const states = [{ game: blank(clues), struck: [] }];

    for (let turn = 0; turn < 120; turn++) {
      const { game, struck } = states.at(-1);
      const position = game.digits.map((digit) => digit || ".").join("");
      const { candidates: allowed } = await sudoku.layout(id, { position });
      const marks = claimedMarks(game, solution);
      const { mistakes, steps } = await sudoku.hint(id, { position, marks, step: 1 });
      for (const cell of mistakes.map(({ row, col }) => (row - 1) * 6 + col - 1)) {
        if (game.digits[cell]) continue;
        assert(struck.includes(cell), `seed ${seed}, turn ${turn}: cell ${cell} is blamed`);
        blamed++;
      }

      const stroke = (tool, digit, cells = [among(open)]) => {
        const shown = shownMarks(game, allowed).marks;
        const isOut = (cell) => String(digit) === solution[cell] && shown[cell].includes(digit);
        const taken = tool === "marks" ? cells.filter(isOut) : [];
        const after = typed(game, { cells, digit, tool }, { clues, allowed });
        states.push({ game: after, struck: [...struck, ...taken] });
      };
      const written = open.filter((cell) => game.digits[cell]);
      among([
        () => stroke("digits", 1 + below(6)),
        () => stroke("digits", 0, written.length > 0 ? [among(written)] : undefined),
        () => stroke("digits", 0, written),
        () => stroke("marks", below(7)),
        () => stroke("marks", 1 + below(6), [among(open), among(open)]),
        () => stroke("corners", below(7)),
        () => states.push({ game: filledIn(game, allowed), struck }),
        () =>
          steps[0] &&
          states.push({
            game: stepped(
              game,
              steps[0],
              clues.map(() => []),
              allowed,
            ),
            struck,
          }),
        () => states.length > 1 && states.pop(),
      ])();
    }
  }
  assert(blamed > 0, "no true mark was ever struck");
});
