"""Files, batches and bad input."""

import gzip
import json
import pickle

import pytest

from cacumen import NoAnswerError, bulls, rush, sudoku
from support import HARDEST_BOARD, INPUTS, LOCK, SMALL, command

CASES = json.loads((INPUTS / "cases.json").read_text("utf-8"))
GRID, BOARD, RIDDLE = (game.daily(date="2027-01-01") for game in (sudoku, rush, bulls))


def outcomes(results):
    """Each result's fields, or the mark of a bad record."""
    while True:
        try:
            yield next(results).to_dict()
        except StopIteration:
            return
        except ValueError:
            yield {"status": "invalid"}


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["args"][0] != "bulls"], ids=lambda case: case["file"]
)
def test_files_as_people_bring_them(case):
    game = {"sudoku": sudoku, "rush": rush}[case["args"][0]]
    found = list(outcomes(game.solve_many(game.read(INPUTS / case["file"]))))
    if "expect" not in case:
        assert {"status": "invalid"} in found
        return
    for fields, expected in zip(found, case["expect"], strict=True):
        assert {name: fields.get(name) for name in expected} == expected


def test_a_record_has_its_place_and_keeps_its_marks(tmp_path):
    (path := tmp_path / "puzzles.gz").write_bytes(gzip.compress(f"\n{GRID.puzzle} mine".encode()))
    assert list(sudoku.read(path)) == [sudoku.Record(puzzle=GRID.puzzle, line=2, extra="mine")]
    for marked in (INPUTS / "pencil-marks.txt", INPUTS / "sukaku.txt"):
        (record,) = sudoku.read(marked)
        assert sudoku.layout(record) == sudoku.layout(marked.read_text("utf-8"))


def test_words_come_from_a_list_a_file_or_a_dictionary(tmp_path, monkeypatch):
    (path := tmp_path / "words.txt").write_text("cat\ncot\ndog\n")
    (tmp_path / "british-english").write_text("cat\ncot\nCal\n")
    monkeypatch.setenv("CACUMEN_DICT", str(tmp_path))
    with pytest.raises(ValueError, match="wspanish"):
        bulls.solve(words="es")
    for words in (path, str(path), "en", {"cat", "cot", "dog"}):
        assert bulls.solve("cat 2 0", words=words).candidates == ["cot"]


@pytest.mark.parametrize(
    ("one", "many", "inputs"),
    [
        (sudoku.solve, sudoku.solve_many, [GRID, SMALL, "." * 81, "11" + "." * 79] * 99),
        (sudoku.count, sudoku.count_many, [SMALL, "." * 16]),
        (sudoku.rate, sudoku.rate_many, [SMALL, GRID]),
        (sudoku.canon, sudoku.canon_many, [SMALL, GRID]),
        (rush.solve, rush.solve_many, [HARDEST_BOARD, BOARD]),
        (rush.analyze, rush.analyze_many, [HARDEST_BOARD, BOARD]),
        (sudoku.steps, sudoku.steps_many, [SMALL, GRID, "." * 16]),
        (rush.steps, rush.steps_many, [HARDEST_BOARD, BOARD]),
        (bulls.steps, bulls.steps_many, [LOCK, RIDDLE]),
        (bulls.solve, bulls.solve_many, [LOCK, "1234 1 1", RIDDLE]),
    ],
)
def test_a_batch_answers_in_order(one, many, inputs):
    assert list(many(iter(inputs), threads=3)) == [one(item) for item in inputs]
    assert list(many([])) == []
    with pytest.raises(TypeError, match="not one text"):
        many("text")


def test_a_bad_item_raises_in_its_turn_and_the_batch_goes_on():
    results = sudoku.solve_many([SMALL] * 40 + [object(), "123", "\udc80", SMALL])
    assert [next(results).status for _ in range(40)] == ["unique"] * 40
    with pytest.raises(TypeError, match="type object"):
        next(results)
    for index in (41, 42):
        with pytest.raises(ValueError, match=rf"^item {index}: "):
            next(results)
    assert [result.status for result in results] == ["unique"]


def test_an_item_is_read_before_its_source_changes_it():
    def refilled():
        rows = [[0] * 4 for _ in range(4)]
        for digit in range(1, 5):
            rows[0][0] = digit
            yield rows

    assert [result.puzzle[0] for result in sudoku.solve_many(refilled())] == list("1234")


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (lambda: sudoku.solve("1" * 80), ["sudoku", "solve", "1" * 80]),
        (lambda: sudoku.solve("1" * 80, lang="es"), ["sudoku", "solve", "1" * 80, "--lang", "es"]),
        (lambda: sudoku.generate(clues=5), ["sudoku", "generate", "--clues", 5]),
        (lambda: rush.solve(HARDEST_BOARD[1:]), ["rush", "solve", HARDEST_BOARD[1:]]),
        (lambda: rush.enumerate(size=9), ["rush", "enumerate", "--size", 9]),
        (lambda: bulls.score("1234", "12"), ["bulls", "score", "1234", "12"]),
    ],
)
def test_bad_input_has_the_message_of_the_command(call, arguments):
    with pytest.raises(ValueError, match=r"\w") as raised:
        call()
    assert str(raised.value) in command(*arguments).stderr


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: sudoku.generate(level="tough"), ValueError, "^level: .*tough"),
        (lambda: sudoku.generate(n=-1), ValueError, "^n: "),
        (lambda: sudoku.generate(threads=0), ValueError, "^threads: "),
        (lambda: sudoku.generate(levle="hard"), TypeError, "levle"),
        (lambda: sudoku.daily(date="2027-02-30"), ValueError, "^date: "),
        (lambda: sudoku.solve(None), ValueError, "puzzle is missing"),
        (lambda: sudoku.solve("\ud800"), ValueError, "ill-formed"),
        (lambda: sudoku.rate_many([], se="yes"), ValueError, "^se: "),
        (lambda: sudoku.solve_many([], engine="v8"), ValueError, "^engine: "),
        (lambda: sudoku.read("no such file"), FileNotFoundError, "no such file"),
        (lambda: rush.layout(HARDEST_BOARD, after=["A+3"]), ValueError, "A"),
        (lambda: rush.enumerate(count=True, dir="x"), ValueError, "count cannot"),
        (lambda: rush.merge(), ValueError, "no shard"),
        (lambda: bulls.strategy(method="optimal", length=2, max_guesses=1), NoAnswerError, "1"),
    ],
)
def test_a_bad_call_says_what_is_wrong(call, kind, message):
    with pytest.raises(kind, match=message) as raised:
        call()
    assert pickle.loads(pickle.dumps(raised.value)).args == raised.value.args


def test_shards_in_a_folder_merge_into_the_census(tmp_path):
    totals = [rush.enumerate(size=4, walls=1, shard=f"{i}/2", dir=tmp_path) for i in (1, 2)]
    whole = list(rush.enumerate(size=4, walls=1))
    assert list(rush.merge(tmp_path)) == whole
    assert sum(part.puzzles for part in totals) == len(whole)
