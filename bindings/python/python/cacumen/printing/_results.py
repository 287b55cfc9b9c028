# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""The results of the verbs, and the words that they use."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cacumen._result import (
    Result,
)

PictureFormat: TypeAlias = Literal[
    "svg",
    "png",
]


PuzzleKind: TypeAlias = Literal[
    "sudoku",
    "rush",
    "bulls",
]


View: TypeAlias = Literal[
    "puzzle",
    "marks",
    "solution",
    "hint",
]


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


BookKind: TypeAlias = Literal[
    "sudoku",
    "rush",
    "bulls",
    "mixed",
]


Symmetry: TypeAlias = Literal[
    "rotate180",
    "rotate90",
    "mirror",
    "flip",
    "diagonal",
    "none",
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


Order: TypeAlias = Literal[
    "rising",
]


PrintShop: TypeAlias = Literal[
    "kdp",
    "lulu",
    "ingram",
]


Answers: TypeAlias = Literal[
    "back",
    "none",
    "only",
]


Part: TypeAlias = Literal[
    "sudoku",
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
    "rush",
    "bulls",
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


CoverDesign: TypeAlias = Literal[
    "cards",
    "classic",
    "playful",
]


@dataclass(frozen=True, kw_only=True)
class BookFiles(Result):
    """The answer of `book_files`.

    `pdf`: The book, as `book` gives it.
    `pages`: How many pages it has.
    `cover`: The PDF of the cover, if it was asked for.
    `key`: The PDF of the answers, if it was asked for.
    `ids`: The ID of each puzzle, in the book's order.
    `listing`: The text of the list of IDs, whose comments give the seed and the generators.
    `notes`: What the publisher should know, though nothing has failed.
    `preview`: Some pages as SVG, after the cover if there is one.
    `seed`: The seed, if one was drawn for it.
    """

    pdf: bytes
    pages: int
    cover: bytes | None = None
    key: bytes | None = None
    ids: list[str] = field(default_factory=list)
    listing: str = ""
    notes: list[str] = field(default_factory=list)
    preview: list[str] = field(default_factory=list)
    seed: str | None = None
