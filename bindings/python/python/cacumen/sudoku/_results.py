"""The results of the Sudoku verbs."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cacumen import _native
from cacumen._calls import encode
from cacumen._result import Cell, Result

Level: TypeAlias = Literal["easy", "medium", "hard", "master", "extreme"]
Status: TypeAlias = Literal["unique", "multiple", "none"]


@dataclass(frozen=True, kw_only=True)
class HasPuzzle(Result):
    """A result that a notebook draws, and that any verb takes as its puzzle."""

    puzzle: str

    def _as_input(self) -> str:
        return self.puzzle

    def _repr_svg_(self) -> str:
        return _native.picture("sudoku", encode({"puzzle": self.puzzle}))


@dataclass(frozen=True, kw_only=True)
class Record(HasPuzzle):
    """A puzzle of a file, with the `line` where it starts and any `extra` text of that line."""

    line: int
    extra: str | None = None


@dataclass(frozen=True, kw_only=True)
class Solution(HasPuzzle):
    """The answer of `solve`. It has a `solution` only if that is unique."""

    status: Status
    solution: str | None

    def _repr_svg_(self) -> str:
        return _native.picture("sudoku", encode({"puzzle": self.puzzle, "solution": self.solution}))


@dataclass(frozen=True, kw_only=True)
class Count(Result):
    """The answer of `count`. It is not `exact` if the limit stopped it."""

    count: int
    exact: bool


@dataclass(frozen=True, kw_only=True)
class Rating(HasPuzzle):
    """The answer of `rate`. Only a puzzle with one solution has ratings.

    `hardest` is the hardest technique needed, and `level` is its level. `effort` grows with the
    time that a person needs. `se` is Sudoku Explainer's rating, if it was asked for.
    """

    id: str
    clues: int
    status: Status
    level: Level | None
    hardest: str | None
    effort: int | None
    se: float | None = None


@dataclass(frozen=True, kw_only=True)
class Shown(Rating):
    """The answer of `show`: a rating, with the solution if that is unique."""

    solution: str | None


@dataclass(frozen=True, kw_only=True)
class Generated(HasPuzzle):
    """A puzzle from `generate` or `daily`, rated as by `rate`.

    A daily puzzle has its `date`. `seed` is set if the seed of the batch was drawn for it.
    """

    id: str
    solution: str
    level: Level
    hardest: str
    effort: int
    clues: int
    generator: int
    date: str | None = None
    seed: str | None = None


@dataclass(frozen=True, kw_only=True)
class Canonical(HasPuzzle):
    """The answer of `canon`. Up to 9×9, only isomorphic puzzles share a `canonical` form."""

    canonical: str


@dataclass(frozen=True, kw_only=True)
class Converted(Result):
    """The answer of `convert`."""

    text: str


@dataclass(frozen=True, kw_only=True)
class Candidate(Result):
    """A digit in a cell. All three count from 1."""

    row: int
    col: int
    digit: int


@dataclass(frozen=True, kw_only=True)
class Unit(Result):
    """A row, a column or a box. Boxes are numbered row by row, from 1."""

    kind: Literal["row", "column", "box"]
    number: int


@dataclass(frozen=True, kw_only=True)
class Link(Result):
    """A link of a chain. It is `strong` if at least one end holds. `from_` is the JSON's `from`."""

    from_: list[Candidate]
    to: list[Candidate]
    strong: bool


@dataclass(frozen=True, kw_only=True)
class Step(Result):
    """One deduction: the digits to write in, the candidates to rub out, and the reason in words.

    The last four fields are the pattern, for a picture. A hint leaves empty what it does not
    reveal yet.
    """

    technique: str | None
    placements: list[Candidate]
    eliminations: list[Candidate]
    text: str
    cells: list[Cell]
    candidates: list[Candidate]
    units: list[Unit]
    links: list[Link]


@dataclass(frozen=True, kw_only=True)
class Steps(HasPuzzle):
    """The answer of `steps`. There are steps only if the solution is unique."""

    status: Status
    steps: list[Step]


@dataclass(frozen=True, kw_only=True)
class Hint(Result):
    """The answer of `hint`: the player's `mistakes`, or else the next `steps`, and both as `text`.

    With no solution, `clashes` are clues that cannot all be right. With several, `solutions` are
    two of them, and `differences` the cells where those differ.
    """

    status: Status
    text: str
    mistakes: list[Cell]
    steps: list[Step]
    clashes: list[Cell]
    solutions: list[str]
    differences: list[Cell]

    def _repr_svg_(self) -> str | None:
        asked = vars(self).get("_asked")
        return None if asked is None else _native.picture("hint", asked)


@dataclass(frozen=True, kw_only=True)
class Layout(Result):
    """The answer of `layout`. Its lists have an entry for each cell, row by row, 0 for a blank.

    `position` is the clues and the digits placed. A cell's `candidates` are its marks, or every
    digit, less those in its row, column and box.
    """

    size: int
    box_height: int
    box_width: int
    clues: list[int]
    position: list[int]
    candidates: list[list[int]]
