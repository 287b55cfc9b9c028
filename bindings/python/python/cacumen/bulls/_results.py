"""The results of the Bulls and Cows verbs."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cacumen import _native
from cacumen._calls import encode
from cacumen._result import Result

Level: TypeAlias = Literal["easy", "medium", "hard"]
Method: TypeAlias = Literal["knuth", "parts", "expected", "entropy", "simple", "optimal"]
Scoring: TypeAlias = Literal["standard", "per-slot"]


@dataclass(frozen=True, kw_only=True)
class Rules(Result):
    """The rules in force. In a word game, `words` is the number of words."""

    length: int
    symbols: list[str]
    repeats: bool
    no_leading_zero: bool
    blanks: bool
    scoring: Scoring
    words: int | None = None


@dataclass(frozen=True, kw_only=True)
class Score(Result):
    """The answer of `score`: right symbols in the right place, and in another place."""

    bulls: int
    cows: int
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Correction(Result):
    """A `clue` that would fit in place of the one on `line`, and leave `count` candidates."""

    line: int
    clue: str
    count: int


@dataclass(frozen=True, kw_only=True)
class Alternative(Result):
    """A `change` of reading under which every clue holds, and leaves `count` candidates."""

    change: str
    count: int


@dataclass(frozen=True, kw_only=True)
class Solution(Result):
    """The answer of `solve`.

    `count` codes fit every clue, or at least that many unless it is `exact`. `next` is the guess
    to play, perhaps `sampled`. `positions` has the symbols that each position may still hold.

    When no code fits, `suspects` are the lines whose removal alone leaves a candidate, and
    `conflict` some lines that contradict each other. Unless `thorough`, a large game ran out of
    work, and those lists may lack something. `notes` says all this in words.
    """

    count: int
    exact: bool
    candidates: list[str]
    next: str | None
    sampled: bool
    positions: list[list[str]]
    suspects: list[int] | None = None
    corrections: list[Correction] | None = None
    conflict: list[int] | None = None
    alternatives: list[Alternative] | None = None
    thorough: bool | None = None
    notes: list[str]
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Turn(Result):
    """One clue of a `review`, with the candidates `before` and `after` it and the `bits` it told.

    The guess was `possible` if it could have been the secret. The method `suggested` its own.
    """

    clue: str
    before: int
    after: int
    exact: bool
    bits: float | None
    possible: bool
    suggested: str | None


@dataclass(frozen=True, kw_only=True)
class Tree(Result):
    """A strategy: the `guess` to play, and what comes `next` after each reply "bulls,cows"."""

    guess: str
    next: "dict[str, Tree]"


@dataclass(frozen=True, kw_only=True)
class Strategy(Result):
    """The answer of `strategy`.

    It takes `total` guesses over all secrets, and `worst` for the hardest. `distribution` counts
    the secrets found at guess 1, 2, … It is `proven` if no strategy has a lower total. `guesses`,
    `hardest` and `tree` are set if they were asked for.
    """

    method: Method
    first: str
    total: int
    worst: int
    distribution: list[int]
    proven: bool
    guesses: list[str] | None = None
    hardest: list[str] | None = None
    tree: Tree | None = None
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Rating(Result):
    """The answer of `rate`: a `heuristic` from 0 to 100, and the `reasons` for it."""

    secret: str
    heuristic: int
    reasons: list[str]
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Identification(Result):
    """The answer of `identify`.

    Of `count` codes, `identified` give replies that no other does. At most `largest` share their
    replies, and `confused` lists some that do.
    """

    identifies: bool
    count: int
    identified: int
    largest: int
    confused: list[str]
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Secret(Result):
    """The answer of `secret`. `seed` is set if it was drawn."""

    secret: str
    seed: str | None = None


@dataclass(frozen=True, kw_only=True)
class Row(Result):
    """One clue of a riddle, in parts and in words."""

    guess: list[str]
    bulls: int
    cows: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Riddle(Result):
    """A lock riddle: `clues` with exactly one `answer`. A notebook draws it, and `solve` takes it.

    A daily riddle has its `date`. `seed` is set if the seed of the batch was drawn for it.
    """

    id: str
    clues: list[str]
    answer: str
    level: Level
    rows: list[Row]
    generator: int | None = None
    date: str | None = None
    seed: str | None = None
    rules: Rules

    def _as_input(self) -> str:
        return self.id

    def _repr_svg_(self) -> str:
        return _native.picture("riddle", encode({"id": self.id, "lang": vars(self).get("_lang")}))
