"""Bulls and Cows, and Mastermind: solve clues, prove strategies, and make lock riddles.

A code is text, in the game's own symbols. Clues are text with a line "GUESS BULLS COWS" for each,
a list of such lines, an ID or a `Riddle`. The keywords that a function does not name are
`RulesOptions`.

`solve_many` and `generate` are lazy and keep their order. A function that takes `threads` uses all
cores without it. That never changes a result.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, overload

from cacumen import _calls
from cacumen._calls import Day, Lang, Seed
from cacumen._result import build
from cacumen.bulls._results import (
    Alternative,
    Correction,
    Identification,
    Level,
    Method,
    Rating,
    Riddle,
    Row,
    Rules,
    Score,
    Secret,
    Solution,
    Strategy,
    Tree,
    Turn,
)
from cacumen.bulls._rules import RulesOptions, with_rules

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Alternative", "Correction", "Identification", "Level", "Method", "Rating", "Riddle", "Row",
    "Rules", "RulesOptions", "Score", "Secret", "Solution", "Strategy", "Tree", "Turn", "daily",
    "generate", "identify", "rate", "review", "score", "secret", "show", "solve", "solve_many",
    "strategy",
]  # fmt: skip

_Clues: TypeAlias = str | Sequence[str] | Riddle
_Format: TypeAlias = Literal["auto", "ab", "bc"]


def score(
    secret: str, guess: str, *, lang: Lang = "en", **options: "Unpack[RulesOptions]"
) -> Score:
    """Score a guess against a secret."""
    return build(Score, _calls.call("bulls", "score", with_rules(locals())))


def solve(
    clues: _Clues = "",
    *,
    all: bool = False,
    method: Method = "knuth",
    from_format: _Format = "auto",
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Solution:
    """Find the codes that fit some clues and the guess to play next, or else the suspect clues.

    It lists the first 100 candidates, or `all`. `from_format` says what a lone "B" counts: cows
    in "ab", and bulls in "bc".
    """
    return build(Solution, _calls.call("bulls", "solve", with_rules(locals())))


def solve_many(
    games: Iterable[_Clues],
    *,
    all: bool = False,
    method: Method = "knuth",
    from_format: _Format = "auto",
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Iterator[Solution]:
    """Do as `solve` for the clues of each game."""
    return _calls.many(Solution, "bulls", "solve", "games", with_rules(locals()))


def review(
    clues: _Clues,
    *,
    method: Method = "knuth",
    from_format: _Format = "auto",
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> list[Turn]:
    """Replay the clues of a game in order, beside the guesses that `method` would have made."""
    arguments = with_rules(locals())
    if isinstance(clues, Sequence) and not isinstance(clues, str):
        arguments["clues"] = "\n".join(clues)
    return [build(Turn, turn) for turn in _calls.call("bulls", "review", arguments)]


def strategy(
    *,
    method: Method = "knuth",
    max_guesses: int | None = None,
    first: str | None = None,
    trace: str | None = None,
    hardest: bool = False,
    tree: bool = False,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Strategy:
    """Play a method against every secret of a game.

    `first` is the opening guess. `trace` adds the `guesses` played against that secret, `hardest`
    the secrets that take longest, and `tree` the whole strategy.
    """
    return build(Strategy, _calls.call("bulls", "strategy", with_rules(locals())))


def rate(secret: str, *, lang: Lang = "en", **options: "Unpack[RulesOptions]") -> Rating:
    """Rate a secret on the traits that slow people down. It is a rule of thumb."""
    return build(Rating, _calls.call("bulls", "rate", with_rules(locals())))


def identify(
    guesses: Sequence[str],
    *,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Identification:
    """Check whether the replies to a fixed set of guesses identify every code."""
    return build(Identification, _calls.call("bulls", "identify", with_rules(locals())))


def secret(
    *,
    seed: Seed | None = None,
    hard: bool = False,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Secret:
    """Draw a secret to play against. `hard` picks one that `rate` finds hard."""
    arguments, drawn = _calls.seeded(with_rules(locals()))
    return build(Secret, _calls.call("bulls", "secret", arguments) | drawn)


def show(id: str, *, lang: Lang = "en") -> Riddle:
    """Open the ID of a lock riddle."""
    return build(Riddle, _calls.call("bulls", "show", locals()) | {"_lang": lang})


def generate(
    *,
    n: int = 1,
    seed: Seed | None = None,
    level: Level = "medium",
    generator: int = 1,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Iterator[Riddle]:
    """Make `n` lock riddles.

    A seed and its options give the same riddles everywhere, for good. Without a seed one is
    drawn, and each riddle reports it.
    """
    return _calls.generate(Riddle, "bulls", with_rules(locals()), _lang=lang)


@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: None = None,
    level: Level = "medium",
    generator: int = 1,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Riddle: ...
@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int,
    level: Level = "medium",
    generator: int = 1,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> list[Riddle]: ...
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int | None = None,
    level: Level = "medium",
    generator: int = 1,
    lang: Lang = "en",
    **options: "Unpack[RulesOptions]",
) -> Riddle | list[Riddle]:
    """Make the riddle of `date`, which is today unless given, or a list for `days` days from it.

    `series` gives an app its own riddles.
    """
    return _calls.daily(Riddle, "bulls", with_rules(locals()), _lang=lang)
