"""Build graded training and test sets of all three puzzles, and score some answers.

It writes a Parquet file for each set into the current folder, and needs `pyarrow`.
"""

from collections.abc import Sequence
from types import ModuleType
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from cacumen import bulls, rush, sudoku

LEVELS = ["easy", "medium", "hard"]


def graded(game: ModuleType, n: int, seed: str, exclude: Sequence[str]) -> list[dict[str, Any]]:
    """Return `n` puzzles of each level, with the steps that solve them, and an answer."""
    rows = []
    for level in LEVELS:
        # `exclude` also leaves out disguises, so that no test puzzle has been trained on.
        made = list(game.generate(n=n, level=level, seed=seed, exclude=exclude))
        for puzzle, solved in zip(made, game.steps_many(made), strict=True):
            if game is sudoku:
                question, answer = puzzle.puzzle, puzzle.solution
            elif game is rush:
                question, answer = puzzle.board, " ".join(step.move for step in solved.steps)
            else:
                question, answer = "\n".join(puzzle.clues), puzzle.answer
            row = {"id": puzzle.id, "level": level, "question": question, "answer": answer}
            rows.append(row | {"steps": [step.text for step in solved.steps]})
    return rows


for name, game in {"sudoku": sudoku, "rush": rush, "bulls": bulls}.items():
    training = graded(game, 20, "training", [])
    test = graded(game, 5, "test", [row["id"] for row in training])
    pq.write_table(pa.Table.from_pylist(training), f"{name}-training.parquet")
    pq.write_table(pa.Table.from_pylist(test), f"{name}-test.parquet")

    # Put your model's answers here. These are the true ones, and the first is cut short.
    answers = [row["answer"] for row in test]
    answers[0] = answers[0][:-3]
    verdicts = list(game.check_many(zip((row["id"] for row in test), answers, strict=True)))
    print(f"{name}: {sum(it.correct for it in verdicts)} of {len(test)} correct")
    print(f"  {verdicts[0].score:.2f} {verdicts[0].text}")
