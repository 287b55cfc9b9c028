"""The lists of a word game."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from cacumen import _native
from cacumen._errors import refusal

Words: TypeAlias = Iterable[str] | os.PathLike[str]

# The Debian package and the usual file names of each language's word list.
_DICTIONARIES = {
    "en": ("wamerican", ["american-english", "british-english", "web2"]),
    "es": ("wspanish", ["spanish"]),
}


def listed(words: Words, lang: str) -> list[str]:
    """Return the words of a collection, of a file, or of the system's "en" or "es" dictionary."""
    lang = str(lang)
    if isinstance(words, str) and words in _DICTIONARIES:
        return _dictionary(*_DICTIONARIES[words], lang)
    if isinstance(words, str | os.PathLike):
        return _native.read_words(words, lang)
    return sorted(words) if isinstance(words, set | frozenset) else list(words)


def _dictionary(package: str, names: list[str], lang: str) -> list[str]:
    """Return the first of the system's lists that is installed, without its proper names."""
    paths = [Path(os.environ.get("CACUMEN_DICT", "/usr/share/dict"), name) for name in names]
    for path in filter(Path.is_file, paths):
        return [word for word in _native.read_words(path, lang) if word == word.lower()]
    raise refusal(
        "io",
        lang,
        f"there is no dictionary at {paths[0]}; on Debian or Ubuntu run "
        f"`sudo apt install {package}`, or give `words` a file of words",
        f"no hay diccionario en {paths[0]}; en Debian o Ubuntu ejecuta "
        f"`sudo apt install {package}`, o da a `words` un archivo de palabras",
    )
