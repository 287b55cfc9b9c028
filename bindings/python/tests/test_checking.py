"""`check`, and the example that builds data sets."""

import runpy
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from cacumen import sudoku
from support import SMALL


def test_any_answer_gets_a_verdict():
    rows = [[1, 2, 4, 3], [3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 3, 4]]
    answers = [rows, "1243342143122134", SMALL, None, 7, "no idea"]
    verdicts = list(sudoku.check_many((SMALL, answer) for answer in answers))
    assert [it.score for it in verdicts] == [1, 1, 0, 0, 0, 0]
    assert verdicts == [sudoku.check(SMALL, answer) for answer in answers]
    with pytest.raises(TypeError, match=r"item 0: expected a tuple \(puzzle, answer\)"):
        next(sudoku.check_many([SMALL]))


def test_the_example_writes_its_sets_and_scores_them(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(Path(__file__).parent.parent / "examples" / "data_sets.py"))
    assert capsys.readouterr().out.count("14 of 15 correct") == 3
    for name in ("sudoku", "rush", "bulls"):
        training = pq.read_table(f"{name}-training.parquet").to_pydict()
        test = pq.read_table(f"{name}-test.parquet").to_pydict()
        assert len(training["id"]) == 60
        assert all(test["steps"])
        assert not set(training["id"]) & set(test["id"])
