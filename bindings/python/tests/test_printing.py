"""Pictures and books are the command's, byte for byte."""

import pytest

from cacumen import bulls, printing, rush, sudoku
from support import HARDEST_BOARD, LOCK, SMALL, command


def written(path, *arguments):
    run = command(*arguments, "-o", path)
    assert run.returncode == 0, run.stderr
    return path.read_bytes()


@pytest.mark.parametrize(
    ("kind", "options", "flags"),
    [
        ("sudoku", {"level": {"hard": 1, "easy": 2}}, "--level easy:2,hard:1"),
        ("sudoku", {"lesson": "x-wing", "n": 1, "lang": "es"}, "--lesson x-wing -n 1 --lang es"),
        ("rush", {"cards": True, "n": 2, "paper": "8x10"}, "--cards -n 2 --paper 8x10"),
        ("bulls", {"length": 3, "copies": 2}, "--length 3 --copies 2"),
        ("mixed", {"n": 3, "no_colophon": True}, "-n 3 --no-colophon"),
    ],
)
def test_a_book_is_the_commands(kind, options, flags, tmp_path):
    theirs = written(tmp_path / "b.pdf", "book", kind, "--seed", 7, *flags.split())
    assert printing.book(kind, seed=7, **options) == theirs


def test_a_cover_a_key_and_a_drawn_seed_come_with_the_book(tmp_path):
    photo = printing.picture(SMALL, to="png")
    (tmp_path / "p.png").write_bytes(photo)
    files = printing.book_files("sudoku", n=2, cover=True, cover_image=photo, key=True)
    cover, key = tmp_path / "c.pdf", tmp_path / "k.pdf"
    flags = ["--cover", cover, "--answers", key, "--cover-image", tmp_path / "p.png"]
    pdf = written(tmp_path / "b.pdf", "book", "sudoku", "-n", 2, "--seed", files.seed, *flags)
    assert (files.pdf, files.cover, files.key) == (pdf, cover.read_bytes(), key.read_bytes())
    assert (tmp_path / "b.ids.txt").read_text("utf-8").startswith(files.listing)
    assert files.listing.splitlines()[-2:] == files.ids


def test_a_plan_gives_the_commands_book(tmp_path):
    plan = 'seed = 1\n[[chapter]]\ntitle = "Mine"\nfrom = "own.txt"\n'
    plan += '[[chapter]]\ntitle = "Cars"\nlesson = "blockers"\n'
    (tmp_path / "p.toml").write_text(plan)
    (tmp_path / "own.txt").write_text(SMALL)
    theirs = written(tmp_path / "b.pdf", "book", "plan", tmp_path / "p.toml")
    assert printing.book_plan(plan, files={"own.txt": SMALL.encode()}).pdf == theirs
    with pytest.raises(ValueError, match=r"line 4: .*own\.txt"):
        printing.book_plan(plan)


def test_what_a_book_leaves_out_is_said():
    first, second = sudoku.generate(n=2, seed=1)
    earlier = printing.book("sudoku", from_=[first])
    puzzles = [first, first.solution, second]
    files = printing.book_files("sudoku", from_=puzzles, exclude=[earlier])
    assert files.ids == [second.id]
    assert len(files.notes) == 2
    with pytest.warns(UserWarning, match="solved already"):
        printing.book("sudoku", from_=puzzles)


def test_results_fill_a_book_or_are_kept_out_of_it():
    batches = sudoku.generate(seed=1), rush.generate(seed=1), bulls.generate(seed=1)
    made = [next(batch) for batch in batches]
    ids = [puzzle.id for puzzle in made]
    assert printing.book_files("mixed", from_=made[::-1]).ids == ids[::-1]
    assert printing.book_files("mixed", n=3, seed=1).ids == ids
    assert not set(printing.book_files("mixed", n=3, seed=1, exclude=made).ids) & set(ids)
    with pytest.raises(ValueError, match="walls"):
        printing.book("sudoku", walls=1)


def test_a_picture_is_the_commands(tmp_path):
    svg, png = tmp_path / "p.svg", tmp_path / "p.png"
    assert printing.picture(SMALL, to="png") == written(png, "sudoku", "draw", SMALL)
    assert printing.picture(SMALL, show="hint") == written(svg, "sudoku", "hint", SMALL)
    solved = written(svg, "rush", "solve", HARDEST_BOARD)
    assert printing.picture(HARDEST_BOARD, show="solution") == solved
    assert printing.picture("\n".join(LOCK)) == written(svg, "bulls", "draw", "\n".join(LOCK))


@pytest.mark.parametrize("game", [sudoku, bulls])
def test_a_batch_is_ordered_and_filtered_as_a_whole(game):
    plain = [made.id for made in game.generate(n=40, seed=1)]
    rising = [made.id for made in game.generate(n=40, seed=1, order="rising")]
    assert rising != plain
    assert sorted(rising) == sorted(plain)
    assert [made.id for made in game.generate(n=20, seed=1, exclude=plain[::2])] == plain[1::2]
