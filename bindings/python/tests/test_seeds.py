"""Seeds give the puzzles that every other front end gives."""

import datetime
import json

import pytest

from cacumen import bulls, rush, sudoku
from support import ROOT

games = pytest.mark.parametrize("game", [sudoku, rush, bulls], ids=lambda game: game.__name__)


def ids(puzzles):
    return [puzzle.id for puzzle in puzzles]


@games
def test_the_expected_outputs(game):
    name = game.__name__.removeprefix("cacumen.")
    lines = (ROOT / f"crates/cacumen/tests/expected/{name}.jsonl").read_text("utf-8").splitlines()
    assert len(lines) > 10
    for case in map(json.loads, lines):
        days = {"days": 1} if case["verb"] == "daily" else {}
        made = getattr(game, case["verb"])(**(days | case["options"]))
        assert ids(made) == case["ids"], case


@games
def test_neither_threads_nor_length_change_a_batch(game):
    alone = ids(game.generate(n=200, threads=1, seed="s"))
    endless = game.generate(n=10**15, threads=3, seed="s")
    assert [next(endless).id for _ in alone] == alone


@games
def test_a_drawn_seed_is_reported(game):
    first, second = game.generate(n=2)
    assert ids(game.generate(n=2, seed=first.seed)) == [first.id, second.id]
    assert next(game.generate()).seed != first.seed


def test_a_whole_number_is_the_seed_of_its_digits():
    assert next(sudoku.generate(seed=42)) == next(sudoku.generate(seed="42"))


@games
def test_days_may_be_dates_and_default_to_today(game):
    assert game.daily(date=datetime.datetime(2027, 1, 1, 23, 59)) == game.daily(date="2027-01-01")
    before = str(datetime.date.today())
    assert game.daily().date in (before, str(datetime.date.today()))


def test_a_python_range_leaves_out_its_end():
    assert {it.clues for it in sudoku.generate(n=40, seed="s", clues=range(30, 33))} == {30, 31, 32}
    with pytest.raises(ValueError, match="step of 1"):
        sudoku.generate(clues=range(2, 20, 2))
