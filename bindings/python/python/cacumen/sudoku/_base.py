"""Solve, generate, rate and explain Sudoku, from 4×4 to 16×16.

A puzzle is text in any format that the command reads, an ID, rows of numbers with 0 for a blank,
or a result that has a `puzzle`. Results write a grid as one line, with "." for a blank. A range is
28, "28..30", "28.." or `range(28, 31)`.

The `_many` functions and `generate` are lazy and keep their order. They use all cores unless
`threads` is given, which never changes a result.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cacumen._calls import encode, picture
from cacumen._result import Fields, Result


@dataclass(frozen=True, kw_only=True)
class HasPuzzle(Result):
    """A result that a notebook draws, and that any verb takes as its puzzle."""

    puzzle: str

    def _as_input(self) -> str:
        return self.puzzle

    def _repr_svg_(self) -> str:
        return picture("sudoku", {"puzzle": self.puzzle})


Input: TypeAlias = str | Sequence[Sequence[int]] | HasPuzzle


class SolutionMethods(HasPuzzle):
    """A solution is drawn filled in."""

    solution: str | None

    def _repr_svg_(self) -> str:
        return picture("sudoku", {"puzzle": self.puzzle, "solution": self.solution})


class ScanMethods(HasPuzzle):
    """A scan is taken, and drawn, with the player's digits."""

    position: str

    def _as_options(self) -> Fields:
        return {"position": self.position}

    def _repr_svg_(self) -> str:
        return picture("sudoku", {"puzzle": self.puzzle, "solution": self.position})


class PointMethods(Result):
    """The corners of one scan can be given to another."""

    def _as_input(self) -> Fields:
        return dict(vars(self))


class HintMethods(Result):
    """A hint is drawn on the position that it was asked about."""

    @classmethod
    def _remembered(cls, arguments: Fields) -> Fields:
        return {"_asked": encode(arguments)}

    def _repr_svg_(self) -> str | None:
        asked = vars(self).get("_asked")
        return None if asked is None else picture("hint", json.loads(asked))
