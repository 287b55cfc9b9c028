# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""Solve, generate and analyse Rush Hour, and run its census.

A board is text in any format that the command reads, an ID, or a result that has a `board`.
Results write it row by row, with "o" for an empty cell and "x" for a wall. A move is "B+2" (right
or down) or "B-2". A range is 20, "20..30", "20.." or `range(20, 31)`.

The `_many` functions, `generate` and `query` are lazy and keep their order. A function that takes
`threads` uses all cores without it. That never changes a result.
"""

from collections.abc import (
    Iterable,
    Iterator,
    Sequence,
)
from typing import TypedDict, overload

from cacumen import _calls
from cacumen._calls import (
    Day,
    FilePath,
    Lang,
    Range,
    Seed,
)
from cacumen.rush._base import (
    Input,
)
from cacumen.rush._census import (
    enumerate,
    merge,
)
from cacumen.rush._results import (
    Analysis,
    Car,
    Count,
    Edge,
    Entry,
    Format,
    Generated,
    Graph,
    GraphFormat,
    Hardest,
    Hint,
    Layout,
    Level,
    Line,
    Metric,
    Order,
    Orientation,
    Record,
    Reveal,
    Shown,
    Side,
    Solution,
    Status,
    Step,
    Steps,
    Totals,
    Verdict,
)

__all__ = [
    "Analysis",
    "Car",
    "Count",
    "Edge",
    "Entry",
    "EnumerateOptions",
    "Format",
    "GenerateOptions",
    "Generated",
    "Graph",
    "GraphFormat",
    "Hardest",
    "Hint",
    "Layout",
    "Level",
    "Line",
    "Metric",
    "Order",
    "Orientation",
    "Record",
    "Reveal",
    "Shown",
    "Side",
    "Solution",
    "Status",
    "Step",
    "Steps",
    "Totals",
    "Verdict",
    "analyze",
    "analyze_many",
    "check",
    "check_many",
    "daily",
    "edges",
    "enumerate",
    "generate",
    "graph",
    "hint",
    "layout",
    "levels",
    "merge",
    "query",
    "read",
    "show",
    "solve",
    "solve_many",
    "steps",
    "steps_many",
]


class EnumerateOptions(TypedDict, total=False):
    """The options of `enumerate` and `count`.

    `size`: The side of the board, from 4 to 7.
    `walls`: The most walls that a board may have, up to 8.
    `shard`: Does only one part of the census, such as `3/8`.
    `distances`: Adds to each line the number of states at each distance.
    """

    size: int
    walls: int
    shard: str
    distances: bool


class GenerateOptions(TypedDict, total=False):
    """The options of `generate` and `daily`.

    `level`: The level: easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme.
        With neither a level nor moves, it is medium (easy on 4×4).
    `moves`: The number of moves of the shortest solution: `20`, `20..30` or `20..`.
    `walls`: The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one.
    `size`: The side of the board, from 4 to 7.
    `boxed`: Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6.
    `retreats`: How often a shortest solution must back the red car away from the exit, such as
        `1..`.
    `generator`: The version of the generator: 3 unless set.
    """

    level: Level | None
    moves: Range | None
    walls: int
    size: int
    boxed: bool
    retreats: Range | None
    generator: int | None


def solve(
    board: Input,
    *,
    metric: Metric = "moves",
    fast: bool = False,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Solution:
    """Find a shortest solution.

    `metric`: What to minimise: `moves` of any distance, or `steps` of one cell.
    `fast`: Settles for a short solution where a proof would take long.
    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: Solution = _calls.answer(Solution, "rush", "solve", locals())
    return result


def solve_many(
    boards: Iterable[Input],
    *,
    metric: Metric = "moves",
    fast: bool = False,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Solution]:
    """Do as `solve` for each of `boards`, lazily and in order.

    `metric`: What to minimise: `moves` of any distance, or `steps` of one cell.
    `fast`: Settles for a short solution where a proof would take long.
    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Solution, "rush", "solve", "boards", locals())


def steps(
    board: Input,
    *,
    metric: Metric = "moves",
    fast: bool = False,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Steps:
    """Find a shortest solution, and say what each move is for.

    `metric`: What to minimise: `moves` of any distance, or `steps` of one cell.
    `fast`: Settles for a short solution where a proof would take long.
    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: Steps = _calls.answer(Steps, "rush", "steps", locals())
    return result


def steps_many(
    boards: Iterable[Input],
    *,
    metric: Metric = "moves",
    fast: bool = False,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Steps]:
    """Do as `steps` for each of `boards`, lazily and in order.

    `metric`: What to minimise: `moves` of any distance, or `steps` of one cell.
    `fast`: Settles for a short solution where a proof would take long.
    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Steps, "rush", "steps", "boards", locals())


def hint(
    board: Input,
    *,
    reveal: Reveal = "move",
    metric: Metric = "moves",
    fast: bool = False,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Hint:
    """Find the best next move, and say what it is for.

    `reveal`: How much of the move to give away.
    `metric`: What to minimise: `moves` of any distance, or `steps` of one cell.
    `fast`: Settles for a short solution where a proof would take long.
    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: Hint = _calls.answer(Hint, "rush", "hint", locals())
    return result


def check(
    board: Input,
    answer: str | Sequence[str] | Sequence[Sequence[int]],
    *,
    max_memory: int | str | None = None,
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Verdict:
    """Mark an answer, which may be any text: a verdict, a score and the first fault.

    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: Verdict = _calls.answer(Verdict, "rush", "check", locals())
    return result


def check_many(
    pairs: Iterable[tuple[Input, str | Sequence[str] | Sequence[Sequence[int]]]],
    *,
    max_memory: int | str | None = None,
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Verdict]:
    """Do as `check` for each of `pairs`, lazily and in order.

    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Verdict, "rush", "check", "pairs", locals())


def analyze(
    board: Input,
    *,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Analysis:
    """Walk every state that a board can reach, and rate the board.

    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: Analysis = _calls.answer(Analysis, "rush", "analyze", locals())
    return result


def analyze_many(
    boards: Iterable[Input],
    *,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Analysis]:
    """Do as `analyze` for each of `boards`, lazily and in order.

    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Analysis, "rush", "analyze", "boards", locals())


def graph(
    board: Input,
    *,
    to: GraphFormat = "svg",
    bare: bool = False,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Graph:
    """Draw every state that a board can reach, with the board and a shortest path marked.

    `to`: The format of the picture.
    `bare`: Gives an SVG with no words or background, which stretches over the box that it is put
        in.
    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: Graph = _calls.answer(Graph, "rush", "graph", locals())
    return result


def edges(
    board: Input,
    *,
    max_memory: int | str | None = None,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> list[Edge]:
    """List every move between the states that a board can reach, each pair of states once.

    `max_memory`: The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        Threads share it, and a board that needs all of it waits for its turn.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: list[Edge] = _calls.answer(Edge, "rush", "edges", locals())
    return result


def layout(
    board: Input,
    *,
    after: Sequence[str] = (),
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Layout:
    """Give what an app needs to draw a board: its pieces, and how far each can slide.

    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    result: Layout = _calls.answer(Layout, "rush", "layout", locals())
    return result


def generate(
    *,
    n: int = 1,
    seed: Seed | None = None,
    level: Level | None = None,
    moves: Range | None = None,
    walls: int = 0,
    size: int = 6,
    boxed: bool = False,
    retreats: Range | None = None,
    generator: int | None = None,
    order: Order | None = None,
    exclude: Sequence[Input] = (),
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Generated]:
    """Make different puzzles.

    A seed and its options give the same ones for good.

    `n`: How many puzzles.
    `seed`: Any text: the same seed and options give the same puzzles. Unless set, one is drawn and
        reported.
    `level`: The level: easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme.
        With neither a level nor moves, it is medium (easy on 4×4).
    `moves`: The number of moves of the shortest solution: `20`, `20..30` or `20..`.
    `walls`: The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one.
    `size`: The side of the board, from 4 to 7.
    `boxed`: Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6.
    `retreats`: How often a shortest solution must back the red car away from the exit, such as
        `1..`.
    `generator`: The version of the generator: 3 unless set.
    `order`: Puts the easiest first. The batch is then made at once, and is not the start of a
        longer one.
    `exclude`: Puzzles to leave out, as IDs or as text. From 6×6 up, their disguises are left out
        too.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.generate(Generated, "rush", "generate", locals())


@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: None = None,
    level: Level | None = None,
    moves: Range | None = None,
    walls: int = 0,
    size: int = 6,
    boxed: bool = False,
    retreats: Range | None = None,
    generator: int | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Generated: ...
@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int,
    level: Level | None = None,
    moves: Range | None = None,
    walls: int = 0,
    size: int = 6,
    boxed: bool = False,
    retreats: Range | None = None,
    generator: int | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> list[Generated]: ...
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int | None = None,
    level: Level | None = None,
    moves: Range | None = None,
    walls: int = 0,
    size: int = 6,
    boxed: bool = False,
    retreats: Range | None = None,
    generator: int | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Generated | list[Generated]:
    """Make the puzzle of a day.

    `date`: The first day. Unless set, it is today, in local time.
    `series`: A name that gives your app its own puzzles.
    `days`: Gives the puzzles of so many days in a row.
    `level`: The level: easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme.
        With neither a level nor moves, it is medium (easy on 4×4).
    `moves`: The number of moves of the shortest solution: `20`, `20..30` or `20..`.
    `walls`: The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one.
    `size`: The side of the board, from 4 to 7.
    `boxed`: Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6.
    `retreats`: How often a shortest solution must back the red car away from the exit, such as
        `1..`.
    `generator`: The version of the generator: 3 unless set.
    `lang`: The language of sentences and of error messages.
    """
    result: Generated | list[Generated] = _calls.answer(Generated, "rush", "daily", locals())
    return result


def levels(
    *,
    size: int = 6,
    lang: Lang = "en",
) -> list[Level]:
    """List the levels that `generate` serves readily at a size.

    `size`: The side of the board.
    `lang`: The language of sentences and of error messages.
    """
    result: list[Level] = _calls.call("rush", "levels", locals())
    return result


def show(
    id: str,
    *,
    lang: Lang = "en",
) -> Shown:
    """Open an ID, and solve its board.

    `lang`: The language of sentences and of error messages.
    """
    result: Shown = _calls.answer(Shown, "rush", "show", locals())
    return result


def read(
    path: FilePath,
    *,
    from_format: Format = "auto",
    red: str | None = None,
    exit: Side | None = None,
    size: int | str | None = None,
    strict: bool = False,
    lang: Lang = "en",
) -> Iterator[Record]:
    """Read the boards of a file lazily.

    Its format and encoding are detected, and gzip too.

    `from_format`: Reads only this format.
    `red`: The label of the red car: `X`, else `A`, unless set.
    `exit`: The side of the exit: the right unless set.
    `size`: The size of a car list's board, or the shape of a board written on one line: 9, or `7x5`
        for columns by rows.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.read(Record, "rush", "read", locals())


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

    `moves`: Keeps rows by their number of moves.
    `level`: Keeps the rows of one level.
    `walls`: Keeps rows by their number of walls.
    `pieces`: Keeps rows by their number of cars and trucks, the red car included.
    `states`: Keeps rows by the size of their cluster.
    `boxed`: Keeps the rows that the boxed game can build: 6×6, with no wall, at most 12 cars (the
        red one among them) and at most 4 trucks.
    `sample`: Keeps so many of the rows that pass, drawn evenly, in their own order.
    `seed`: Any text: the same seed gives the same sample.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.read(Entry, "rush", "query", locals())
