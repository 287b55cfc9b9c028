# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""The results of the verbs, and the words that they use."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cacumen._result import (
    Cell,
    Result,
)
from cacumen.rush._base import (
    EntryMethods,
    GraphMethods,
    HasBoard,
    HintMethods,
    LayoutMethods,
    SolutionMethods,
)

Metric: TypeAlias = Literal[
    "moves",
    "steps",
]


Format: TypeAlias = Literal[
    "auto",
    "line",
    "grid",
    "cars",
    "jams",
]


Side: TypeAlias = Literal[
    "right",
    "left",
    "top",
    "bottom",
]


Status: TypeAlias = Literal[
    "solved",
    "unsolvable",
    "limit",
]


@dataclass(frozen=True, kw_only=True)
class Solution(SolutionMethods):
    """The answer of `solve`.

    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `status`: How the search ended.
    `moves`: The number of moves of the solution, if there is one.
    `steps`: The number of cells that its moves cover.
    `solution`: The moves, in order.
    `optimal`: Whether the solution is proven to be a shortest one.
    """

    status: Status
    moves: int | None = None
    steps: int | None = None
    solution: list[str] = field(default_factory=list)
    optimal: bool


@dataclass(frozen=True, kw_only=True)
class Line(Result):
    """One inference of an explanation.

    `depth`: 0, and one more inside each supposition or case. The line before a deeper one sums up
        those that follow it, so they can be folded under it.
    `text`: The inference, in words.
    """

    depth: int
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Step(Result):
    """A move, and what it is for.

    `move`: The move.
    `enables`: The number, from 1, of a later move of another car that needs a cell which this car
        has left or passed. In a solution with the fewest moves, only the last has none.
    `text`: Its purpose, in words.
    `lines`: The same, one sentence a line.
    """

    move: str = ""
    enables: int | None = None
    text: str = ""
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Steps(HasBoard):
    """The answer of `steps`.

    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `status`: How the search ended.
    `moves`: The number of moves of the solution, if there is one.
    `optimal`: Whether the solution is proven to be a shortest one.
    `text`: What the search found, in words.
    `steps`: The moves, in order.
    """

    status: Status
    moves: int | None = None
    optimal: bool
    text: str = ""
    steps: list[Step] = field(default_factory=list)


Reveal: TypeAlias = Literal[
    "car",
    "reason",
    "move",
]


@dataclass(frozen=True, kw_only=True)
class Hint(HintMethods):
    """The answer of `hint`.

    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `status`: How the search ended.
    `move`: The first move of a shortest solution, unless the board is solved or has none, or less
        is revealed.
    `remaining`: The number of moves of that solution, this one included.
    `optimal`: Whether that solution is proven to be a shortest one.
    `text`: The hint in words.
    `car`: The label of the car that makes the move.
    `lines`: The same as `text`, one sentence a line.
    """

    status: Status
    move: str | None = None
    remaining: int | None = None
    optimal: bool
    text: str = ""
    car: str | None = None
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Verdict(Result):
    """The answer of `check`.

    `correct`: Whether every move is legal, and the red car ends at the exit or beyond it.
    `score`: 1 if it is correct, 0 if it cannot be read, and otherwise the share of the distance to
        the exit, in moves, that its legal moves cover.
    `text`: The verdict in words, with the first fault.
    `legal`: How many moves come before the first illegal one.
    `optimal`: Whether it is correct and proven to have the fewest moves. Each written move counts
        as one.
    """

    correct: bool
    score: float
    text: str = ""
    legal: int
    optimal: bool


Level: TypeAlias = Literal[
    "easy",
    "medium",
    "hard",
    "master",
    "extreme",
]


@dataclass(frozen=True, kw_only=True)
class Hardest(HasBoard):
    """The state of a cluster that is farthest from a goal.

    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `moves`: The number of moves of its shortest solution.
    """

    moves: int


@dataclass(frozen=True, kw_only=True)
class Analysis(HasBoard):
    """The answer of `analyze`.

    What needs a solution is `None` if there is none.

    `id`: The board's ID.
    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `states`: The number of states in its cluster.
    `solvable`: Whether the cluster holds a goal state.
    `distance`: The number of moves of a shortest solution.
    `level`: The level of that distance.
    `distances`: How many states lie 0, 1, 2, … moves from the nearest goal.
    `hardest`: The state that is farthest from a goal.
    `minimal`: Whether removing any one piece but the red car shortens the board's solution.
    `solutions`: The number of shortest solutions, or 2^53 − 1 if there are more.
    `retreats`: The fewest times that a shortest solution backs the red car away from the exit.
    `repeats`: The fewest moves of a shortest solution that move a car which has moved before.
    `away`: Of the moves on offer along the shortest solutions, the share that lead away from the
        goal.
    """

    id: str = ""
    states: int
    solvable: bool
    distance: int | None = None
    level: Level | None = None
    distances: list[int] = field(default_factory=list)
    hardest: Hardest | None = None
    minimal: bool
    solutions: int
    retreats: int | None = None
    repeats: int | None = None
    away: float | None = None


GraphFormat: TypeAlias = Literal[
    "svg",
    "dot",
    "csv",
    "graphml",
]


@dataclass(frozen=True, kw_only=True)
class Graph(GraphMethods):
    """A picture of a cluster.

    `states`: The number of states.
    `summary`: Whether there were too many to draw each one, so that each distance is one bar.
    `title`: A line with its number of states and its distances.
    `text`: The picture. An SVG has the classes `lines`, `states`, `goals`, `path` and `current`.
    """

    states: int
    summary: bool
    title: str = ""
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Edge(Result):
    """A move between two states of a cluster.

    It can also be made backwards.

    `from_`: The cells of the board before the move.
    `to`: The cells after it. This board is no farther from a goal.
    `move`: The move.
    """

    from_: str = ""
    to: str = ""
    move: str = ""


Orientation: TypeAlias = Literal[
    "horizontal",
    "vertical",
]


@dataclass(frozen=True, kw_only=True)
class Car(Result):
    """A car or truck, and how far it can slide.

    `label`: Its name in boards and moves: up to three letters, digits, `*` or `@`.
    `row`: The row of its top or left cell, from 1.
    `col`: The column of that cell, from 1.
    `length`: How many cells it covers: at least 2.
    `orientation`: The way it lies.
    `range`: How far it can slide: `[-1, 2]` is one cell left or up, or two right or down.
    """

    label: str = ""
    row: int
    col: int
    length: int
    orientation: Orientation
    range: list[int]


@dataclass(frozen=True, kw_only=True)
class Layout(LayoutMethods):
    """The answer of `layout`.

    `id`: The ID of this position.
    `board`: This position as one line, which any verb takes.
    `width`: The number of columns.
    `height`: The number of rows.
    `exit`: The side that the red car must reach.
    `cars`: Every car, the red one first. Moves keep the order.
    `walls`: The cells that hold a wall.
    `solved`: Whether the red car touches the exit.
    """

    id: str = ""
    board: str = ""
    width: int
    height: int
    exit: Side
    cars: list[Car] = field(default_factory=list)
    walls: list[Cell] = field(default_factory=list)
    solved: bool


Order: TypeAlias = Literal[
    "rising",
]


@dataclass(frozen=True, kw_only=True)
class Generated(HasBoard):
    """A generated puzzle.

    It is minimal: without any one of its pieces it would be shorter.

    `id`: The board's ID.
    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `moves`: The number of moves of its shortest solution.
    `level`: The level of that number.
    `generator`: The version of the generator.
    `date`: The day, if it is a daily puzzle.
    `seed`: The seed, if one was drawn for it.
    """

    id: str = ""
    moves: int
    level: Level
    generator: int
    date: str | None = None
    seed: str | None = None


@dataclass(frozen=True, kw_only=True)
class Shown(Solution):
    """The answer of `show`.

    `id`: The board's ID.
    `level`: Its level, if a shortest solution was proven.
    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `status`: How the search ended.
    `moves`: The number of moves of the solution, if there is one.
    `steps`: The number of cells that its moves cover.
    `solution`: The moves, in order.
    `optimal`: Whether the solution is proven to be a shortest one.
    """

    id: str = ""
    level: Level | None = None
    status: Status
    moves: int | None = None
    steps: int | None = None
    solution: list[str] = field(default_factory=list)
    optimal: bool


@dataclass(frozen=True, kw_only=True)
class Record(HasBoard):
    """A puzzle of a file.

    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `line`: The line where it starts, from 1.
    `extra`: The other columns or text of that line.
    """

    line: int
    extra: str | None = None


@dataclass(frozen=True, kw_only=True)
class Entry(EntryMethods):
    """A row of a database: `MM BOARD STATES`, perhaps followed by `c0,c1,…`.

    `board`: The cells, row by row: `o` is empty and `x` a wall.
    `red`: The label of the red car, where the cells leave a doubt.
    `exit`: The side of the exit, unless it is the right.
    `moves`: The number of moves of its shortest solution.
    `level`: The level of that number.
    `states`: The number of states in the cluster.
    `distances`: How many of them lie at each distance from a goal; empty if the row does not say.
    """

    moves: int
    level: Level
    states: int
    distances: list[int] | None = None


@dataclass(frozen=True, kw_only=True)
class Count(Result):
    """The answer of `count`.

    `positions`: How many boards the rules allow.
    """

    positions: int


@dataclass(frozen=True, kw_only=True)
class Totals(Result):
    """How much a census, or a part of one, has covered.

    `clusters`: The solvable clusters.
    `states`: The states in them.
    `puzzles`: The clusters that earn a line.
    """

    clusters: int
    states: int
    puzzles: int
