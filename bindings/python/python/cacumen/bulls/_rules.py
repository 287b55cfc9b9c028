"""The keywords that choose a game."""

import os
from collections.abc import Iterable
from typing import Literal, TypedDict

from cacumen import _calls, _native
from cacumen._result import Fields
from cacumen.bulls._results import Scoring


class RulesOptions(TypedDict, total=False):
    """The keywords that choose a game. What they leave open comes from the input.

    They change the `preset`, which is "classic" unless given. `symbols` is written "0-9", "RGBY"
    or "red,green,blue". `blanks` adds the empty position, typed ".". `words` are the only codes:
    a list, or the path of a file.
    """

    preset: Literal["classic", "mastermind", "super"] | None
    length: int | None
    symbols: str | None
    repeats: bool | None
    no_repeats: bool
    no_leading_zero: bool
    blanks: bool
    words: Iterable[str] | os.PathLike[str] | None
    scoring: Scoring


def with_rules(arguments: Fields) -> Fields:
    """Return a function's arguments with its `**options` among them, and its words as a list."""
    arguments = _calls.flat(arguments, RulesOptions)
    words = arguments.get("words")
    if isinstance(words, str | os.PathLike):
        arguments["words"] = _native.read_words(words)
    elif words is not None:
        arguments["words"] = sorted(words) if isinstance(words, set | frozenset) else list(words)
    return arguments
