"""A picture is read as the command reads it."""

import json

import pytest

from cacumen import printing, sudoku
from support import SMALL, command

POSITION = "14....2..3.....4"


@pytest.fixture(scope="module")
def photo():
    return printing.picture(SMALL, position=POSITION, to="png")


def test_a_scan_is_the_commands(photo, tmp_path):
    (tmp_path / "p.png").write_bytes(photo)
    theirs = json.loads(command("sudoku", "scan", "--json", tmp_path / "p.png").stdout)
    seen = sudoku.scan(photo)
    assert {"line": 1} | seen.to_dict() == theirs
    assert (seen.puzzle, seen.position, seen.doubtful) == (SMALL, POSITION, [])
    assert sudoku.scan(photo, corners=seen.corners).position == POSITION


def test_a_hint_takes_a_scan_with_the_players_digits(photo):
    seen = sudoku.scan(photo)
    assert [(cell.row, cell.col) for cell in sudoku.hint(seen).mistakes] == [(1, 2)]
    assert sudoku.hint(seen, position=SMALL).mistakes == []
    assert sudoku.solve(seen).status == "unique"
    assert seen._repr_svg_().startswith("<svg")


def test_the_text_of_a_scan_keeps_the_players_digits_where_the_command_does():
    text = json.dumps({"puzzle": SMALL, "position": POSITION})
    assert [(cell.row, cell.col) for cell in sudoku.hint(text).mistakes] == [(1, 2)]
    assert sudoku.layout(text).position == sudoku.layout(SMALL, position=POSITION).position
    assert printing.picture(text) == printing.picture(SMALL, position=POSITION)
    assert printing.picture(text, show="solution") == printing.picture(SMALL, show="solution")
    assert sudoku.solve(text).status == "unique"


def test_a_damaged_picture_is_refused(photo):
    with pytest.raises(ValueError, match="dañada") as caught:
        sudoku.scan(photo[:300], lang="es")
    assert caught.value.code == "damaged"
