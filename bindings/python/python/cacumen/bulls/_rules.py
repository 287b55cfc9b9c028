"""The keywords that choose a game."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TypedDict

from cacumen import _calls, _native
from cacumen._result import Fields
from cacumen.bulls._results import Scoring

# The Debian package and the usual file names of each language's word list.
_DICTIONARIES = {
    "en": ("wamerican", ["american-english", "british-english", "web2"]),
    "es": ("wspanish", ["spanish"]),
}


class RulesOptions(TypedDict, total=False):
    """The keywords that choose a game. What they leave open comes from the input.

    They change the `preset`, which is "classic" unless given. `symbols` is written "0-9", "RGBY"
    or "red,green,blue". `blanks` adds the empty position, typed ".". `words` are the only codes:
    a list, the path of a file, or "en" or "es" for the system's dictionary.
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


def _dictionary(package: str, names: list[str]) -> list[str]:
    """Return the first of the system's lists that is installed, without its proper names."""
    paths = [Path(os.environ.get("CACUMEN_DICT", "/usr/share/dict"), name) for name in names]
    for path in filter(Path.is_file, paths):
        return [word for word in _native.read_words(path) if word == word.lower()]
    raise ValueError(
        f"there is no dictionary at {paths[0]}; on Debian or Ubuntu run "
        f"`sudo apt install {package}`, or give words a file of words"
    )


def with_rules(arguments: Fields) -> Fields:
    """Return a function's arguments with its `**options` among them, and its words as a list."""
    arguments = _calls.flat(arguments, RulesOptions)
    words = arguments.get("words")
    if isinstance(words, str) and words in _DICTIONARIES:
        arguments["words"] = _dictionary(*_DICTIONARIES[words])
    elif isinstance(words, str | os.PathLike):
        arguments["words"] = _native.read_words(words)
    elif words is not None:
        arguments["words"] = sorted(words) if isinstance(words, set | frozenset) else list(words)
    return arguments
