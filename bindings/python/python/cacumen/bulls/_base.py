"""Bulls and Cows, and Mastermind: solve clues, prove strategies, and make lock riddles.

A code is text, in the game's own symbols. Clues are text with a line "GUESS BULLS COWS" for each,
a list of such lines, an ID or a `Riddle`. `words` is a list, the path of a file, or "en" or "es"
for the system's dictionary, and so is the option `guesses`. With `scoring="wordle"` a clue is
"crane 00102".

`solve_many` and `generate` are lazy and keep their order. A function that takes `threads` uses all
cores without it. That never changes a result.
"""

from collections.abc import Sequence
from typing import TypeAlias

from cacumen._calls import picture
from cacumen._result import Fields, Result


class RiddleMethods(Result):
    """A notebook draws a riddle in the language that it was made in, and `solve` takes it."""

    id: str

    @classmethod
    def _remembered(cls, arguments: Fields) -> Fields:
        return {"_lang": arguments["lang"]}

    def _as_input(self) -> str:
        return self.id

    def _repr_svg_(self) -> str:
        return picture("riddle", {"id": self.id, "lang": vars(self).get("_lang")})


Input: TypeAlias = str | Sequence[str] | RiddleMethods
