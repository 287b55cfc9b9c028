"""Results have the command's JSON, honest types, and pictures."""

import copy
import dataclasses
import gc
import json
import pickle
import types
import typing
from xml.etree import ElementTree

import pytest

import cacumen
from cacumen import bulls, rush, sudoku
from cacumen._result import build
from support import HARDEST_BOARD, INPUTS, LOCK, SMALL, command

CHAINED = next(sudoku.generate(seed="s", requires="xy-chain")).puzzle
EASY_BOARD = "BBBFEAAFEoCCEDDD"
MISTYPED = (INPUTS / "one-clue-mistyped.txt").read_text("utf-8")

# A function, its positional arguments and its keywords, which the command takes as flags.
VERBS = [
    (sudoku.solve, [SMALL], {"engine": "dlx"}),
    (sudoku.solve, ["." * 16], {}),
    (sudoku.count, ["." * 16], {"limit": 10}),
    (sudoku.rate, [CHAINED], {"se": True}),
    (sudoku.rate, ["." * 16], {}),
    (sudoku.steps, [CHAINED], {"lang": "es"}),
    (sudoku.steps, [SMALL], {"positions": True}),
    (sudoku.practice, [], {"technique": "x-wing", "seed": "s"}),
    (sudoku.hint, [SMALL], {"position": "14....2..3.....4"}),
    (sudoku.hint, [SMALL], {"reveal": "region"}),
    (sudoku.canon, [CHAINED], {}),
    (sudoku.convert, [SMALL], {"to": "grid"}),
    (sudoku.generate, [], {"seed": "s", "n": 3, "clues": "30..32"}),
    (sudoku.daily, [], {"date": "2027-01-01", "level": "hard"}),
    (sudoku.show, [sudoku.rate(SMALL).id], {}),
    (rush.solve, [HARDEST_BOARD], {"metric": "steps"}),
    (rush.solve, ["oooooQQooooBoooB"], {"red": "Q", "exit": "left"}),
    (rush.hint, [HARDEST_BOARD], {"lang": "es"}),
    (rush.steps, [EASY_BOARD], {}),
    (rush.analyze, [HARDEST_BOARD], {}),
    (rush.generate, [], {"seed": "s", "n": 3}),
    (rush.daily, [], {"date": "2027-01-01", "days": 2, "series": "app"}),
    (rush.show, [rush.layout(EASY_BOARD).id], {}),
    (rush.enumerate, [], {"size": 4, "walls": 1, "distances": True}),
    (rush.enumerate, [], {"size": 5, "count": True}),
    (rush.query, [INPUTS / "database-rows.txt"], {"walls": 1}),
    (bulls.score, ["1234", "1325"], {}),
    (bulls.solve, ["\n".join(LOCK)], {}),
    (bulls.solve, [MISTYPED], {}),
    (bulls.steps, ["\n".join(LOCK)], {}),
    (bulls.hint, ["\n".join(LOCK)], {}),
    (bulls.strategy, [], {"preset": "mastermind", "trace": "3632", "hardest": True}),
    (bulls.rate, ["1123"], {"lang": "es"}),
    (bulls.generate, [], {"seed": "s", "n": 2, "lang": "es"}),
    (bulls.daily, [], {"date": "2027-01-01", "length": 3}),
]
OTHERS = [
    (sudoku.layout, [SMALL], {}),
    (sudoku.read, [INPUTS / "rated-lines.txt"], {}),
    (rush.layout, ["IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"], {}),
    (rush.graph, [EASY_BOARD], {}),
    (rush.edges, [EASY_BOARD], {}),
    (rush.read, [INPUTS / "database-rows.txt"], {}),
    (bulls.review, [LOCK], {}),
    (bulls.identify, [["123", "456"]], {}),
    (bulls.secret, [], {}),
    (bulls.evaluate, [lambda candidates, _: candidates[0]], {"length": 1}),
    (bulls.show, [bulls.daily(date="2027-01-01").id], {}),
    (bulls.strategy, [], {"words": ["cat", "cot", "dog"], "tree": True}),
]


def game_of(function):
    return function.__module__.removeprefix("cacumen.")


def cases(verbs):
    names = [f"{game_of(function)}.{function.__name__}" for function, _, _ in verbs]
    return pytest.mark.parametrize(("function", "arguments", "options"), verbs, ids=names)


def listed(answer):
    return [answer] if isinstance(answer, cacumen.Result) else list(answer)


@cases(VERBS)
def test_a_result_is_the_json_of_the_command(function, arguments, options):
    verb = ["show"] if function.__name__ == "show" else [game_of(function), function.__name__]
    for name, value in options.items():
        verb += ["-n" if name == "n" else f"--{name}", *([] if value is True else [value])]
    printed = [json.loads(it) for it in command(*verb, *arguments, "--json").stdout.splitlines()]
    for fields in printed:
        fields.pop("line", None)
    assert printed
    assert [result.to_dict() for result in listed(function(*arguments, **options))] == printed


def check_type(value, hint):
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        if value is not None:
            check_type(value, parts[0])
    elif origin is typing.Literal:
        assert value in parts
    elif origin in (list, dict):
        assert type(value) is origin
        for item in value.values() if origin is dict else value:
            check_type(item, parts[-1])
    else:
        assert type(value) is hint
    if dataclasses.is_dataclass(hint):
        hints = typing.get_type_hints(hint)
        assert {name for name in vars(value) if not name.startswith("_")} <= hints.keys()
        for name, field in hints.items():
            check_type(getattr(value, name), field)


@cases(VERBS + OTHERS)
def test_a_result_fits_its_class_and_pickles_and_draws(function, arguments, options):
    result = listed(function(*arguments, **options))[0]
    check_type(result, type(result))
    assert type(result).__name__ in getattr(cacumen, game_of(function)).__all__
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, dataclasses.fields(result)[0].name, None)
    pickled = pickle.dumps(result)
    assert b"_result" not in pickled
    again = pickle.loads(pickled)
    assert again == result
    if hasattr(result, "_repr_svg_"):
        assert ElementTree.fromstring(again._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (rush.Count, {"positions": 2**100 + 1}),
        (sudoku.Converted, {"text": 'a "quote", a \\, a \n and a ñ'}),
        (bulls.Turn, {"bits": 0.1 + 0.2, "before": -1, "exact": False, "suggested": None}),
        (bulls.Turn, {"bits": 1e-300}),
    ],
)
def test_a_value_crosses_exactly(kind, fields):
    assert build(kind, json.dumps(fields, ensure_ascii=False)).to_dict() == fields


def test_a_deep_tree_crosses_whole():
    tree = {"guess": "a", "next": {}}
    for _ in range(100):
        tree = {"guess": "b", "next": {"0,0": tree}}
    assert build(bulls.Tree, json.dumps(tree)).to_dict() == tree


def test_a_batch_leaves_the_collector_as_it_was():
    for switch, state in ((gc.disable, False), (gc.enable, True)):
        switch()
        list(sudoku.solve_many([SMALL]))
        assert gc.isenabled() is state


def test_no_two_results_share_a_list():
    first, second = list(sudoku.steps_many([SMALL] * 50))[-2:]
    first.steps[0].placements.clear()
    assert second == sudoku.steps(SMALL) != first


@cases(VERBS + OTHERS)
def test_columns_hold_what_to_dict_does(function, arguments, options):
    results = listed(function(*arguments, **options))
    table = cacumen.columns(iter(results))
    rows = [dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True)]
    assert rows == [dict.fromkeys(table) | result.to_dict() for result in results]


def test_columns_take_any_number_of_results_of_one_kind():
    counts = list(sudoku.count_many([SMALL, "1" + "." * 15] * 300))
    assert cacumen.columns(counts) == {"count": [1, 72] * 300, "exact": [True] * 600}
    assert cacumen.columns([]) == {}
    with pytest.raises(TypeError, match="not Count and Solution"):
        cacumen.columns([*counts, sudoku.solve(SMALL)])
    with pytest.raises(TypeError, match="not str"):
        cacumen.columns([SMALL])


def test_a_hint_draws_the_position_that_it_is_about():
    rows = [[1, 2, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]
    as_rows = sudoku.hint(SMALL, position=rows)
    as_text = sudoku.hint(SMALL, position="12" + SMALL[2:])
    assert as_rows._repr_svg_() == as_text._repr_svg_() != sudoku.hint(SMALL)._repr_svg_()


def test_a_result_that_holds_a_puzzle_is_input():
    made, riddle = next(sudoku.generate(seed="s")), next(bulls.generate(seed="s", blanks=True))
    assert sudoku.solve(made).solution == made.solution
    assert bulls.solve(riddle).candidates == [riddle.answer]
    unusual = rush.solve("oooooQQooooBoooB", red="Q", exit="left")
    assert rush.solve(unusual) == unusual
    assert rush.solve(rush.layout(unusual)) == unusual
    with pytest.raises(TypeError, match="a Count does not hold a puzzle"):
        sudoku.solve(sudoku.count(SMALL))


def test_a_pickle_that_lacks_a_later_list_opens():
    step = sudoku.hint(SMALL).steps[0]
    older = copy.copy(step)
    del vars(older)["links"]
    assert pickle.loads(pickle.dumps(older)) == step


def test_an_error_has_a_code_and_spells_its_option_as_a_keyword():
    with pytest.raises(ValueError, match="omite `level`") as raised:
        sudoku.daily(level="easy", requires="x-wing", lang="es")
    assert raised.value.code == "conflict"
