"""Solve, generate, rate and explain Sudoku, Rush Hour, and Bulls and Cows.

Each puzzle is a module, whose functions are the verbs of the `cacumen` command. They take the
puzzle first and the flags as keywords, and their results have the fields of the command's JSON.
Bad input raises `ValueError`. `lang="es"` gives sentences and error messages in Spanish.
"""

from cacumen import bulls, printing, rush, sudoku
from cacumen._native import NoAnswerError, __version__
from cacumen._result import Cell, Result, columns

__all__ = [
    "Cell",
    "NoAnswerError",
    "Result",
    "__version__",
    "bulls",
    "columns",
    "printing",
    "rush",
    "sudoku",
]
