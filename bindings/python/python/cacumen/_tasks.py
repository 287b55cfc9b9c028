"""The jobs that workers run. They are sent by name, so they cannot live in a `__main__`."""

import hashlib
import json
import time
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from cacumen import _calls, _native

T = TypeVar("T")

# Lines of output, a label and a message for each error or note, and the seconds that they took.
Lines: TypeAlias = tuple[bytes, list[tuple[str, str]], float]

# The kinds of Sudoku in the sample. They are quick, and use both generators and every rule.
_SAMPLED: list[dict[str, Any]] = [
    *({"level": level} for level in ("easy", "medium", "hard", "master", "extreme")),
    *({"variant": [rule], "size": 6, "level": "any"} for rule in ("diagonal", "jigsaw", "killer")),
    {"variant": ["windoku"], "level": "any"},
]

# What `fingerprint` last gave in this process.
_shown: str | None = None


def fingerprint() -> str:
    """Return a digest of the version, and of what this build computes for a sample of each job."""
    global _shown
    digest = hashlib.sha256(_native.__version__.encode())
    # With so many shards, a unit of the 6×6 census takes a moment.
    for plan in ({"size": 4, "walls": 2}, {"size": 6, "walls": 1, "shard": "1/10000"}):
        digest.update(_native.run_unit(_native.manifest(_calls.encode(plan)), 1))
    for kind in _SAMPLED:
        made = _native.sudoku_lines(_calls.encode(kind | {"seed": "", "json": True}), 0, 1)
        puzzle = {"line": 1, "extra": "", "clues": json.loads(made)["puzzle"]}
        items = _calls.encode([{"Puzzle": puzzle}])
        digest.update(made)
        for verb, options in (("solve", {}), ("rate", {"se": "variant" not in kind})):
            request = _calls.encode(options | {"json": True})
            digest.update(_native.sudoku_answers(verb, request, items)[0])
    _shown = digest.hexdigest()
    return _shown


def guarded(expected: str, function: Callable[..., T], *job: Any) -> T | None:
    """Run a job, unless this process has taken the address of the worker that was checked."""
    return function(*job) if _shown == expected else None


def census_unit(manifest: bytes, unit: int) -> bytes:
    """Return the result of one unit of a census."""
    return _native.run_unit(manifest, unit)


def sudoku_lines(options: str, start: int, end: int) -> Lines:
    """Return part of a seed's batch."""
    started = time.perf_counter()
    return _native.sudoku_lines(options, start, end), [], time.perf_counter() - started


def sudoku_answers(verb: str, options: str, items: str) -> Lines:
    """Return the answers to some records of a file."""
    started = time.perf_counter()
    return *_native.sudoku_answers(verb, options, items), time.perf_counter() - started
