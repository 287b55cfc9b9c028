"""Solve, generate, rate and explain Sudoku, from 4×4 to 16×16.

A puzzle is text in any format that the command reads, an ID, rows of numbers with 0 for a blank,
or a result that has a `puzzle`. `from_format` settles a doubt about the text: "line" or "grid".
Results write a grid as one line, with "." for a blank. A range is 28, "28..30", "28.." or
`range(28, 31)`.

The `_many` functions and `generate` are lazy and keep their order. They use all cores unless
`threads` is given, which never changes a result.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict, overload

from cacumen import _calls, _native
from cacumen._calls import Day, FilePath, Lang, Range, Seed
from cacumen._result import build
from cacumen.sudoku._results import (
    Candidate,
    Canonical,
    Converted,
    Count,
    Generated,
    HasPuzzle,
    Hint,
    Layout,
    Level,
    Link,
    Rating,
    Record,
    Shown,
    Solution,
    Step,
    Steps,
    Unit,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Candidate", "Canonical", "Converted", "Count", "GenerateOptions", "Generated", "Hint",
    "Layout", "Level", "Link", "Rating", "Record", "Shown", "Solution", "Step", "Steps", "Unit",
    "canon", "canon_many", "convert", "count", "count_many", "daily", "generate", "hint", "layout",
    "rate", "rate_many", "read", "show", "solve", "solve_many", "steps",
]  # fmt: skip

_Puzzle: TypeAlias = str | Sequence[Sequence[int]] | HasPuzzle
_Engine: TypeAlias = Literal["auto", "dlx"]


class GenerateOptions(TypedDict, total=False):
    """The keywords of `generate` and `daily` that say what kind of puzzle to make.

    `level` is "medium" and `symmetry` "rotate180" unless given. `size` is 4, 6, 8, 9, 12 or 16.
    `requires` is the hardest technique needed, such as "x-wing". `minimal` leaves no clue, or
    with a symmetry no orbit of clues, that could go. `generator` is the generator's version.
    """

    level: Level | Literal["any"] | None
    requires: str | None
    symmetry: Literal["rotate180", "rotate90", "mirror", "flip", "diagonal", "none"]
    size: int
    minimal: bool
    clues: Range | None
    effort: Range | None
    generator: int


def read(path: FilePath, *, from_format: str | None = None, lang: Lang = "en") -> Iterator[Record]:
    """Read the puzzles of a file lazily. Its format and encoding are detected, and gzip too."""
    options = _calls.encode({"from_format": from_format, "lang": lang})
    return _calls.stream(Record, _native.read("sudoku", path, options))


def solve(
    puzzle: _Puzzle, *, engine: _Engine = "auto", from_format: str | None = None, lang: Lang = "en"
) -> Solution:
    """Solve a puzzle, and prove whether its solution is unique."""
    return build(Solution, _calls.call("sudoku", "solve", locals()))


def solve_many(
    puzzles: Iterable[_Puzzle],
    *,
    engine: _Engine = "auto",
    from_format: str | None = None,
    threads: int | None = None,
    lang: Lang = "en",
) -> Iterator[Solution]:
    """Do as `solve` for each puzzle, many at once on each core."""
    return _calls.many(Solution, "sudoku", "solve", "puzzles", locals())


def count(
    puzzle: _Puzzle,
    *,
    limit: int = 1_000_000,
    engine: _Engine = "auto",
    from_format: str | None = None,
    lang: Lang = "en",
) -> Count:
    """Count a puzzle's solutions, up to `limit`."""
    return build(Count, _calls.call("sudoku", "count", locals()))


def count_many(
    puzzles: Iterable[_Puzzle],
    *,
    limit: int = 1_000_000,
    engine: _Engine = "auto",
    from_format: str | None = None,
    threads: int | None = None,
    lang: Lang = "en",
) -> Iterator[Count]:
    """Do as `count` for each puzzle."""
    return _calls.many(Count, "sudoku", "count", "puzzles", locals())


def rate(
    puzzle: _Puzzle, *, se: bool = False, from_format: str | None = None, lang: Lang = "en"
) -> Rating:
    """Rate a puzzle. `se` adds Sudoku Explainer's rating, which is slow on the hardest puzzles."""
    return build(Rating, _calls.call("sudoku", "rate", locals()))


def rate_many(
    puzzles: Iterable[_Puzzle],
    *,
    se: bool = False,
    from_format: str | None = None,
    threads: int | None = None,
    lang: Lang = "en",
) -> Iterator[Rating]:
    """Do as `rate` for each puzzle."""
    return _calls.many(Rating, "sudoku", "rate", "puzzles", locals())


def canon(puzzle: _Puzzle, *, from_format: str | None = None, lang: Lang = "en") -> Canonical:
    """Give the form that a puzzle shares with all its disguises."""
    return build(Canonical, _calls.call("sudoku", "canon", locals()))


def canon_many(
    puzzles: Iterable[_Puzzle],
    *,
    from_format: str | None = None,
    threads: int | None = None,
    lang: Lang = "en",
) -> Iterator[Canonical]:
    """Do as `canon` for each puzzle."""
    return _calls.many(Canonical, "sudoku", "canon", "puzzles", locals())


def steps(puzzle: _Puzzle, *, from_format: str | None = None, lang: Lang = "en") -> Steps:
    """Explain a whole solution, always with the easiest technique that makes progress."""
    return build(Steps, _calls.call("sudoku", "steps", locals()))


def hint(
    puzzle: _Puzzle,
    *,
    position: _Puzzle | None = None,
    marks: str | None = None,
    reveal: Literal["region", "technique", "reason", "move"] = "move",
    technique: str | None = None,
    all: bool = False,
    from_format: str | None = None,
    lang: Lang = "en",
) -> Hint:
    """Point out a player's mistakes, or else the easiest next step.

    `position` has the digits placed so far, and `marks` is a grid of pencil marks. `reveal` says
    how much to give away. `technique`, such as "x-wing", looks for that one only, and `all` lists
    every conclusion that it allows.
    """
    asked = dict(locals())
    return build(Hint, _calls.call("sudoku", "hint", asked) | {"_asked": _calls.encode(asked)})


def layout(
    puzzle: _Puzzle,
    *,
    position: _Puzzle | None = None,
    marks: str | None = None,
    from_format: str | None = None,
    lang: Lang = "en",
) -> Layout:
    """Give a position as numbers: its shape, its digits and its candidates."""
    return build(Layout, _calls.call("sudoku", "layout", locals()))


def convert(
    puzzle: _Puzzle, *, to: str = "line", from_format: str | None = None, lang: Lang = "en"
) -> Converted:
    """Write a puzzle in another format.

    `to` is line, grid, sdm, sdk, ss, csv, json, marks, sukaku, hodoku, tatham or id.
    """
    return build(Converted, _calls.call("sudoku", "convert", locals()))


def show(id: str, *, lang: Lang = "en") -> Shown:
    """Open an ID."""
    return build(Shown, _calls.call("sudoku", "show", locals()))


def generate(
    *,
    n: int = 1,
    seed: Seed | None = None,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[GenerateOptions]",
) -> Iterator[Generated]:
    """Make `n` puzzles of the kind that `GenerateOptions` describes.

    A seed and its options give the same puzzles everywhere, for good. Without a seed one is
    drawn, and each puzzle reports it.
    """
    return _calls.generate(Generated, "sudoku", _calls.flat(locals(), GenerateOptions))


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
    return _calls.daily(Generated, "sudoku", _calls.flat(locals(), GenerateOptions))
