"""Solve, generate and analyse Rush Hour, and run its census.

A board is text in any format that the command reads, an ID, or a result that has a `board`.
Results write it row by row, with "o" for an empty cell and "x" for a wall. A move is "B+2" (right
or down) or "B-2". A range is 20, "20..30", "20.." or `range(20, 31)`. `max_memory` is in bytes,
or text such as "512M". `after` lists moves to play on the board first. The other keywords of a
verb that reads a board are `ReadOptions`.

The `_many` functions, `generate` and `query` are lazy and keep their order. A function that takes
`threads` uses all cores without it. That never changes a result.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict, overload

from cacumen import _calls, _native
from cacumen._calls import Day, FilePath, Lang, Range, Seed
from cacumen._result import build
from cacumen.rush._results import (
    Analysis,
    Car,
    Count,
    Entry,
    Generated,
    Graph,
    Hardest,
    HasBoard,
    Hint,
    Layout,
    Level,
    Record,
    Shown,
    Side,
    Solution,
    Totals,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Analysis", "Car", "Count", "Entry", "GenerateOptions", "Generated", "Graph", "Hardest", "Hint",
    "Layout", "Level", "ReadOptions", "Record", "Shown", "Solution", "Totals", "analyze",
    "analyze_many", "daily", "enumerate", "generate", "graph", "hint", "layout", "merge", "query",
    "read", "show", "solve", "solve_many",
]  # fmt: skip

_Board: TypeAlias = str | HasBoard | Layout
_Metric: TypeAlias = Literal["moves", "steps"]
_Memory: TypeAlias = int | str | None


class ReadOptions(TypedDict, total=False):
    """The keywords that settle what the text of a board leaves open.

    `red` is the label of the red car, and `size` that of a car list's board: 9, or "7x5".
    """

    red: str | None
    exit: Side | None
    size: int | str | None
    from_format: Literal["auto", "line", "grid", "cars", "jams"]


class GenerateOptions(TypedDict, total=False):
    """The keywords of `generate` and `daily` that say what kind of puzzle to make.

    `level` is "medium" unless it or `moves` is given. `walls` is their exact number, `size` is
    from 4 to 7, and `generator` is the generator's version.
    """

    level: Level | None
    moves: Range | None
    walls: int
    size: int
    generator: int


def read(
    path: FilePath, *, lang: Lang = "en", **options: "Unpack[ReadOptions]"
) -> Iterator[Record]:
    """Read the boards of a file lazily. Its format and encoding are detected, and gzip too."""
    reading = _calls.flat({"lang": lang, "options": options}, ReadOptions)
    return _calls.stream(Record, _native.read("rush", path, _calls.encode(reading)))


def solve(
    board: _Board,
    *,
    metric: _Metric = "moves",
    fast: bool = False,
    max_memory: _Memory = None,
    after: Sequence[str] = (),
    lang: Lang = "en",
    **options: "Unpack[ReadOptions]",
) -> Solution:
    """Find a shortest solution. `fast` settles for a short one where a proof would take long."""
    return build(Solution, _calls.call("rush", "solve", _calls.flat(locals(), ReadOptions)))


def solve_many(
    boards: Iterable[_Board],
    *,
    metric: _Metric = "moves",
    fast: bool = False,
    max_memory: _Memory = None,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[ReadOptions]",
) -> Iterator[Solution]:
    """Do as `solve` for each board. `max_memory` is for each thread."""
    return _calls.many(Solution, "rush", "solve", "boards", _calls.flat(locals(), ReadOptions))


def hint(
    board: _Board,
    *,
    metric: _Metric = "moves",
    fast: bool = False,
    max_memory: _Memory = None,
    after: Sequence[str] = (),
    lang: Lang = "en",
    **options: "Unpack[ReadOptions]",
) -> Hint:
    """Find the best next move."""
    return build(Hint, _calls.call("rush", "hint", _calls.flat(locals(), ReadOptions)))


def analyze(
    board: _Board,
    *,
    max_memory: _Memory = None,
    after: Sequence[str] = (),
    lang: Lang = "en",
    **options: "Unpack[ReadOptions]",
) -> Analysis:
    """Walk every state that a board can reach, and rate the board."""
    return build(Analysis, _calls.call("rush", "analyze", _calls.flat(locals(), ReadOptions)))


def analyze_many(
    boards: Iterable[_Board],
    *,
    max_memory: _Memory = None,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[ReadOptions]",
) -> Iterator[Analysis]:
    """Do as `analyze` for each board. `max_memory` is for each thread."""
    return _calls.many(Analysis, "rush", "analyze", "boards", _calls.flat(locals(), ReadOptions))


def graph(
    board: _Board,
    *,
    to: Literal["svg", "dot"] = "svg",
    max_memory: _Memory = None,
    after: Sequence[str] = (),
    lang: Lang = "en",
    **options: "Unpack[ReadOptions]",
) -> Graph:
    """Draw every state that a board can reach, with the board and a shortest path marked."""
    return build(Graph, _calls.call("rush", "graph", _calls.flat(locals(), ReadOptions)))


def layout(
    board: _Board, *, after: Sequence[str] = (), lang: Lang = "en", **options: "Unpack[ReadOptions]"
) -> Layout:
    """Give a board's pieces, and how far each car can slide."""
    return build(Layout, _calls.call("rush", "layout", _calls.flat(locals(), ReadOptions)))


def show(id: str, *, lang: Lang = "en") -> Shown:
    """Open an ID, and solve its board."""
    return build(Shown, _calls.call("rush", "show", locals()))


def generate(
    *,
    n: int = 1,
    seed: Seed | None = None,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[GenerateOptions]",
) -> Iterator[Generated]:
    """Make `n` different puzzles of the kind that `GenerateOptions` describes.

    A seed and its options give the same puzzles everywhere, for good. Without a seed one is
    drawn, and each puzzle reports it.
    """
    return _calls.generate(Generated, "rush", _calls.flat(locals(), GenerateOptions))


@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: None = None,
    lang: Lang = "en",
    **options: "Unpack[GenerateOptions]",
) -> Generated: ...
@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int,
    lang: Lang = "en",
    **options: "Unpack[GenerateOptions]",
) -> list[Generated]: ...
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[GenerateOptions]",
) -> Generated | list[Generated]:
    """Make the puzzle of `date`, which is today unless given, or a list for `days` days from it.

    `series` gives an app its own puzzles. The other keywords are `GenerateOptions`.
    """
    return _calls.daily(Generated, "rush", _calls.flat(locals(), GenerateOptions))


@overload
def enumerate(
    *,
    size: int = 6,
    walls: int = 0,
    shard: str = "1/1",
    distances: bool = False,
    dir: None = None,
    count: Literal[False] = False,
    threads: int | None = None,
    lang: Lang = "en",
) -> Iterator[Entry]: ...
@overload
def enumerate(
    *,
    size: int = 6,
    walls: int = 0,
    shard: str = "1/1",
    distances: bool = False,
    dir: FilePath,
    threads: int | None = None,
    lang: Lang = "en",
) -> Totals: ...
@overload
def enumerate(
    *, size: int = 6, walls: int = 0, shard: str = "1/1", count: Literal[True], lang: Lang = "en"
) -> Count: ...
def enumerate(
    *,
    size: int = 6,
    walls: int = 0,
    shard: str = "1/1",
    distances: bool = False,
    dir: FilePath | None = None,
    count: bool = False,
    threads: int | None = None,
    lang: Lang = "en",
) -> Iterator[Entry] | Totals | Count:
    """Run the census of boards with 0 to `walls` walls, or one `shard` of it, such as "3/8".

    The work is done before this returns the rows, hardest first. With `dir` it is kept in that
    folder instead, the same call resumes it, and `merge` gives the rows. With `count` it only
    counts the boards that the rules allow.
    """
    if count and (dir is not None or distances):
        raise ValueError("count cannot be used with dir or distances")
    plan = {"size": size, "walls": walls, "shard": shard, "distances": distances}
    options = _calls.encode(plan | {"threads": threads, "lang": lang})
    if count:
        return build(Count, json.loads(_native.count_positions(options)))
    if dir is None:
        return _calls.stream(Entry, _native.enumerate(options))
    return build(Totals, json.loads(_native.Folder(dir, options).run()))


def merge(*dirs: FilePath, distances: bool = False, lang: Lang = "en") -> Iterator[Entry]:
    """Join the shards in some folders. It names any that is missing, unfinished or damaged."""
    options = _calls.encode({"distances": distances, "lang": lang})
    return _calls.stream(Entry, _native.merge(dirs, options))


def query(
    path: FilePath,
    *,
    moves: Range | None = None,
    level: Level | None = None,
    walls: Range | None = None,
    pieces: Range | None = None,
    states: Range | None = None,
    boxed: bool = False,
    sample: int | None = None,
    seed: Seed | None = None,
    lang: Lang = "en",
) -> Iterator[Entry]:
    """Give the rows of a database, plain or gzipped, that pass every filter.

    `boxed` keeps what the boxed game can build. `sample` keeps that many rows, drawn by `seed`,
    or differently each time without one.
    """
    options, _ = _calls.seeded(locals())
    del options["path"]
    return _calls.stream(Entry, _native.query(path, _calls.encode(options)))
