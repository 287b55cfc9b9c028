"""Scores a strategy of the user's own against every secret."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

import cacumen
from cacumen import _calls
from cacumen._result import Result
from cacumen.bulls._results import Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

Choose: TypeAlias = Callable[[Sequence[str], Sequence[str]], str]


@dataclass(frozen=True, kw_only=True)
class Evaluation(Result):
    """How a strategy does against every secret, beside guessing a candidate at random.

    `total`: Guesses over all secrets, the winning ones included.
    `worst`: The most guesses for one secret.
    `distribution`: How many secrets are found at guess 1, 2, and so on.
    `baseline`: The total of one seeded strategy that plays a random candidate each time.
    """

    total: int
    worst: int
    distribution: list[int]
    baseline: int


def evaluate(
    choose: Choose, *, max_guesses: int = 100, **rules: "Unpack[cacumen.bulls.RulesOptions]"
) -> Evaluation:
    """Play `choose(candidates, clues)` against every secret of the game that `rules` describe.

    It is asked once for each position that it can reach, and returns a guess: any row of the
    game's symbols. `clues` are the lines so far, as `solve` reads them. A secret that is not found
    within `max_guesses` raises `ValueError`.
    """
    arguments: dict[str, Any] = {"all": True, "method": "simple", "lang": "en", **rules}
    game = _calls.answer(Solution, "bulls", "solve", arguments)
    # The game without its limits on codes, so that no word list is sent with each pair.
    scoring = {
        "symbols": ",".join(game.rules.symbols),
        "length": game.rules.length,
        "repeats": True,
        "scoring": game.rules.scoring,
    }

    def play(chooser: Choose, most: int) -> Counter[int]:
        """Return how many secrets each number of guesses finds."""
        found: Counter[int] = Counter()
        positions: list[tuple[list[str], list[str]]] = [(list(game.candidates), [])]
        while positions:
            candidates, clues = positions.pop()
            if len(clues) >= most:
                raise ValueError(f"{candidates[0]} is not found within {most} guesses")
            guess = chooser(tuple(candidates), tuple(clues))
            classes = defaultdict(list)
            for secret in candidates:
                score = _calls.call("bulls", "score", {"secret": secret, "guess": guess} | scoring)
                if score["bulls"] == game.rules.length:
                    found[len(clues) + 1] += 1
                else:
                    reply = score.get("pattern") or f"{score['bulls']} {score['cows']}"
                    classes[f"{guess} {reply}"].append(secret)
            positions.extend((left, [*clues, clue]) for clue, left in classes.items())
        return found

    own = play(choose, max_guesses)
    chance = random.Random(0)
    baseline = play(lambda left, _: left[int(chance.random() * len(left))], game.count)
    return Evaluation(
        total=sum(own.elements()),
        worst=max(own),
        distribution=[own[guesses] for guesses in range(1, max(own) + 1)],
        baseline=sum(baseline.elements()),
    )


evaluate.__module__ = "cacumen.bulls"
