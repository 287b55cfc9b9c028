"""The results of the Rush Hour verbs."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cacumen import _native
from cacumen._calls import encode
from cacumen._result import Cell, Result

Level: TypeAlias = Literal["easy", "medium", "hard", "master", "extreme"]
Side: TypeAlias = Literal["right", "left", "top", "bottom"]
Status: TypeAlias = Literal["solved", "unsolvable", "limit"]


def _picture(board: str, moves: list[str]) -> str:
    return _native.picture("rush", encode({"board": board, "moves": moves}))


@dataclass(frozen=True, kw_only=True)
class HasBoard(Result):
    """A result that a notebook draws, and that any verb takes as its board.

    `red` and `exit` are set only where they are not the usual ones.
    """

    board: str
    red: str | None = None
    exit: Side | None = None

    def _as_input(self) -> str:
        marks = {"red": self.red, "exit": self.exit}
        return self.board + "".join(f" {name}={value}" for name, value in marks.items() if value)

    def _repr_svg_(self) -> str:
        return _picture(self._as_input(), [])


@dataclass(frozen=True, kw_only=True)
class Record(HasBoard):
    """A board of a file, with the `line` where it starts and any `extra` text of that line."""

    line: int
    extra: str | None = None


@dataclass(frozen=True, kw_only=True)
class Solution(HasBoard):
    """The answer of `solve`: the `solution`, with its number of `moves` and of one-cell `steps`.

    It is `optimal` if it is proven to be a shortest one. The status "limit" means that the search
    ran out of memory.
    """

    status: Status
    moves: int | None
    steps: int | None
    solution: list[str]
    optimal: bool

    def _repr_svg_(self) -> str:
        return _picture(self._as_input(), self.solution)


@dataclass(frozen=True, kw_only=True)
class Shown(Solution):
    """The answer of `show`: a solution, with its level if it is a shortest one."""

    id: str
    level: Level | None


@dataclass(frozen=True, kw_only=True)
class Hint(HasBoard):
    """The answer of `hint`: the first `move` of a solution that has `remaining` moves in all."""

    status: Status
    move: str | None
    remaining: int | None
    optimal: bool
    text: str

    def _repr_svg_(self) -> str:
        return _picture(self._as_input(), [self.move] if self.move else [])


@dataclass(frozen=True, kw_only=True)
class Hardest(HasBoard):
    """The state of a cluster that is farthest from a goal."""

    moves: int


@dataclass(frozen=True, kw_only=True)
class Analysis(HasBoard):
    """The answer of `analyze`. What needs a solution is `None` if there is none.

    Moves can reach `states` states, of which `distances[k]` lie k moves from a goal. The board
    lies at `distance`, and is `minimal` if removing any piece but the red car would lessen that.
    It has `solutions` shortest solutions. The least that one of them backs the red car is
    `retreats` times, and moves a car again `repeats` times. Of the moves on offer along them, the
    share `away` leads away from a goal.
    """

    id: str
    states: int
    solvable: bool
    distance: int | None
    level: Level | None
    distances: list[int]
    hardest: Hardest | None
    minimal: bool
    solutions: int
    retreats: int | None
    repeats: int | None
    away: float | None


@dataclass(frozen=True, kw_only=True)
class Graph(Result):
    """The answer of `graph`. `text` is the picture, a `summary` if the states are too many."""

    states: int
    summary: bool
    text: str

    def _repr_svg_(self) -> str | None:
        return self.text if self.text.startswith("<") else None


@dataclass(frozen=True, kw_only=True)
class Car(Result):
    """A car, at its top or left cell. The `range` [-1, 2] lets it slide one back or two on."""

    label: str
    row: int
    col: int
    length: int
    orientation: Literal["horizontal", "vertical"]
    range: list[int]


@dataclass(frozen=True, kw_only=True)
class Layout(Result):
    """The answer of `layout`. The red car is the first of `cars`."""

    id: str
    board: str
    width: int
    height: int
    exit: Side
    cars: list[Car]
    walls: list[Cell]
    solved: bool

    def _as_input(self) -> str:
        return self.board

    def _repr_svg_(self) -> str:
        return _picture(self.board, [])


@dataclass(frozen=True, kw_only=True)
class Generated(HasBoard):
    """A puzzle from `generate` or `daily`, with the `moves` of its shortest solution.

    A daily puzzle has its `date`. `seed` is set if the seed of the batch was drawn for it.
    """

    id: str
    moves: int
    level: Level
    generator: int
    date: str | None = None
    seed: str | None = None


@dataclass(frozen=True, kw_only=True)
class Entry(HasBoard):
    """A row of a database: the hardest state of a cluster of `states`. `str` gives its line."""

    moves: int
    level: Level
    states: int
    distances: list[int] | None = None

    def __str__(self) -> str:
        distances = ",".join(map(str, self.distances or ()))
        return f"{self.moves:02} {self.board} {self.states} {distances}".rstrip()


@dataclass(frozen=True, kw_only=True)
class Count(Result):
    """How many boards the rules of the census allow."""

    positions: int


@dataclass(frozen=True, kw_only=True)
class Totals(Result):
    """What a shard of the census holds: solvable clusters, their states, and rows."""

    clusters: int
    states: int
    puzzles: int
