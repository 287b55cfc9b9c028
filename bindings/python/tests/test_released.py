"""Each function keeps the defaults that it was released with."""

import functools
import inspect
import json
from collections.abc import Iterator

import pytest

import cacumen
import cacumen.batch
import cacumen.census
from cacumen import bulls, rush, sudoku
from support import INPUTS, LOCK, ROOT, SMALL

ENTRIES = json.loads((ROOT / "api/released/python-defaults.json").read_text(encoding="utf-8"))
# The keywords that a function gains later have an entry of their own, such as "sudoku.rate 0.2.0".
DEFAULTS = {}
for entry, defaults in ENTRIES.items():
    DEFAULTS.setdefault(entry.split()[0], {}).update(defaults)

JAM = "ooBoooooBoooAABoooooooooooooooooCCoo"
PUZZLES = {sudoku: SMALL, rush: JAM, bulls: LOCK}
FILES = {sudoku: INPUTS / "rated-lines.txt", rush: INPUTS / "database-rows.txt"}

# These start a cluster, so only their signatures are checked.
UNCALLED = {"batch.rate", "batch.run", "batch.solve", "census.run"}


def function_called(name):
    return functools.reduce(getattr, name.split("."), cacumen)


def small_call(name, folder):
    """Return the arguments and keywords of a quick call, whose answer is always the same."""
    puzzle, verb = name.split(".")
    module = function_called(puzzle)
    match verb:
        case "generate" | "secret":
            return [], {"seed": "a"}
        case "practice":
            return [], {"seed": "a", "technique": "naked-pair"}
        case "book" | "book_files":
            return ["sudoku"], {"seed": "a", "n": 1}
        case "picture":
            return [SMALL], {}
        case "levels":
            return [], {}
        case "evaluate":
            return [lambda candidates, _: candidates[0]], {"length": 1}
        case "daily":
            return [], {"date": "2027-01-01"}
        case "show":
            return [module.daily(date="2027-01-01").id], {}
        case "read" | "query":
            return [FILES[module]], {}
        case "enumerate":
            return [], {"size": 4}
        case "merge":
            rush.enumerate(size=4, dir=folder)
            return [folder], {}
        case "strategy":
            return [], {"length": 2}
        case "score":
            return ["1234", "1243"], {}
        case "identify":
            return [["1234"]], {}
        case "rate" if module is bulls:
            return ["1234"], {}
        case _ if verb.endswith("_many"):
            return [[PUZZLES[module]]], {}
        case _:
            return [PUZZLES[module]], {}


@pytest.mark.parametrize("name", DEFAULTS)
def test_a_signature_shows_the_released_default_or_leaves_it_to_the_engine(name):
    parameters = inspect.signature(function_called(name)).parameters
    for keyword in DEFAULTS[name].keys() & parameters.keys():
        shown = json.loads(json.dumps(parameters[keyword].default))
        left_to_engine = shown is None and name not in UNCALLED
        assert shown == DEFAULTS[name][keyword] or left_to_engine, keyword


@pytest.mark.parametrize("name", sorted(DEFAULTS.keys() - UNCALLED))
def test_spelling_out_the_released_defaults_changes_nothing(name, tmp_path):
    function = function_called(name)
    arguments, keywords = small_call(name, tmp_path)
    by_place = list(inspect.signature(function).parameters)[: len(arguments)]
    defaults = {key: value for key, value in DEFAULTS[name].items() if key not in by_place}

    def answer(**more):
        result = function(*arguments, **(more | keywords))
        return list(result) if isinstance(result, Iterator) else result

    assert answer(**defaults) == answer()
