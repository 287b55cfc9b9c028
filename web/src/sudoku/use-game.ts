/** A stored game with what the engine says of its digits, and the player's moves on it. */

import type { Layout, Shown, Step } from "cacumen/sudoku";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import { useSaved } from "../storage/saved";
import { indexOf, isDirect, line } from "./cells";
import {
  blank,
  filledIn,
  type Game,
  isCentreMark,
  type Stroke,
  stepped,
  typed,
  withStruck,
} from "./game";
import { useHelp } from "./help";
import { type Marks, shownMarks } from "./marks";
import { slotOf } from "./slot";

export function useGame(shown: Shown, { clues, size }: Layout) {
  const { id } = shown;
  const saved = useSaved(slotOf(id, { clues, size }));
  const game = saved.value;
  const position = line(game.digits);
  const seen = useAnswer(({ sudoku }) => sudoku.layout(id, { position }), position).latest;
  const help = useHelp(shown, game);
  const { told } = help;
  const step = told?.wish === "check" ? undefined : told?.steps[0];
  // A pattern of candidates cannot be seen without them, so a hint lends them to the grid.
  const isLent = !!step?.candidates.length && (told?.number !== 1 || !isDirect(step));

  const change = (edit: (game: Game, allowed: Marks) => Game) =>
    saved.update(async (game) => {
      const { candidates } = await engines().sudoku.layout(id, { position: line(game.digits) });
      return edit(game, candidates);
    });
  /** A mark that a hint has lent is struck as the player's own would be. */
  const strikeLent = ({ cells, digit }: Stroke, { eliminations }: Step, earlier: Marks) =>
    change((game, allowed) => {
      const gone = earlier.map((marks, cell) => (cells.includes(cell) ? [...marks, digit] : marks));
      const after = withStruck(game, gone, allowed);
      const left = eliminations.filter((one) => !gone[indexOf(one, size)]?.includes(one.digit));
      if (left.length > 0 && left.length < eliminations.length) help.follow(after);
      return after;
    });
  const type = (stroke: Stroke) => {
    const cells = stroke.cells.filter((cell) => !game.digits[cell]);
    const isOnShow =
      cells.length > 0 && cells.every((at) => told?.marks[at]?.includes(stroke.digit));
    if (isLent && told && isCentreMark(stroke) && isOnShow) {
      return strikeLent({ ...stroke, cells }, step, told.earlier);
    }
    return change((game, allowed) => typed(game, stroke, { clues, allowed }));
  };

  return {
    saved,
    game,
    help,
    step,
    conflicts: seen?.conflicts ?? [],
    /** The marks of the player's own game, and those that a hint puts in their place. */
    own: shownMarks(game, seen?.candidates ?? []),
    lent: isLent ? told?.marks : undefined,
    type,
    makeMove() {
      if (step && told) change((game, allowed) => stepped(game, step, told.earlier, allowed));
    },
    fillIn: () => change(filledIn),
    restart: () => saved.update(() => blank(clues)),
  };
}
