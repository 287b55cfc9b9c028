"""A program written against release 0.1.0. It must pass for good, so never edit it.

It calls every function, and leaves a result of every class in `results.pickle`, each beside its
`to_dict()`. The file of that name in this folder was written by the release's own wheel.
Its one optional argument is the address of a Dask scheduler.
"""

import datetime
import pickle
import sys
from pathlib import Path

import cacumen
from cacumen import batch, bulls, census, rush, sudoku

SMALL = "1.....2..3.....4"
ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
HARDEST = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"
JAM = "BBBFEAAFEoCCEDDD"
LOCK = ["682 1 0", "614 0 1", "206 0 2", "738 0 0", "780 0 1"]


def use_sudoku() -> list[cacumen.Result]:
    """Call each Sudoku function."""
    solution = sudoku.solve([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]], engine="dlx")
    assert solution == sudoku.Solution(puzzle=SMALL, status="unique", solution="1243342143122134")
    assert [it.status for it in sudoku.solve_many([SMALL, "." * 16])] == ["unique", "multiple"]
    count = sudoku.count("1" + "." * 15)
    assert count.to_dict() == {"count": 72, "exact": True}
    assert [it.exact for it in sudoku.count_many(["." * 16], limit=5, threads=1)] == [False]

    options: sudoku.GenerateOptions = {"level": "hard", "clues": range(24, 31)}
    made = next(sudoku.generate(n=2, seed=42, **options))
    rating = sudoku.rate(made, se=True)
    assert (rating.level, rating.id) == ("hard", made.id)
    assert [it.level for it in sudoku.rate_many([ESCARGOT])] == ["extreme"]
    shown = sudoku.show(made.id)
    assert shown.solution == made.solution
    week = sudoku.daily(date=datetime.date(2027, 1, 1), days=2, series="app", size=6)
    assert week[1] == sudoku.daily(date="2027-01-02", series="app", size=6)

    steps = sudoku.steps(SMALL, lang="es")
    assert sum(len(step.placements) for step in steps.steps) == 12
    chained = next(sudoku.generate(seed="s", requires="xy-wing"))
    linked = next(step for step in sudoku.steps(chained).steps if step.links)
    assert linked.links[0].from_[0].digit == linked.to_dict()["links"][0]["from"][0]["digit"]
    slip = sudoku.hint(SMALL, position="14" + SMALL[2:])
    assert slip.mistakes == [cacumen.Cell(row=1, col=2)]
    hint = sudoku.hint(SMALL, reveal="technique")
    assert hint.steps[0].technique in ("naked-single", "hidden-single")
    layout = sudoku.layout(SMALL)
    assert (layout.size, layout.candidates[1]) == (4, [2, 4])

    canonical = sudoku.canon(SMALL)
    assert next(sudoku.canon_many([SMALL[::-1]])).canonical == canonical.canonical
    converted = sudoku.convert(SMALL, to="sdm")
    Path("puzzles.txt").write_text(f"{ESCARGOT} snail\n", encoding="utf-8")
    (record,) = sudoku.read("puzzles.txt")
    assert (converted.text, record.line, record.extra) == (SMALL.replace(".", "0"), 1, "snail")
    answers = [solution, count, made, rating, shown, week[0], steps, linked, slip, hint]
    return [*answers, layout, canonical, converted, record]


def use_rush() -> list[cacumen.Result]:
    """Call each Rush Hour function."""
    assert [it.moves for it in rush.solve_many([HARDEST, JAM])] == [51, 7]
    solution = rush.solve(JAM, metric="moves", max_memory="64M")
    layout = rush.layout(JAM, after=solution.solution)
    assert layout.solved
    hint = rush.hint(JAM)
    assert hint.remaining == 7
    analysis = rush.analyze(JAM)
    assert [analysis] == list(rush.analyze_many([JAM]))
    graph = rush.graph(JAM, to="dot")
    assert graph.states == analysis.states == 8

    made = next(rush.generate(seed="s", level="easy"))
    shown = rush.show(made.id)
    assert shown.moves == made.moves
    assert rush.daily(date="2027-01-01", level="easy").date == "2027-01-01"

    count = rush.enumerate(size=4, count=True)
    totals = rush.enumerate(size=4, dir="census")
    rows = list(rush.merge("census", distances=True))
    assert len(rows) == totals.puzzles == 32
    Path("rows.txt").write_text("".join(f"{row}\n" for row in rows), encoding="utf-8")
    assert next(rush.query("rows.txt", moves="7..")).board == JAM
    record = next(rush.read("rows.txt"))
    return [solution, layout, hint, analysis, graph, made, shown, count, totals, rows[0], record]


def use_bulls() -> list[cacumen.Result]:
    """Call each Bulls and Cows function."""
    score = bulls.score("1234", "1325")
    assert (score.bulls, score.cows, score.rules.length) == (1, 2, 4)
    solution = bulls.solve(LOCK)
    assert solution.candidates == ["042"]
    (mistyped,) = bulls.solve_many([["12 2 0", "21 2 0"]])
    assert (mistyped.count, mistyped.suspects) == (0, [1, 2])
    doubled = bulls.solve(["12 1 0", "13 1 0", "21 1 0", "31 1 0"], no_repeats=True)
    assert doubled.alternatives
    turns = bulls.review(LOCK)
    assert turns[-1].after == 1

    assert bulls.strategy(preset="mastermind").total == 5801
    rules: bulls.RulesOptions = {"words": ["cat", "cot", "dog"]}
    strategy = bulls.strategy(method="optimal", tree=True, **rules)
    assert (strategy.total, strategy.proven) == (5, True)
    identified = bulls.identify(["12"], symbols="12")
    assert identified.identifies
    secret = bulls.secret(seed="s")
    rating = bulls.rate(secret.secret)

    riddle = next(bulls.generate(seed="s", lang="es"))
    assert bulls.solve(riddle).candidates == [bulls.show(riddle.id).answer]
    assert len(bulls.daily(date="2027-01-01", length=3).answer) == 3
    answers = [score, solution, mistyped, doubled, turns[0], strategy, identified]
    return [*answers, secret, rating, riddle]


def meet_errors() -> None:
    """Catch each kind of exception."""
    caught: list[type] = []
    for call in (
        lambda: sudoku.solve("123"),
        lambda: bulls.strategy(method="optimal", length=2, max_guesses=1),
        lambda: sudoku.solve_many(SMALL),
        lambda: sudoku.read("no such file"),
    ):
        try:
            call()
        except (ValueError, TypeError, OSError) as error:
            caught.append(type(error))
    assert caught == [ValueError, cacumen.NoAnswerError, TypeError, FileNotFoundError]


def use_cluster(scheduler: str | None) -> None:
    """Run a census and a batch on Dask."""
    assert census.run("far", size=4, shard="1/8", scheduler=scheduler, progress=False).states
    batch.run("batch.txt", n=3, seed=1, level="easy", scheduler=scheduler, progress=False)
    made = sudoku.generate(n=3, seed=1, level="easy")
    assert Path("batch.txt").read_text(encoding="utf-8").split() == [it.puzzle for it in made]


if __name__ == "__main__":
    results = use_sudoku() + use_rush() + use_bulls()
    meet_errors()
    use_cluster(sys.argv[1] if sys.argv[1:] else None)
    Path("results.pickle").write_bytes(pickle.dumps([(it, it.to_dict()) for it in results]))
