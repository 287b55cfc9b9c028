"""Solve, generate and analyse Rush Hour, and run its census.

A board is text in any format that the command reads, an ID, or a result that has a `board`.
Results write it row by row, with "o" for an empty cell and "x" for a wall. A move is "B+2" (right
or down) or "B-2". A range is 20, "20..30", "20.." or `range(20, 31)`.

The `_many` functions, `generate` and `query` are lazy and keep their order. A function that takes
`threads` uses all cores without it. That never changes a result.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cacumen._calls import picture
from cacumen._result import Result


def _picture(board: str, moves: list[str]) -> str:
    return picture("rush", {"board": board, "moves": moves})


@dataclass(frozen=True, kw_only=True)
class HasBoard(Result):
    """A result that a notebook draws, and that any verb takes as its board.

    `red` and `exit` are set only where they are not the usual ones.
    """

    board: str
    red: str | None = None
    exit: Literal["right", "left", "top", "bottom"] | None = None

    def _as_input(self) -> str:
        marks = {"red": self.red, "exit": self.exit}
        return self.board + "".join(f" {name}={value}" for name, value in marks.items() if value)

    def _repr_svg_(self) -> str:
        return _picture(self._as_input(), [])


class SolutionMethods(HasBoard):
    """A solution plays itself."""

    solution: list[str]

    def _repr_svg_(self) -> str:
        return _picture(self._as_input(), self.solution)


class HintMethods(HasBoard):
    """A hint plays its move."""

    move: str | None

    def _repr_svg_(self) -> str:
        return _picture(self._as_input(), [self.move] if self.move else [])


class GraphMethods(Result):
    """A graph draws itself if it is an SVG."""

    text: str

    def _repr_svg_(self) -> str | None:
        return self.text if self.text.startswith("<") else None


class LayoutMethods(Result):
    """A layout's `board` is a whole line, which any verb takes."""

    board: str

    def _as_input(self) -> str:
        return self.board

    def _repr_svg_(self) -> str:
        return _picture(self.board, [])


class EntryMethods(HasBoard):
    """`str` gives an entry's line of the database."""

    moves: int
    states: int
    distances: list[int] | None

    def __str__(self) -> str:
        distances = ",".join(map(str, self.distances or ()))
        return f"{self.moves:02} {self.board} {self.states} {distances}".rstrip()


Input: TypeAlias = str | HasBoard | LayoutMethods
