# Generated from bindings/calls by `cargo xtask types`. Do not edit it.
"""Pictures and books, as the bytes of SVG, PNG and PDF files.

A puzzle is an ID, text in any format that the command reads, or a result that holds one. A book
takes the options of its puzzle's `generate`, and gives the bytes that `cacumen book` writes for
the same options. An option that is `None` has the command's default.
"""

from collections.abc import (
    Sequence,
)

from cacumen import _calls
from cacumen._calls import (
    Lang,
    Range,
    Seed,
)
from cacumen._words import (
    Words,
)
from cacumen.printing._base import (
    Input,
)
from cacumen.printing._results import (
    Answers,
    BookFiles,
    BookKind,
    CoverDesign,
    Order,
    Part,
    PictureFormat,
    Preset,
    PrintShop,
    PuzzleKind,
    Scoring,
    Symmetry,
    Technique,
    Variant,
    View,
)

__all__ = [
    "Answers",
    "BookFiles",
    "BookKind",
    "CoverDesign",
    "Part",
    "PictureFormat",
    "PrintShop",
    "PuzzleKind",
    "View",
    "book",
    "book_files",
    "book_plan",
    "picture",
]


def picture(
    puzzle: Input,
    *,
    to: PictureFormat | None = None,
    kind: PuzzleKind | None = None,
    show: View | None = None,
    after: Sequence[str] | None = None,
    position: Input | None = None,
    marks: str | Sequence[Sequence[int]] | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool | None = None,
    no_leading_zero: bool | None = None,
    blanks: bool | None = None,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring | None = None,
    lang: Lang = "en",
) -> bytes:
    """Draw a puzzle, as the bytes of an SVG or a PNG.

    `to`: The file format.
    `kind`: Which puzzle the text is. It is needed only where the text could be more than one.
    `show`: The puzzle alone, a Sudoku's pencil marks, or the solution or hint of a Sudoku or a
        board.
    `after`: Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an
        error.
    `position`: The digits placed so far. It may repeat the clues or leave them out.
    `marks`: The pencil marks: a grid of them or, in a program, each cell's digits, with `[]` for
        none.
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
    result: bytes = _calls.printed(None, "print", "picture", locals())
    return result


def book(
    kind: BookKind,
    *,
    symmetry: Symmetry | None = None,
    minimal: bool | None = None,
    requires: Technique | None = None,
    clues: Range | None = None,
    effort: Range | None = None,
    pattern: str | None = None,
    moves: Range | None = None,
    walls: int | None = None,
    boxed: bool | None = None,
    retreats: Range | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool | None = None,
    no_leading_zero: bool | None = None,
    blanks: bool | None = None,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring | None = None,
    paper: str | None = None,
    per_page: int | None = None,
    order: Order | None = None,
    large_print: bool | None = None,
    text_size: int | None = None,
    worksheet: bool | None = None,
    copies: int | None = None,
    shapes: bool | None = None,
    pictures: bool | None = None,
    cards: bool | None = None,
    explain: bool | None = None,
    qr: str | None = None,
    font: bytes | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    isbn: str | None = None,
    copyright: str | None = None,
    no_colophon: bool | None = None,
    print_shop: PrintShop | None = None,
    n: int | None = None,
    level: str | Sequence[str] | dict[str, int] | None = None,
    seed: Seed | None = None,
    answers: Answers | None = None,
    puzzles: Sequence[Part] | None = None,
    variant: Sequence[Variant] | None = None,
    generator: int | None = None,
    size: int | None = None,
    lesson: str | None = None,
    from_: Sequence[Input | bytes] | None = None,
    exclude: Sequence[Input | bytes] | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> bytes:
    """Make a book, worksheets or cards, as the bytes of a PDF.

    They are those that the command writes.

    `symmetry`: The symmetry of the clues.
    `minimal`: No clue, or with a symmetry no orbit of clues, can go without losing uniqueness.
    `requires`: The hardest technique needed. Beyond master, a seed's puzzle may change in later
        releases.
    `clues`: The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable
        number unless this or `minimal` is set.
    `effort`: The effort, such as `300..400`. With it, a seed's puzzle may change in later releases.
    `pattern`: A grid whose cells that are not blank get the clues. The level is then any, unless
        set.
    `moves`: The number of moves of the shortest solution: `20`, `20..30` or `20..`.
    `walls`: The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one.
    `boxed`: Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6.
    `retreats`: How often a shortest solution must back the red car away from the exit, such as
        `1..`.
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
    `paper`: `a4`, `letter`, `a5`, or any trim size, such as `6x9` or `170x240mm`.
    `per_page`: 1, 2, 4 or 6 puzzles a page. Unless set, it is as many as are comfortable.
    `order`: Puts the easiest puzzles of each section first.
    `large_print`: No text under 16 pt.
    `text_size`: The size of running text, from 9 to 20 pt. Unless set, it is 10 or 11, or 16 in
        large print.
    `worksheet`: Loose pages with a line for a name, and no front matter.
    `copies`: Makes so many different worksheets of equal difficulty, each with `n` puzzles.
    `shapes`: Draws the digits of a 4×4 or 6×6 Sudoku as shapes.
    `pictures`: Draws the digits of a 4×4 or 6×6 Sudoku as pictures in outline.
    `cards`: Cards to cut out for the boxed Rush Hour, in colour, with the solutions on their backs.
    `explain`: After the answers, each Sudoku's key step, and the reasoning of each board and
        riddle.
    `qr`: The address of the web app. A QR code beside each puzzle opens it there.
    `font`: A TrueType or OpenType font, used for every text whose characters it has.
    `title`: The title. Unless set, it is the name of the puzzle.
    `subtitle`: A line under the title.
    `author`: The author.
    `isbn`: The ISBN, for the copyright page. Its check digit must be right.
    `copyright`: The notice of the copyright page. Unless set, it names the author.
    `no_colophon`: Leaves the name of this program out of the PDF.
    `print_shop`: Keeps this shop's rules, or fails with the one that cannot be kept.
    `n`: How many puzzles, or how many on each copy. Unless set, it is 24, 36 cards, 4 positions of
        a lesson, or one page of a worksheet.
    `level`: The levels, each perhaps with its number of puzzles: `easy,hard` or `easy:50,hard:150`.
    `seed`: Any text: the same seed and options give the same book. Unless set, one is drawn.
    `answers`: Which answers the PDF holds: those at the back, but none for one worksheet, unless
        set.
    `puzzles`: The chapters of a mixed book, which share each level evenly.
    `variant`: The rules of every Sudoku beyond rows, columns and boxes, such as `killer` or
        `diagonal`.
    `generator`: The version of the generator. In a mixed book it is that of the boards. Unless set,
        it is the one that `generate` uses.
    `size`: The side of a Sudoku, which is 9 unless set, or of a board, which is 6.
    `lesson`: Makes a lesson, on a technique of Sudoku or on a skill of the other puzzles.
    `from_`: The puzzles, in place of new ones. An item is an ID, a text or a file's bytes, and may
        hold several.
    `exclude`: Puzzles to keep out, as for `from`: such as the `ids`, the `listing` or the PDF of an
        earlier book.
    `lang`: The language of sentences and of error messages.
    """
    result: bytes = _calls.printed(None, "print", "book", locals())
    return result


def book_files(
    kind: BookKind,
    *,
    symmetry: Symmetry | None = None,
    minimal: bool | None = None,
    requires: Technique | None = None,
    clues: Range | None = None,
    effort: Range | None = None,
    pattern: str | None = None,
    moves: Range | None = None,
    walls: int | None = None,
    boxed: bool | None = None,
    retreats: Range | None = None,
    preset: Preset | None = None,
    length: int | None = None,
    symbols: str | None = None,
    symbol_count: int | None = None,
    repeats: bool | None = None,
    no_repeats: bool | None = None,
    no_leading_zero: bool | None = None,
    blanks: bool | None = None,
    words: Words | None = None,
    guesses: Words | None = None,
    scoring: Scoring | None = None,
    paper: str | None = None,
    per_page: int | None = None,
    order: Order | None = None,
    large_print: bool | None = None,
    text_size: int | None = None,
    worksheet: bool | None = None,
    copies: int | None = None,
    shapes: bool | None = None,
    pictures: bool | None = None,
    cards: bool | None = None,
    explain: bool | None = None,
    qr: str | None = None,
    font: bytes | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    isbn: str | None = None,
    copyright: str | None = None,
    no_colophon: bool | None = None,
    print_shop: PrintShop | None = None,
    n: int | None = None,
    level: str | Sequence[str] | dict[str, int] | None = None,
    seed: Seed | None = None,
    answers: Answers | None = None,
    puzzles: Sequence[Part] | None = None,
    variant: Sequence[Variant] | None = None,
    generator: int | None = None,
    size: int | None = None,
    lesson: str | None = None,
    from_: Sequence[Input | bytes] | None = None,
    exclude: Sequence[Input | bytes] | None = None,
    cover: bool | None = None,
    key: bool | None = None,
    preview: int | None = None,
    blurb: str | None = None,
    cover_design: CoverDesign | None = None,
    cover_colour: str | None = None,
    cover_image: bytes | None = None,
    spine: str | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> BookFiles:
    """Make a book together with its cover, its key, its list of IDs and a preview.

    `symmetry`: The symmetry of the clues.
    `minimal`: No clue, or with a symmetry no orbit of clues, can go without losing uniqueness.
    `requires`: The hardest technique needed. Beyond master, a seed's puzzle may change in later
        releases.
    `clues`: The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable
        number unless this or `minimal` is set.
    `effort`: The effort, such as `300..400`. With it, a seed's puzzle may change in later releases.
    `pattern`: A grid whose cells that are not blank get the clues. The level is then any, unless
        set.
    `moves`: The number of moves of the shortest solution: `20`, `20..30` or `20..`.
    `walls`: The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one.
    `boxed`: Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6.
    `retreats`: How often a shortest solution must back the red car away from the exit, such as
        `1..`.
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
    `paper`: `a4`, `letter`, `a5`, or any trim size, such as `6x9` or `170x240mm`.
    `per_page`: 1, 2, 4 or 6 puzzles a page. Unless set, it is as many as are comfortable.
    `order`: Puts the easiest puzzles of each section first.
    `large_print`: No text under 16 pt.
    `text_size`: The size of running text, from 9 to 20 pt. Unless set, it is 10 or 11, or 16 in
        large print.
    `worksheet`: Loose pages with a line for a name, and no front matter.
    `copies`: Makes so many different worksheets of equal difficulty, each with `n` puzzles.
    `shapes`: Draws the digits of a 4×4 or 6×6 Sudoku as shapes.
    `pictures`: Draws the digits of a 4×4 or 6×6 Sudoku as pictures in outline.
    `cards`: Cards to cut out for the boxed Rush Hour, in colour, with the solutions on their backs.
    `explain`: After the answers, each Sudoku's key step, and the reasoning of each board and
        riddle.
    `qr`: The address of the web app. A QR code beside each puzzle opens it there.
    `font`: A TrueType or OpenType font, used for every text whose characters it has.
    `title`: The title. Unless set, it is the name of the puzzle.
    `subtitle`: A line under the title.
    `author`: The author.
    `isbn`: The ISBN, for the copyright page. Its check digit must be right.
    `copyright`: The notice of the copyright page. Unless set, it names the author.
    `no_colophon`: Leaves the name of this program out of the PDF.
    `print_shop`: Keeps this shop's rules, or fails with the one that cannot be kept.
    `n`: How many puzzles, or how many on each copy. Unless set, it is 24, 36 cards, 4 positions of
        a lesson, or one page of a worksheet.
    `level`: The levels, each perhaps with its number of puzzles: `easy,hard` or `easy:50,hard:150`.
    `seed`: Any text: the same seed and options give the same book. Unless set, one is drawn.
    `answers`: Which answers the PDF holds: those at the back, but none for one worksheet, unless
        set.
    `puzzles`: The chapters of a mixed book, which share each level evenly.
    `variant`: The rules of every Sudoku beyond rows, columns and boxes, such as `killer` or
        `diagonal`.
    `generator`: The version of the generator. In a mixed book it is that of the boards. Unless set,
        it is the one that `generate` uses.
    `size`: The side of a Sudoku, which is 9 unless set, or of a board, which is 6.
    `lesson`: Makes a lesson, on a technique of Sudoku or on a skill of the other puzzles.
    `from_`: The puzzles, in place of new ones. An item is an ID, a text or a file's bytes, and may
        hold several.
    `exclude`: Puzzles to keep out, as for `from`: such as the `ids`, the `listing` or the PDF of an
        earlier book.
    `cover`: Also makes a wrap-round cover, with bleed, whose spine fits the pages.
    `key`: Also makes a PDF of the answers alone.
    `preview`: How many pages to draw for a preview: the first ones, and one near the end.
    `blurb`: The text of the back cover. Unless set, it tells what the book holds.
    `cover_design`: The look of the cover.
    `cover_colour`: The colour of the cover: a name such as `green` or `teal`, or a code such as
        `#1e90ff`.
    `cover_image`: A JPEG or PNG file for the front, in place of the book's puzzles.
    `spine`: The width of the spine, such as `0.5in` or `12mm`, in place of that for white paper.
    `lang`: The language of sentences and of error messages.
    """
    result: BookFiles = _calls.printed(BookFiles, "print", "book_files", locals())
    return result


def book_plan(
    plan: str,
    *,
    files: dict[str, str | bytes] | None = None,
    exclude: Sequence[Input | bytes] | None = None,
    cover: bool | None = None,
    preview: int | None = None,
    lang: Lang = "en",
    threads: int | None = None,
) -> BookFiles:
    """Make a book's files from the TOML of its plan, which must have a seed.

    `files`: The text or the bytes of each file that the plan names, by that name.
    `exclude`: More puzzles to keep out, as for `book`.
    `cover`: Also makes the cover, as it does if the plan names one.
    `preview`: How many pages to draw for a preview: the first ones, and one near the end.
    `lang`: The language of sentences and of error messages.
    """
    result: BookFiles = _calls.printed(BookFiles, "print", "book_plan", locals())
    return result
