# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""The results of the verbs, and the words that they use."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cacumen._result import (
    Cell,
    Result,
)
from cacumen.sudoku._base import (
    HasPuzzle,
    HintMethods,
    PointMethods,
    ScanMethods,
    SolutionMethods,
)

Engine: TypeAlias = Literal[
    "auto",
    "dlx",
]


Format: TypeAlias = Literal[
    "line",
    "grid",
    "sdm",
    "sdk",
    "ss",
    "csv",
    "json",
    "marks",
    "sukaku",
    "hodoku",
    "tatham",
    "id",
    "sudokuexchange",
    "sudokuwiki",
    "f-puzzles",
]


Variant: TypeAlias = Literal[
    "diagonal",
    "windoku",
    "jigsaw",
    "killer",
    "disjoint",
    "anti-knight",
    "anti-king",
    "odd-even",
    "kropki",
    "non-consecutive",
    "xv",
    "greater",
    "thermo",
    "arrow",
    "whisper",
    "renban",
    "palindrome",
    "quad",
    "sandwich",
    "little-killer",
]


Status: TypeAlias = Literal[
    "unique",
    "multiple",
    "none",
]


@dataclass(frozen=True, kw_only=True)
class Solution(SolutionMethods):
    """The answer of `solve`.

    `puzzle`: The digits that were given.
    `status`: How many solutions there are.
    `solution`: The solution, if there is exactly one.
    `symbols`: The character of each digit, in order, if the grid came in `0`–`F` or in letters.
    `variant`: The rules that the puzzle has beyond rows, columns and boxes.
    """

    status: Status
    solution: str | None = None
    symbols: str | None = None
    variant: list[Variant] | None = None


@dataclass(frozen=True, kw_only=True)
class Count(Result):
    """The answer of `count`.

    `count`: How many solutions were found.
    `exact`: False if the limit stopped the count, so that there are more.
    """

    count: int
    exact: bool


Level: TypeAlias = Literal[
    "easy",
    "medium",
    "hard",
    "master",
    "extreme",
]


Technique: TypeAlias = Literal[
    "naked-single",
    "cage-remainder",
    "rule-single",
    "hidden-single",
    "cage-combinations",
    "rule-of-45",
    "odd-even",
    "kropki",
    "non-consecutive",
    "xv",
    "greater",
    "thermo",
    "arrow",
    "whisper",
    "renban",
    "palindrome",
    "quad",
    "sandwich",
    "little-killer",
    "locked-candidates",
    "cage-must-hold",
    "disjoint",
    "anti-knight",
    "anti-king",
    "naked-pair",
    "hidden-pair",
    "rule-combinations",
    "rule-must-hold",
    "naked-triple",
    "hidden-triple",
    "naked-quad",
    "hidden-quad",
    "innies-outies",
    "rule-conflict",
    "x-wing",
    "swordfish",
    "turbot-fish",
    "xy-wing",
    "xyz-wing",
    "jellyfish",
    "cage-conflict",
    "innie-outie-difference",
    "law-of-leftovers",
    "rule-totals",
    "rule-knock-on",
    "remote-pair",
    "bug-plus-one",
    "w-wing",
    "empty-rectangle",
    "unique-rectangle",
    "hidden-rectangle",
    "finned-fish",
    "simple-coloring",
    "x-chain",
    "xy-chain",
    "sue-de-coq",
    "als-xz",
    "als-xy-wing",
    "aic",
    "forcing-chain",
]


@dataclass(frozen=True, kw_only=True)
class Rating(HasPuzzle):
    """The answer of `rate`.

    Only a puzzle with exactly one solution has ratings.

    `id`: The puzzle's ID.
    `puzzle`: The digits that were given.
    `clues`: How many digits were given.
    `status`: How many solutions there are.
    `level`: The level of the hardest technique.
    `hardest`: The first rung of the ladder that, with those below it, fills the grid.
    `effort`: A number that grows with the time a person needs: for 9×9, about the seconds that a
        practised player takes. Later releases may refine it.
    `se`: The rating of Sudoku Explainer 1.2.1, if it was asked for.
    `symbols`: The character of each digit, in order, if the grid came in `0`–`F` or in letters.
    `variant`: The rules that the puzzle has beyond rows, columns and boxes.
    """

    id: str = ""
    clues: int
    status: Status
    level: Level | None = None
    hardest: Technique | None = None
    effort: int | None = None
    se: float | None = None
    symbols: str | None = None
    variant: list[Variant] | None = None


@dataclass(frozen=True, kw_only=True)
class Candidate(Result):
    """A digit in a cell.

    All three count from 1.

    `row`: The row, from the top.
    `col`: The column, from the left.
    `digit`: The digit.
    """

    row: int
    col: int
    digit: int


UnitKind: TypeAlias = Literal[
    "row",
    "column",
    "box",
    "region",
    "diagonal",
    "window",
    "group",
]


@dataclass(frozen=True, kw_only=True)
class Unit(Result):
    """Cells that hold each digit once, such as a row.

    `kind`: Which kind it is.
    `number`: Its number, from 1. Boxes are numbered row by row.
    """

    kind: UnitKind
    number: int


@dataclass(frozen=True, kw_only=True)
class Link(Result):
    """A link of a chain.

    Each end is one digit in one of some cells.

    `from_`: The end that comes first in the chain.
    `to`: The end that follows from it.
    `strong`: True if at least one end holds. Otherwise at most one does, or, in a forcing chain,
        the second is the next digit forced, and the first is its latest cause.
    """

    from_: list[Candidate] = field(default_factory=list)
    to: list[Candidate] = field(default_factory=list)
    strong: bool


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

    A hint leaves empty what it does not reveal yet.

    `technique`: The technique, unless only the region is revealed.
    `placements`: The digits to write in.
    `eliminations`: The candidates to rub out, beyond those that a placement removes.
    `text`: What to see and what to do, in words.
    `cells`: The cells of the pattern.
    `candidates`: The candidates of the pattern.
    `causes`: The filled cells that force a naked or hidden single, once its reason is revealed.
    `units`: The units to look at.
    `links`: The links of a chain, in order.
    `lines`: The same reasoning as `text`, one inference a line. The first names the technique.
    `notation`: The step in the Eureka notation of forums, once its move is revealed.
    `sets`: The cells of the sets or colours that the lines call A, B and so on.
    `position`: The digits before the step, if they were asked for.
    `marks`: The pencil marks before the step, if they were asked for, as text that a hint takes.
    """

    technique: Technique | None = None
    placements: list[Candidate] = field(default_factory=list)
    eliminations: list[Candidate] = field(default_factory=list)
    text: str = ""
    cells: list[Cell] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    causes: list[Candidate] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    notation: str | None = None
    sets: list[list[Cell]] = field(default_factory=list)
    position: str | None = None
    marks: str | None = None


@dataclass(frozen=True, kw_only=True)
class Steps(HasPuzzle):
    """The answer of `steps`.

    `puzzle`: The digits that were given.
    `status`: How many solutions there are. There are steps only if there is exactly one.
    `steps`: The deductions that fill the grid, in order.
    `variant`: The rules that the puzzle has beyond rows, columns and boxes.
    """

    status: Status
    steps: list[Step] = field(default_factory=list)
    variant: list[Variant] | None = None


Reveal: TypeAlias = Literal[
    "region",
    "technique",
    "reason",
    "move",
]


@dataclass(frozen=True, kw_only=True)
class Hint(HintMethods):
    """The answer of `hint`.

    `status`: How many solutions the clues have. Mistakes and steps are given only if there is one.
    `text`: The whole hint in words.
    `mistakes`: Cells with a wrong digit, or whose true candidate has been rubbed out.
    `steps`: What to do next, if there are no mistakes.
    `key`: The hardest technique on the way to the next digit, once techniques are revealed.
    `step_count`: How many steps lead to the next digit, where the hint goes that far: without
        pencil marks, or with `step`.
    `clashes`: With no solution: clues that cannot all be right.
    `suspects`: Those of them that are likeliest to be the one at fault, if one clue can be.
    `solutions`: With several solutions: two of them.
    `differences`: The cells in which those two differ.
    """

    status: Status
    text: str = ""
    mistakes: list[Cell] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    key: Technique | None = None
    step_count: int | None = None
    clashes: list[Cell] = field(default_factory=list)
    suspects: list[Candidate] = field(default_factory=list)
    solutions: list[str] = field(default_factory=list)
    differences: list[Cell] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Verdict(Result):
    """The answer of `check`.

    `correct`: Whether it keeps the clues and every rule. The puzzle may have other solutions too.
    `score`: 1 if it is correct, 0 if it cannot be read, and otherwise the share of the blanks that
        are right.
    `text`: The verdict in words, with the first fault.
    `mistakes`: The cells with a wrong digit. One that is left empty is not among them.
    """

    correct: bool
    score: float
    text: str = ""
    mistakes: list[Cell] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Spare(Result):
    """A spare clue, and how hard the puzzle is without it.

    `row`: The row, from the top.
    `col`: The column, from the left.
    `digit`: The clue.
    `level`: The level without it.
    `hardest`: The hardest technique that is needed without it.
    """

    row: int
    col: int
    digit: int
    level: Level
    hardest: Technique


@dataclass(frozen=True, kw_only=True)
class Analysis(HasPuzzle):
    """The answer of `analyze`.

    `puzzle`: The draft.
    `status`: How many solutions it has.
    `count`: How many solutions were found.
    `exact`: False if the count was stopped, so that there may be more.
    `text`: What was found, in words.
    `candidates`: For each cell in reading order, the digits that it holds in some solution.
    `level`: With one solution: the level.
    `hardest`: With one solution: the hardest technique that is needed.
    `redundant`: With one solution: the clues that can go, each alone.
    `without`: The same clues, each with the level that the puzzle has without it.
    `additions`: With several solutions: a few clues that together leave one, or just one if one
        will do.
    `suspects`: With no solution: the clues that leave a solution when taken away, each alone.
    `likeliest`: Those of the suspects that leave exactly one solution or, if none does, all of
        them.
    `proven`: False if a search gave up. Fewer additions might then do, and `unproven` may not be
        empty.
    `unproven`: What a search gave up on: candidates that are listed but may be false, or clues that
        are not listed but may be redundant or suspect.
    """

    status: Status
    count: int
    exact: bool
    text: str = ""
    candidates: list[list[int]] = field(default_factory=list)
    level: Level | None = None
    hardest: Technique | None = None
    redundant: list[Candidate] = field(default_factory=list)
    without: list[Spare] = field(default_factory=list)
    additions: list[Candidate] = field(default_factory=list)
    suspects: list[Candidate] = field(default_factory=list)
    likeliest: list[Candidate] = field(default_factory=list)
    proven: bool
    unproven: list[Candidate] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Corner(Result):
    """A corner of an outline, in cells from the top left of the grid.

    `x`: How far across it is.
    `y`: How far down it is.
    `inward`: The way in, across and down. For a line that runs inside the edge, add it times the
        inset.
    """

    x: int
    y: int
    inward: list[int]


@dataclass(frozen=True, kw_only=True)
class Area(Result):
    """A unit, with its cells.

    `kind`: Which kind it is.
    `number`: Its number among those of its kind, from 1.
    `cells`: Its cells, row by row.
    `outline`: The closed loops of its edge. The first starts at the top left of its first cell.
    """

    kind: UnitKind
    number: int
    cells: list[Cell] = field(default_factory=list)
    outline: list[list[Corner]] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Cage(Result):
    """A cage, whose digits differ.

    `sum`: What they add up to, if that is given.
    `cells`: Its cells, row by row. The sum is written in the first.
    `combinations`: The sets of digits that make the sum, and fit its digits and candidates.
    `outline`: The closed loops of its edge. The first starts at the top left of its first cell.
    """

    sum: int | None = None
    cells: list[Cell] = field(default_factory=list)
    combinations: list[list[int]] = field(default_factory=list)
    outline: list[list[Corner]] = field(default_factory=list)


ShapeKind: TypeAlias = Literal[
    "line",
    "dot",
    "ring",
    "shade",
    "label",
]


Tone: TypeAlias = Literal[
    "ink",
    "grey",
    "pale",
    "paper",
    "green",
    "purple",
    "blue",
    "black",
    "white",
]


@dataclass(frozen=True, kw_only=True)
class Shape(Result):
    """Part of a rule's drawing.

    Lengths are in hundredths of a cell.

    `kind`: Which kind it is.
    `points`: Each as its distance across and down from the top left of the grid. It may lie
        outside.
    `size`: Its width.
    `tone`: Its colour.
    `text`: What a label says.
    `over`: Whether it goes over the grid's lines. Otherwise it goes under them, and under the
        digits.
    """

    kind: ShapeKind
    points: list[list[int]] = field(default_factory=list)
    size: int
    tone: Tone
    text: str = ""
    over: bool


@dataclass(frozen=True, kw_only=True)
class Figure(Result):
    """One use of a rule, such as one thermometer or one dot.

    `variant`: The variant that it belongs to.
    `rule`: The rule's word in the line form, such as `white`.
    `numbers`: Its sum, its least difference or its digits, if it has any.
    `cells`: Its cells, in order. A rule that holds everywhere has none.
    `shapes`: How to draw it, in order.
    """

    variant: Variant
    rule: str = ""
    numbers: list[int] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Layout(Result):
    """A position as numbers, for an app to draw.

    Its lists have an entry for each cell, row by row.

    `size`: The cells in a row.
    `box_height`: The rows in a box.
    `box_width`: The columns in a box.
    `clues`: The clues, with 0 for a blank.
    `position`: The clues and the digits placed, with 0 for a blank.
    `candidates`: An empty cell's marks, or every digit, less those that it sees.
    `conflicts`: The cells whose digit is also in a cell that they see, and those that break a cage
        or another rule.
    `marks`: The pencil marks as they were given, if any were.
    `variant`: The rules that the puzzle has beyond rows, columns and boxes.
    `rules`: What follows the cells in the puzzle's line, such as `+diagonal`.
    `areas`: Every unit that is no row or column: the boxes or regions, then any diagonals, windows
        and groups.
    `cages`: The cages of a killer.
    `figures`: Each item of the rules but for cages and regions, with its drawing.
    `margins`: How far that goes above the grid, to its right, below it and to its left, in
        hundredths of a cell.
    `clearance`: How far pencil marks should keep from a cell's sides, if figures stand on the
        grid's lines.
    `task`: The rules, in the words that a player needs to begin.
    `captions`: What each figure shows, in words.
    """

    size: int
    box_height: int
    box_width: int
    clues: list[int] = field(default_factory=list)
    position: list[int] = field(default_factory=list)
    candidates: list[list[int]] = field(default_factory=list)
    conflicts: list[Cell] = field(default_factory=list)
    marks: list[list[int]] | None = None
    variant: list[Variant] | None = None
    rules: str = ""
    areas: list[Area] = field(default_factory=list)
    cages: list[Cage] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    margins: list[int] = field(default_factory=list)
    clearance: int | None = None
    task: str = ""
    captions: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Canonical(HasPuzzle):
    """The answer of `canon`.

    `puzzle`: The digits that were given.
    `canonical`: Up to 9×9, the same for all isomorphic puzzles, and only for them.
    """

    canonical: str = ""


@dataclass(frozen=True, kw_only=True)
class Converted(Result):
    """The answer of `convert`.

    `text`: The puzzle as text, with no final line end.
    """

    text: str = ""


Symmetry: TypeAlias = Literal[
    "rotate180",
    "rotate90",
    "mirror",
    "flip",
    "diagonal",
    "none",
]


LevelChoice: TypeAlias = Literal[
    "easy",
    "medium",
    "hard",
    "master",
    "extreme",
    "any",
]


Order: TypeAlias = Literal[
    "rising",
]


@dataclass(frozen=True, kw_only=True)
class Generated(HasPuzzle):
    """A puzzle from `generate` or `daily`.

    `id`: A short, URL-safe text that holds the puzzle. Any verb takes it as input.
    `puzzle`: Its clues.
    `solution`: Its only solution.
    `level`: Its level.
    `hardest`: The hardest technique that it needs.
    `effort`: A number that grows with the time that a person needs.
    `clues`: How many clues it has.
    `generator`: The version of the generator.
    `date`: The day, if it is a daily puzzle.
    `variant`: The rules that it has beyond rows, columns and boxes.
    `seed`: The seed, if one was drawn for it.
    """

    id: str = ""
    solution: str = ""
    level: Level
    hardest: Technique
    effort: int
    clues: int
    generator: int
    date: str | None = None
    variant: list[Variant] | None = None
    seed: str | None = None


@dataclass(frozen=True, kw_only=True)
class Practice(HasPuzzle):
    """A position to practise on, with its answer.

    `puzzle`: The clues, which have one solution.
    `position`: The digits in the grid.
    `marks`: The pencil marks, as text that a hint takes. No easier technique removes any of them.
    `step`: The step to find.
    `seed`: The seed, if one was drawn for it.
    """

    position: str = ""
    marks: str = ""
    step: Step
    seed: str | None = None


@dataclass(frozen=True, kw_only=True)
class Shown(Rating):
    """The answer of `show`.

    `id`: The puzzle's ID.
    `puzzle`: The digits that were given.
    `clues`: How many digits were given.
    `status`: How many solutions there are.
    `level`: The level of the hardest technique.
    `hardest`: The first rung of the ladder that, with those below it, fills the grid.
    `effort`: A number that grows with the time a person needs: for 9×9, about the seconds that a
        practised player takes. Later releases may refine it.
    `se`: The rating of Sudoku Explainer 1.2.1, if it was asked for.
    `symbols`: The character of each digit, in order, if the grid came in `0`–`F` or in letters.
    `variant`: The rules that the puzzle has beyond rows, columns and boxes.
    `solution`: The solution, if there is exactly one.
    """

    id: str = ""
    clues: int
    status: Status
    level: Level | None = None
    hardest: Technique | None = None
    effort: int | None = None
    se: float | None = None
    symbols: str | None = None
    variant: list[Variant] | None = None
    solution: str | None = None


@dataclass(frozen=True, kw_only=True)
class Record(HasPuzzle):
    """A puzzle of a file.

    `puzzle`: The puzzle, as text that keeps any digits placed and any pencil marks.
    `line`: The line where it starts, from 1.
    `extra`: The other columns or text of that line.
    """

    line: int
    extra: str | None = None


@dataclass(frozen=True, kw_only=True)
class Point(PointMethods):
    """A place in a picture, in pixels from its top left, once its rotation tag is applied.

    `x`: How far to the right.
    `y`: How far down.
    """

    x: int
    y: int


@dataclass(frozen=True, kw_only=True)
class Doubt(Result):
    """A cell.

    Rows and columns count from 1.

    `row`: The row, from the top.
    `col`: The column, from the left.
    `digit`: The digit that it was read as, if any.
    """

    row: int
    col: int
    digit: int | None = None


@dataclass(frozen=True, kw_only=True)
class Scan(ScanMethods):
    """The Sudoku in a picture.

    `puzzle`: The clues.
    `position`: All the digits seen, the player's too, right or wrong. Pencil marks are not digits.
    `doubtful`: The cells that a person should look at.
    `corners`: Where the grid is in the picture: its corners, clockwise from that of its first cell.
    `status`: How many solutions the clues have.
    `grids`: How many grids the picture shows. The most prominent is the one that was read.
    `text`: What was read, and what to check, in sentences.
    """

    position: str = ""
    doubtful: list[Doubt] = field(default_factory=list)
    corners: list[Point] = field(default_factory=list)
    status: Status
    grids: int
    text: str = ""
