"""What several test files need."""

import os
import re
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
INPUTS = ROOT / "crates/cacumen/tests/inputs"

SMALL = "1.....2..3.....4"
HARDEST_BOARD = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"
LOCK = ["682 1 0", "614 0 1", "206 0 2", "738 0 0", "780 0 1"]


def blocks(page):
    """Return the Python examples of a page of the docs."""
    found = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


def command(*arguments):
    """Run the `cacumen` command that `CACUMEN_COMMAND` names, in English unless told otherwise."""
    binary = os.environ.get("CACUMEN_COMMAND") or pytest.skip("CACUMEN_COMMAND is not set")
    english = [] if "--lang" in arguments else ["--lang", "en"]
    line = [binary, *map(str, arguments), *english]
    return subprocess.run(line, capture_output=True, encoding="utf-8", timeout=120)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
