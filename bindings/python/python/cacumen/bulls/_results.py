# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""The results of the verbs, and the words that they use."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cacumen._result import (
    Result,
)
from cacumen.bulls._base import (
    RiddleMethods,
)

Preset: TypeAlias = Literal[
    "classic",
    "mastermind",
    "super",
]


Scoring: TypeAlias = Literal[
    "standard",
    "per-slot",
    "wordle",
]


@dataclass(frozen=True, kw_only=True)
class Rules(Result):
    """The rules in force.

    `length`: The number of positions.
    `symbols`: The symbols, in order.
    `repeats`: Whether a symbol may stand more than once in a code.
    `no_leading_zero`: Whether codes that start with `0` are forbidden.
    `blanks`: Whether a position may be empty.
    `scoring`: How a guess is answered.
    `words`: In a word game, the number of words.
    """

    length: int
    symbols: list[str] = field(default_factory=list)
    repeats: bool
    no_leading_zero: bool
    blanks: bool
    scoring: Scoring
    words: int | None = None


@dataclass(frozen=True, kw_only=True)
class Score(Result):
    """What a secret answers to a guess.

    `bulls`: Right symbols in the right place.
    `cows`: Right symbols in another place.
    `pattern`: Under Wordle's scoring, a digit for each position: `2` right, `1` elsewhere, `0`
        absent.
    `rules`: The rules in force.
    """

    bulls: int
    cows: int
    pattern: str | None = None
    rules: Rules


Method: TypeAlias = Literal[
    "knuth",
    "parts",
    "expected",
    "entropy",
    "simple",
    "optimal",
]


Format: TypeAlias = Literal[
    "auto",
    "ab",
    "bc",
]


@dataclass(frozen=True, kw_only=True)
class Correction(Result):
    """A reply that would fit in the place of a suspect's.

    `line`: The suspect's line.
    `clue`: The corrected clue, as `GUESS BULLS COWS` or `GUESS PATTERN`.
    `count`: The candidates that it would leave; a lower bound in a large game.
    """

    line: int
    clue: str = ""
    count: int


Change: TypeAlias = Literal[
    "repeats",
    "standard",
    "per-slot",
    "leading-zero",
    "swapped",
]


@dataclass(frozen=True, kw_only=True)
class Alternative(Result):
    """A reading under which every clue holds.

    `change`: What differs.
    `count`: The candidates that it would leave; a lower bound in a large game.
    """

    change: Change
    count: int


@dataclass(frozen=True, kw_only=True)
class Solution(Result):
    """What the clues leave.

    `count`: How many codes fit every clue.
    `exact`: False if `count` is a lower bound, which is at most 2^53 − 1.
    `candidates`: The first 100 candidates in order, or all of them.
    `next`: The guess to play next, unless no code fits.
    `sampled`: Whether `next` came from a sample of the candidates or of the guesses.
    `positions`: The symbols that each position may still hold. One symbol means that it is certain.
    `suspects`: The lines of the clues whose removal alone leaves a candidate.
    `corrections`: For each suspect, the other replies that would fit, the nearest first.
    `conflict`: The lines of some clues that contradict each other, none of them needlessly.
    `thorough`: False if a large game ran out of work, so that these lists may lack something.
    `alternatives`: If no code fits, the other readings under which every clue holds. Otherwise the
        reading with repeats, if they were only assumed away and more codes fit with them.
    `notes`: Sentences on the diagnosis, and on any count or suggestion that is not exact.
    `clues`: Each clue as it was read: `GUESS BULLS COWS`, or `GUESS PATTERN`.
    `rules`: The rules in force.
    """

    count: int
    exact: bool
    candidates: list[str] = field(default_factory=list)
    next: str | None = None
    sampled: bool
    positions: list[list[str]] = field(default_factory=list)
    suspects: list[int] | None = None
    corrections: list[Correction] | None = None
    conflict: list[int] | None = None
    thorough: bool | None = None
    alternatives: list[Alternative] | None = None
    notes: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    rules: Rules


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
    """One deduction.

    It follows from the rules, its own clues and the notes before it.

    `clues`: The clues that it uses, numbered from 1. It does not follow from fewer.
    `text`: The argument, in words.
    `lines`: The same, one inference a line.
    `positions`: The symbols that each position may still hold after it. Empty until the move is
        revealed.
    `present`: The symbols known to be in the code after it. Empty until the move is revealed.
    """

    clues: list[int] = field(default_factory=list)
    text: str = ""
    lines: list[Line] = field(default_factory=list)
    positions: list[list[str]] = field(default_factory=list)
    present: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Steps(Result):
    """The answer of `steps`.

    `count`: How many codes fit the clues. There are steps only if there is exactly one.
    `answer`: That code.
    `steps`: The deductions that lead to it, in order.
    `rules`: The rules in force.
    """

    count: int
    answer: str | None = None
    steps: list[Step] = field(default_factory=list)
    rules: Rules


Reveal: TypeAlias = Literal[
    "clues",
    "reason",
    "move",
]


@dataclass(frozen=True, kw_only=True)
class Hint(Result):
    """The answer of `hint`.

    `count`: How many codes fit the clues.
    `text`: The whole hint in words.
    `steps`: The step that was asked for, if exactly one code fits.
    `positions`: If several fit: the symbols that each position may still hold.
    `present`: If several fit: the symbols that all of them have.
    `rules`: The rules in force.
    """

    count: int
    text: str = ""
    steps: list[Step] = field(default_factory=list)
    positions: list[list[str]] = field(default_factory=list)
    present: list[str] = field(default_factory=list)
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Verdict(Result):
    """The answer of `check`.

    `correct`: Whether it is a code of the game that fits every clue. Others may fit too.
    `score`: The share of the clues that it fits, or 0 if it cannot be read as a code of the game.
    `text`: The verdict in words, with the first fault.
    `broken`: The numbers of the clues that it does not fit, from 1.
    """

    correct: bool
    score: float
    text: str = ""
    broken: list[int] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Turn(Result):
    """One clue of a finished game.

    `clue`: The clue, as `GUESS BULLS COWS`.
    `before`: The candidates before it.
    `after`: The candidates after it.
    `exact`: False if either count is a lower bound.
    `bits`: What it told, log2(before / after), to two decimals; `None` unless both are exact and
        above 0.
    `possible`: Whether the guess could have been the secret.
    `suggested`: What the method would have guessed.
    """

    clue: str = ""
    before: int
    after: int
    exact: bool
    bits: float | None = None
    possible: bool
    suggested: str | None = None


@dataclass(frozen=True, kw_only=True)
class Tree(Result):
    """A decision tree: a guess, and what to do after each reply that does not win.

    `guess`: The guess to play here.
    `next`: What follows each reply but the winning one, keyed by `bulls,cows` or by its pattern.
    """

    guess: str = ""
    next: "dict[str, Tree]"


@dataclass(frozen=True, kw_only=True)
class Strategy(Result):
    """How a method does against every secret of a game.

    `method`: The method that was asked for.
    `first`: The opening guess.
    `total`: Guesses over all secrets, the winning ones included.
    `worst`: The most guesses for one secret.
    `distribution`: How many secrets are found at guess 1, 2, …
    `proven`: Whether a finished search proved that no strategy has a lower total, given the options
        `first`, `max_guesses` and `hard_mode`.
    `lower_bound`: From the optimal method, a total that no such strategy can beat. It is `total` if
        that is proven.
    `state`: With `resume`, what a stopped search needs to go on.
    `guesses`: With `trace`, the guesses played against that secret.
    `hardest`: With `hardest`, the secrets that take `worst` guesses, in order.
    `tree`: With `tree`, the whole strategy.
    `rules`: The rules in force.
    """

    method: Method
    first: str = ""
    total: int
    worst: int
    distribution: list[int] = field(default_factory=list)
    proven: bool
    lower_bound: int | None = None
    state: str | None = None
    guesses: list[str] | None = None
    hardest: list[str] | None = None
    tree: Tree | None = None
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Rating(Result):
    """How hard a secret is likely to be for a person: a rule of thumb, not fitted to any data.

    `secret`: The secret.
    `heuristic`: From 0 to 100: up to 35 for repeats, 45 for symbols tried late, and 20 for a
        pattern.
    `reasons`: A sentence for each trait that earned points.
    `rules`: The rules in force.
    """

    secret: str = ""
    heuristic: int
    reasons: list[str] = field(default_factory=list)
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Identification(Result):
    """How well a fixed set of guesses tells the codes of a game apart.

    `identifies`: Whether no two codes give the same replies.
    `count`: The codes of the game.
    `identified`: The codes whose replies no other code shares.
    `largest`: The most codes that share their replies.
    `confused`: Up to ten codes that share their replies; empty if there are none.
    `rules`: The rules in force.
    """

    identifies: bool
    count: int
    identified: int
    largest: int
    confused: list[str] = field(default_factory=list)
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class Secret(Result):
    """The answer of `secret`.

    `secret`: The code to guess.
    `seed`: The seed, if one was drawn for it.
    """

    secret: str = ""
    seed: str | None = None


Level: TypeAlias = Literal[
    "easy",
    "medium",
    "hard",
]


Order: TypeAlias = Literal[
    "rising",
]


@dataclass(frozen=True, kw_only=True)
class Row(Result):
    """One clue of a riddle, ready to print.

    `guess`: The symbols of the guess.
    `bulls`: Right symbols in the right place.
    `cows`: Right symbols in another place.
    `pattern`: Under Wordle's scoring, a digit for each position: `2` right, `1` elsewhere, `0`
        absent.
    `text`: The reply as a sentence.
    """

    guess: list[str] = field(default_factory=list)
    bulls: int
    cows: int
    pattern: str | None = None
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Riddle(RiddleMethods):
    """A riddle and its facts.

    `id`: Holds the rules and the clues.
    `clues`: The clues, as lines `GUESS BULLS COWS` or `GUESS PATTERN`.
    `answer`: The one code that fits them.
    `level`: How hard it is.
    `rows`: The clues again, in parts and in words.
    `generator`: The version of the generator, unless the riddle was opened from an ID.
    `date`: The day of a daily riddle.
    `rules`: The rules in force.
    `seed`: The seed, if one was drawn for it.
    """

    id: str = ""
    clues: list[str] = field(default_factory=list)
    answer: str = ""
    level: Level
    rows: list[Row] = field(default_factory=list)
    generator: int | None = None
    date: str | None = None
    rules: Rules
    seed: str | None = None
