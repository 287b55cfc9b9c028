"""A strategy of the user's own."""

import pytest

from cacumen import bulls

GAMES = [
    {"preset": "mastermind", "length": 3},
    {"words": ["crane", "crate", "trace", "react"], "guesses": ["salet"], "scoring": "wordle"},
]


@pytest.mark.parametrize("rules", GAMES)
def test_the_first_candidate_scores_like_the_simple_method(rules):
    own = bulls.evaluate(lambda candidates, _: candidates[0], **rules)
    simple = bulls.strategy(method="simple", **rules)
    assert (own.total, own.worst) == (simple.total, simple.worst)
    assert own.distribution == list(simple.distribution)
    assert own.baseline >= bulls.strategy(method="optimal", **rules).total


@pytest.mark.parametrize("rules", GAMES)
def test_the_clues_are_those_that_solve_reads(rules):
    own = bulls.evaluate(lambda _, clues: bulls.solve(list(clues), **rules).next, **rules)
    assert own.total == bulls.strategy(**rules).total


def test_a_strategy_that_never_ends_is_stopped():
    with pytest.raises(ValueError, match="not found within 5 guesses"):
        bulls.evaluate(lambda *_: "12", length=2, max_guesses=5)
