# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""Bulls and Cows, and Mastermind: solve clues, prove strategies, and make lock riddles.

A code is text, in the game's own symbols. Clues are text with a line "GUESS BULLS COWS" for each,
a list of such lines, an ID or a `Riddle`. `words` is a list, the path of a file, or "en" or "es"
for the system's dictionary, and so is the option `guesses`. With `scoring="wordle"` a clue is
"crane 00102".

`solve_many` and `generate` are lazy and keep their order. A function that takes `threads` uses all
cores without it. That never changes a result.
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
    Lang,
    Seed,
)
from cacumen._words import (
    Words,
)
from cacumen.bulls._base import (
    Input,
)
from cacumen.bulls._evaluate import (
    Evaluation,
    evaluate,
)
from cacumen.bulls._results import (
    Alternative,
    Change,
    Correction,
    Format,
    Hint,
    Identification,
    Level,
    Line,
    Method,
    Order,
    Preset,
    Rating,
    Reveal,
    Riddle,
    Row,
    Rules,
    Score,
    Scoring,
    Secret,
    Solution,
    Step,
    Steps,
    Strategy,
    Tree,
    Turn,
    Verdict,
)

__all__ = [
    "Alternative",
    "Change",
    "Correction",
    "Evaluation",
    "Format",
    "Hint",
    "Identification",
    "Level",
    "Line",
    "Method",
    "Order",
    "Preset",
    "Rating",
    "Reveal",
    "Riddle",
    "Row",
    "Rules",
    "RulesOptions",
    "Score",
    "Scoring",
    "Secret",
    "Solution",
    "Step",
    "Steps",
    "Strategy",
    "Tree",
    "Turn",
    "Verdict",
    "check",
    "check_many",
    "daily",
    "evaluate",
    "generate",
    "hint",
    "identify",
    "rate",
    "review",
    "score",
    "secret",
    "show",
    "solve",
    "solve_many",
    "steps",
    "steps_many",
    "strategy",
]


class RulesOptions(TypedDict, total=False):
    """The rules as a user asks for them.

    What is left open comes from the input, else the preset.

    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    """

    preset: Preset | None
    length: int | None
    symbols: str | None
    symbol_count: int | None
    repeats: bool | None
    no_repeats: bool
    no_leading_zero: bool
    blanks: bool
    words: Words | None
    guesses: Words | None
    scoring: Scoring


def score(
    secret: str,
    guess: str,
    *,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Score:
    """Score a guess against a secret.

    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Score = _calls.answer(Score, "bulls", "score", locals())
    return result


def solve(
    clues: Input = "",
    *,
    all: bool = False,
    method: Method = "knuth",
    hard_mode: bool = False,
    from_format: Format = "auto",
    strict: bool = False,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
    threads: int | None = None,
) -> Solution:
    """Find the codes that fit some clues and the guess to play next, or the suspect clues.

    `all`: Lists every candidate, not the first 100.
    `method`: How the next guess is chosen.
    `hard_mode`: The next guess is one that could be the secret. Under Wordle's scoring, it need
        only keep every `2` in its place, and hold every symbol that was shown.
    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Solution = _calls.answer(Solution, "bulls", "solve", locals())
    return result


def solve_many(
    games: Iterable[Input],
    *,
    all: bool = False,
    method: Method = "knuth",
    hard_mode: bool = False,
    from_format: Format = "auto",
    strict: bool = False,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Solution]:
    """Do as `solve` for each of `games`, lazily and in order.

    `all`: Lists every candidate, not the first 100.
    `method`: How the next guess is chosen.
    `hard_mode`: The next guess is one that could be the secret. Under Wordle's scoring, it need
        only keep every `2` in its place, and hold every symbol that was shown.
    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Solution, "bulls", "solve", "games", locals())


def steps(
    clues: Input = "",
    *,
    from_format: Format = "auto",
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Steps:
    """Explain clues that have one answer, always with as few at a time as will do.

    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Steps = _calls.answer(Steps, "bulls", "steps", locals())
    return result


def steps_many(
    games: Iterable[Input],
    *,
    from_format: Format = "auto",
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Steps]:
    """Do as `steps` for each of `games`, lazily and in order.

    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Steps, "bulls", "steps", "games", locals())


def hint(
    clues: Input = "",
    *,
    reveal: Reveal = "move",
    step: int = 1,
    from_format: Format = "auto",
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Hint:
    """Give a step towards the answer of some clues, or what is certain if several codes fit.

    `reveal`: How much of the step to give away.
    `step`: Which step of the solution, counted from 1.
    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Hint = _calls.answer(Hint, "bulls", "hint", locals())
    return result


def check(
    clues: Input,
    answer: str | Sequence[str] | Sequence[Sequence[int]],
    *,
    from_format: Format = "auto",
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Verdict:
    """Mark an answer, which may be any text: a verdict, a score and the first fault.

    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Verdict = _calls.answer(Verdict, "bulls", "check", locals())
    return result


def check_many(
    pairs: Iterable[tuple[Input, str | Sequence[str] | Sequence[Sequence[int]]]],
    *,
    from_format: Format = "auto",
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Verdict]:
    """Do as `check` for each of `pairs`, lazily and in order.

    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.many(Verdict, "bulls", "check", "pairs", locals())


def review(
    clues: Input = "",
    *,
    all: bool = False,
    method: Method = "knuth",
    hard_mode: bool = False,
    from_format: Format = "auto",
    strict: bool = False,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
    threads: int | None = None,
) -> list[Turn]:
    """Replay the clues of a game in order, beside the guesses that a method would make.

    `all`: Lists every candidate, not the first 100.
    `method`: How the next guess is chosen.
    `hard_mode`: The next guess is one that could be the secret. Under Wordle's scoring, it need
        only keep every `2` in its place, and hold every symbol that was shown.
    `from_format`: Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in
        `bc`.
    `strict`: Refuses any line that would be passed over, such as a title or a comment.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: list[Turn] = _calls.answer(Turn, "bulls", "review", locals())
    return result


def strategy(
    *,
    method: Method = "knuth",
    max_guesses: int | None = None,
    hard_mode: bool = False,
    first: str | None = None,
    trace: str | None = None,
    hardest: bool = False,
    tree: bool = False,
    resume: str | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
    threads: int | None = None,
) -> Strategy:
    """Play a method against every secret of a game.

    `method`: How guesses are chosen.
    `max_guesses`: The most guesses for any secret. The method `optimal` searches within this limit;
        any other fails if it passes it.
    `hard_mode`: Each guess is one that could be the secret. Under Wordle's scoring, it need only
        keep every `2` in its place, and hold every symbol that was shown.
    `first`: Opens with this code.
    `trace`: Adds the guesses of the game against this secret.
    `hardest`: Adds the secrets that take longest.
    `tree`: Adds `tree` to the answer: the whole strategy.
    `resume`: The `state` of a stopped search for the optimal strategy, to go on from. An empty text
        starts a search that gives its `state` if it is stopped.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Strategy = _calls.answer(Strategy, "bulls", "strategy", locals())
    return result


def rate(
    secret: str,
    *,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Rating:
    """Rate a secret on the traits that slow people down.

    It is a rule of thumb.

    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Rating = _calls.answer(Rating, "bulls", "rate", locals())
    return result


def identify(
    guesses: Sequence[str],
    *,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
    threads: int | None = None,
) -> Identification:
    """Check whether the replies to a fixed set of guesses identify every code.

    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Identification = _calls.answer(Identification, "bulls", "identify", locals())
    return result


def secret(
    *,
    seed: Seed | None = None,
    hard: bool = False,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Secret:
    """Draw a secret to play against.

    `seed`: Any text. Without it a seed is drawn, and the answer reports it as `seed`.
    `hard`: Picks a secret that `rate` finds hard for people.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Secret = _calls.answer(Secret, "bulls", "secret", locals())
    return result


def generate(
    *,
    n: int = 1,
    seed: Seed | None = None,
    level: Level = "medium",
    generator: int | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    order: Order | None = None,
    exclude: Sequence[Input] = (),
    lang: Lang = "en",
    threads: int | None = None,
) -> Iterator[Riddle]:
    """Make lock riddles.

    A seed and its options give the same ones for good.

    `n`: How many puzzles.
    `seed`: Any text: the same seed and options give the same puzzles. Unless set, one is drawn and
        reported.
    `level`: How many clues must be combined at once: easy (one), medium (two) or hard (more).
    `generator`: The version of the generator: the lowest that accepts the request, unless set.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `order`: Puts the easiest first. The batch is then made at once, and is not the start of a
        longer one.
    `exclude`: Puzzles to leave out, as IDs or as text. From 6×6 up, their disguises are left out
        too.
    `lang`: The language of sentences and of error messages.
    """
    return _calls.generate(Riddle, "bulls", "generate", locals())


@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: None = None,
    level: Level = "medium",
    generator: int | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Riddle: ...
@overload
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int,
    level: Level = "medium",
    generator: int | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> list[Riddle]: ...
def daily(
    *,
    date: Day | None = None,
    series: str = "",
    days: int | None = None,
    level: Level = "medium",
    generator: int | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool = False,
    no_leading_zero: bool = False,
    blanks: bool = False,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring = "standard",
    lang: Lang = "en",
) -> Riddle | list[Riddle]:
    """Make the lock riddle of a day.

    `date`: The first day. Unless set, it is today, in local time.
    `series`: A name that gives your app its own puzzles.
    `days`: Gives the puzzles of so many days in a row.
    `level`: How many clues must be combined at once: easy (one), medium (two) or hard (more).
    `generator`: The version of the generator: the lowest that accepts the request, unless set.
    `preset`: The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4
        of 1-6) or `super` (5 of 1-8). Naming one settles repeats.
    `length`: The number of positions, from 1 to 20.
    `symbols`: The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or
        `colores`.
    `symbol_count`: Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward
        up to 26.
    `repeats`: A symbol may stand more than once in a code.
    `no_repeats`: The symbols of a code all differ.
    `no_leading_zero`: Forbids codes that start with `0`.
    `blanks`: Adds the empty position, typed `.`, as the last symbol.
    `words`: Plays with these words only. Case and accents are folded, but ñ is its own letter.
    `guesses`: More words, which may be played but are never the secret.
    `scoring`: How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is
        anywhere in the secret, and `wordle` a mark for each position.
    `lang`: The language of sentences and of error messages.
    """
    result: Riddle | list[Riddle] = _calls.answer(Riddle, "bulls", "daily", locals())
    return result


def show(
    id: str,
    *,
    lang: Lang = "en",
) -> Riddle:
    """Open the ID of a lock riddle.

    `lang`: The language of sentences and of error messages.
    """
    result: Riddle = _calls.answer(Riddle, "bulls", "show", locals())
    return result
