# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""Solve, generate, rate and explain Sudoku, from 4×4 to 16×16.

A puzzle is text in any format that the command reads, an ID, rows of numbers with 0 for a blank,
or a result that has a `puzzle`. Results write a grid as one line, with "." for a blank. A range is
28, "28..30", "28.." or `range(28, 31)`.

The `_many` functions and `generate` are lazy and keep their order. They use all cores unless
`threads` is given, which never changes a result.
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
from cacumen.sudoku._base import (
    Input,
)
from cacumen.sudoku._results import (
    Analysis,
    Area,
    Cage,
    Candidate,
    Canonical,
    Converted,
    Corner,
    Count,
    Doubt,
    Engine,
    Figure,
    Format,
    Generated,
    Hint,
    Layout,
    Level,
    LevelChoice,
    Line,
    Link,
    Order,
    Point,
    Practice,
    Rating,
    Record,
    Reveal,
    Scan,
    Shape,
    ShapeKind,
    Shown,
    Solution,
    Spare,
    Status,
    Step,
    Steps,
    Symmetry,
    Technique,
    Tone,
    Unit,
    UnitKind,
    Variant,
    Verdict,
)

__all__ = [
    "Analysis",
    "Area",
    "Cage",
    "Candidate",
    "Canonical",
    "Converted",
    "Corner",
    "Count",
    "Doubt",
    "Engine",
    "Figure",
    "Format",
    "GenerateOptions",
    "Generated",
    "Hint",
    "Layout",
    "Level",
    "LevelChoice",
    "Line",
    "Link",
    "Order",
    "Point",
    "Practice",
    "RateOptions",
    "Rating",
    "ReadOptions",
    "Record",
    "Reveal",
    "Scan",
    "Shape",
    "ShapeKind",
    "Shown",
    "Solution",
    "SolveOptions",
    "Spare",
    "Status",
    "Step",
    "Steps",
    "Symmetry",
    "Technique",
    "Tone",
    "Unit",
    "UnitKind",
    "Variant",
    "Verdict",
    "analyze",
    "analyze_many",
    "canon",
    "canon_many",
    "check",
    "check_many",
    "convert",
    "count",
    "count_many",
    "daily",
    "generate",
    "hint",
    "layout",
    "levels",
    "practice",
    "rate",
    "rate_many",
    "read",
    "scan",
    "show",
    "sketch",
    "solve",
    "solve_many",
    "steps",
    "steps_many",
]


class GenerateOptions(TypedDict, total=False):
    """What kind of puzzle `generate` and `daily` make.

    `size`: The cells in a row: 4, 6, 8, 9, 12 or 16.
    `symmetry`: The symmetry of the clues.
    `minimal`: No clue, or with a symmetry no orbit of clues, can go without losing uniqueness.
    `generator`: The version of the generator: the lowest that accepts the request, unless set.
    `level`: The level. Without it or `requires`, it is medium, or easy for 4×4.
    `requires`: The hardest technique needed. Beyond master, a seed's puzzle may change in later
        releases.
    `clues`: The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable
        number unless this or `minimal` is set.
    `effort`: The effort, such as `300..400`. With it, a seed's puzzle may change in later releases.
    `variant`: The rules that it has beyond rows, columns and boxes.
    `pattern`: A grid whose cells that are not blank get the clues. The level is then any, unless
        set.
    """

    size: int
    symmetry: Symmetry
    minimal: bool
    generator: int | None
    level: LevelChoice | None
    requires: str | None
    clues: Range | None
    effort: Range | None
    variant: Sequence[Variant]
    pattern: str | None


class RateOptions(TypedDict, total=False):
    """The options of `rate`.

    `se`: Also give the Sudoku Explainer rating. It is for 9×9 only, and can take minutes on the
        hardest puzzles known.
    `effort`: Give the effort, as is the default. Leaving it out saves time in a large batch.
    """

    se: bool
    effort: bool


class ReadOptions(TypedDict, total=False):
    """The options of `read`.

    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    """

    from_format: str | None
    strict: bool
    variant: Sequence[Variant]
    boxes: str | None


class SolveOptions(TypedDict, total=False):
    """The options of `solve`.

    `engine`: The search to use: `dlx` is Dancing Links.
    """

    engine: Engine


def solve(
    puzzle: Input,
    *,
    engine: Engine = "auto",
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Solution:
    """Solve a puzzle, and prove whether its solution is unique.

    `engine`: The search to use: `dlx` is Dancing Links.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Solution = _calls.answer(Solution, "sudoku", "solve", locals())
    return result


def solve_many(
    puzzles: Iterable[Input],
    *,
    engine: Engine = "auto",
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Solution]:
    """Do as `solve` for each of `puzzles`, lazily and in order.

    `engine`: The search to use: `dlx` is Dancing Links.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Solution, "sudoku", "solve", "puzzles", locals())


def count(
    puzzle: Input,
    *,
    limit: int = 1000000,
    engine: Engine = "auto",
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Count:
    """Count a puzzle's solutions, up to a limit.

    `limit`: The count at which to stop.
    `engine`: The search to use: `dlx` is Dancing Links.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Count = _calls.answer(Count, "sudoku", "count", locals())
    return result


def count_many(
    puzzles: Iterable[Input],
    *,
    limit: int = 1000000,
    engine: Engine = "auto",
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Count]:
    """Do as `count` for each of `puzzles`, lazily and in order.

    `limit`: The count at which to stop.
    `engine`: The search to use: `dlx` is Dancing Links.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Count, "sudoku", "count", "puzzles", locals())


def rate(
    puzzle: Input,
    *,
    se: bool = False,
    effort: bool = True,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Rating:
    """Rate a puzzle by the techniques that it needs and by the time that it takes.

    `se`: Also give the Sudoku Explainer rating. It is for 9×9 only, and can take minutes on the
        hardest puzzles known.
    `effort`: Give the effort, as is the default. Leaving it out saves time in a large batch.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Rating = _calls.answer(Rating, "sudoku", "rate", locals())
    return result


def rate_many(
    puzzles: Iterable[Input],
    *,
    se: bool = False,
    effort: bool = True,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Rating]:
    """Do as `rate` for each of `puzzles`, lazily and in order.

    `se`: Also give the Sudoku Explainer rating. It is for 9×9 only, and can take minutes on the
        hardest puzzles known.
    `effort`: Give the effort, as is the default. Leaving it out saves time in a large batch.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Rating, "sudoku", "rate", "puzzles", locals())


def steps(
    puzzle: Input,
    *,
    positions: bool = False,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Steps:
    """Explain a whole solution, always with the easiest technique that makes progress.

    `positions`: Give each step the `position` and the `marks` before it.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Steps = _calls.answer(Steps, "sudoku", "steps", locals())
    return result


def steps_many(
    puzzles: Iterable[Input],
    *,
    positions: bool = False,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Steps]:
    """Do as `steps` for each of `puzzles`, lazily and in order.

    `positions`: Give each step the `position` and the `marks` before it.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Steps, "sudoku", "steps", "puzzles", locals())


def hint(
    puzzle: Input,
    *,
    position: Input | None = None,
    marks: str | Sequence[Sequence[int]] | None = None,
    reveal: Reveal = "move",
    all: bool = False,
    technique: str | None = None,
    step: int | None = None,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Hint:
    """Point out a player's mistakes, or else the easiest next step.

    `position`: The digits placed so far. It may repeat the clues or leave them out.
    `marks`: The pencil marks: a grid of them or, in a program, each cell's digits, with `[]` for
        none.
    `reveal`: How much of the step to give away.
    `all`: List every conclusion of the technique, instead of the easiest.
    `technique`: Look for this technique only, whether or not a simpler step exists.
    `step`: Give only this step of those that lead to the next digit, counted from 1, with the
        `position` and the `marks` before it.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Hint = _calls.answer(Hint, "sudoku", "hint", locals())
    return result


def check(
    puzzle: Input,
    answer: str | Sequence[str] | Sequence[Sequence[int]],
    *,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Verdict:
    """Mark an answer, which may be any text: a verdict, a score and the first fault.

    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Verdict = _calls.answer(Verdict, "sudoku", "check", locals())
    return result


def check_many(
    pairs: Iterable[tuple[Input, str | Sequence[str] | Sequence[Sequence[int]]]],
    *,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Verdict]:
    """Do as `check` for each of `pairs`, lazily and in order.

    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Verdict, "sudoku", "check", "pairs", locals())


def analyze(
    puzzle: Input,
    *,
    limit: int = 1000000,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Analysis:
    """Tell a setter what a draft needs: its true candidates, and the clues to add, drop or doubt.

    `limit`: The count at which to stop.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Analysis = _calls.answer(Analysis, "sudoku", "analyze", locals())
    return result


def analyze_many(
    puzzles: Iterable[Input],
    *,
    limit: int = 1000000,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Analysis]:
    """Do as `analyze` for each of `puzzles`, lazily and in order.

    `limit`: The count at which to stop.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Analysis, "sudoku", "analyze", "puzzles", locals())


def layout(
    puzzle: Input,
    *,
    position: Input | None = None,
    marks: str | Sequence[Sequence[int]] | None = None,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Layout:
    """Give what an app needs to draw a position: its shape, its digits and its candidates.

    `position`: The digits placed so far. It may repeat the clues or leave them out.
    `marks`: The pencil marks: a grid of them or, in a program, each cell's digits, with `[]` for
        none.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Layout = _calls.answer(Layout, "sudoku", "layout", locals())
    return result


def sketch(
    *,
    size: int = 9,
    variant: Sequence[Variant] = (),
    regions: Sequence[int] = (),
    cages: Sequence[Sequence[int]] = (),
    over: Input | None = None,
    lang: Lang = "en",
) -> Layout:
    """Lay out an empty grid with the rules that an editor holds, finished or not.

    `size`: The cells in a row.
    `variant`: The rules beyond rows, columns and boxes. Regions and cages count only if theirs is
        here.
    `regions`: The region of each cell, from 1, or 0 for none yet.
    `cages`: Each cage as its sum, or 0 for none, and then its cells.
    `over`: A puzzle whose figures it has too. They count only if their rule is in `variant`.
    `lang`: The language of sentences and of error messages.
    """
    result: Layout = _calls.answer(Layout, "sudoku", "sketch", locals())
    return result


def canon(
    puzzle: Input,
    *,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Canonical:
    """Give the form that a puzzle shares with all its disguises.

    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Canonical = _calls.answer(Canonical, "sudoku", "canon", locals())
    return result


def canon_many(
    puzzles: Iterable[Input],
    *,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Canonical]:
    """Do as `canon` for each of `puzzles`, lazily and in order.

    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Canonical, "sudoku", "canon", "puzzles", locals())


def convert(
    puzzle: Input,
    *,
    to: str = "line",
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Converted:
    """Write a puzzle in another format.

    `to`: The format to write.
    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    result: Converted = _calls.answer(Converted, "sudoku", "convert", locals())
    return result


def generate(
    *,
    n: int = 1,
    seed: Seed | None = None,
    size: int = 9,
    symmetry: Symmetry = "rotate180",
    minimal: bool = False,
    generator: int | None = None,
    level: LevelChoice | None = None,
    requires: str | None = None,
    clues: Range | None = None,
    effort: Range | None = None,
    variant: Sequence[Variant] = (),
    pattern: str | None = None,
    order: Order | None = None,
    exclude: Sequence[Input] = (),
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Generated]:
    """Make puzzles.

    A seed and its options give the same ones everywhere, for good.

    `n`: How many puzzles.
    `seed`: Any text: the same seed and options give the same puzzles. Unless set, one is drawn and
        reported.
    `size`: The cells in a row: 4, 6, 8, 9, 12 or 16.
    `symmetry`: The symmetry of the clues.
    `minimal`: No clue, or with a symmetry no orbit of clues, can go without losing uniqueness.
    `generator`: The version of the generator: the lowest that accepts the request, unless set.
    `level`: The level. Without it or `requires`, it is medium, or easy for 4×4.
    `requires`: The hardest technique needed. Beyond master, a seed's puzzle may change in later
        releases.
    `clues`: The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable
        number unless this or `minimal` is set.
    `effort`: The effort, such as `300..400`. With it, a seed's puzzle may change in later releases.
    `variant`: The rules that it has beyond rows, columns and boxes.
    `pattern`: A grid whose cells that are not blank get the clues. The level is then any, unless
        set.
    `order`: Puts the easiest first. The batch is then made at once, and is not the start of a
        longer one.
    `exclude`: Puzzles to leave out, as IDs or as text. From 6×6 up, their disguises are left out
        too.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.generate(Generated, "sudoku", "generate", locals())


def practice(
    *,
    n: int = 1,
    seed: Seed | None = None,
    technique: str | None = None,
    variant: Sequence[Variant] = (),
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Practice]:
    """Give positions in which a technique is the easiest way on.

    `n`: How many puzzles.
    `seed`: Any text: the same seed and options give the same puzzles. Unless set, one is drawn and
        reported.
    `technique`: The technique to practise. It must be given.
    `variant`: The rules beyond rows, columns and boxes. A variant's own technique brings its rule.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.generate(Practice, "sudoku", "practice", locals())


@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: None = None,
    size: int = 9,
    symmetry: Symmetry = "rotate180",
    minimal: bool = False,
    generator: int | None = None,
    level: LevelChoice | None = None,
    requires: str | None = None,
    clues: Range | None = None,
    effort: Range | None = None,
    variant: Sequence[Variant] = (),
    pattern: str | None = None,
    lang: Lang = "en",
) -> Generated: ...
@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int,
    size: int = 9,
    symmetry: Symmetry = "rotate180",
    minimal: bool = False,
    generator: int | None = None,
    level: LevelChoice | None = None,
    requires: str | None = None,
    clues: Range | None = None,
    effort: Range | None = None,
    variant: Sequence[Variant] = (),
    pattern: str | None = None,
    lang: Lang = "en",
) -> list[Generated]: ...
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int | None = None,
    size: int = 9,
    symmetry: Symmetry = "rotate180",
    minimal: bool = False,
    generator: int | None = None,
    level: LevelChoice | None = None,
    requires: str | None = None,
    clues: Range | None = None,
    effort: Range | None = None,
    variant: Sequence[Variant] = (),
    pattern: str | None = None,
    lang: Lang = "en",
) -> Generated | list[Generated]:
    """Make the puzzle of a day.

    `date`: The first day. Unless set, it is today, in local time.
    `series`: A name that gives your app its own puzzles.
    `days`: Gives the puzzles of so many days in a row.
    `size`: The cells in a row: 4, 6, 8, 9, 12 or 16.
    `symmetry`: The symmetry of the clues.
    `minimal`: No clue, or with a symmetry no orbit of clues, can go without losing uniqueness.
    `generator`: The version of the generator: the lowest that accepts the request, unless set.
    `level`: The level. Without it or `requires`, it is medium, or easy for 4×4.
    `requires`: The hardest technique needed. Beyond master, a seed's puzzle may change in later
        releases.
    `clues`: The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable
        number unless this or `minimal` is set.
    `effort`: The effort, such as `300..400`. With it, a seed's puzzle may change in later releases.
    `variant`: The rules that it has beyond rows, columns and boxes.
    `pattern`: A grid whose cells that are not blank get the clues. The level is then any, unless
        set.
    `lang`: The language of sentences and of error messages.
    """
    result: Generated | list[Generated] = _calls.answer(Generated, "sudoku", "daily", locals())
    return result


def levels(
    *,
    size: int = 9,
    lang: Lang = "en",
) -> list[Level]:
    """List the levels that puzzles of a size can have.

    `size`: The number of cells in a row.
    `lang`: The language of sentences and of error messages.
    """
    result: list[Level] = _calls.call("sudoku", "levels", locals())
    return result


def show(
    id: str,
    *,
    lang: Lang = "en",
) -> Shown:
    """Open an ID.

    `lang`: The language of sentences and of error messages.
    """
    result: Shown = _calls.answer(Shown, "sudoku", "show", locals())
    return result


def read(
    path: FilePath,
    *,
    from_format: str | None = None,
    strict: bool = False,
    variant: Sequence[Variant] = (),
    boxes: str | None = None,
    lang: Lang = "en",
) -> Iterator[Record]:
    """Read the puzzles of a file lazily.

    Its format and encoding are detected, and gzip too.

    `from_format`: Reads only this format. It also settles whether lines of 16 characters are 4×4
        puzzles or the rows of a 16×16.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `variant`: Adds these rules to each puzzle: any that need no marks, such as `diagonal` or
        `anti-knight`.
    `boxes`: Gives each puzzle boxes of so many rows by so many columns, such as `3x2`.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.read(Record, "sudoku", "read", locals())


def scan(
    picture: bytes,
    *,
    corners: str | Sequence[Point] | None = None,
    lang: Lang = "en",
) -> Scan:
    """Read a Sudoku from the bytes of a JPEG, PNG or WebP file.

    `corners`: Where the grid is, if it is not found: the x and y of each of its four corners, in
        pixels.
    `lang`: The language of sentences and of error messages.
    """
    result: Scan = _calls.answer(Scan, "sudoku", "scan", locals())
    return result
