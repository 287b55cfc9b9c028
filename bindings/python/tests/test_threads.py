"""Long work leaves the interpreter free, stops on Ctrl-C, and survives a fork."""

import subprocess
import sys

import pytest

# The signal comes from another Python thread, which can run only if the GIL is free.
INTERRUPTED = """
import os, signal, threading, time
from cacumen import bulls, rush, sudoku

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {}
except KeyboardInterrupt:
    for _ in range(50):
        before = time.process_time()
        time.sleep(0.2)
        if time.process_time() - before < 0.005:
            print("stopped")
            break
    print(sudoku.solve("1.....2..3.....4").status)
"""

FORKED = """
import multiprocessing
from cacumen import rush

def first(seed):
    return next(rush.generate(seed=seed, walls=1, level="easy"))

here = first("s")
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply(first, ["s"]) == here)
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals and fork")


def printed(program):
    line = [sys.executable, "-c", program]
    return subprocess.run(line, stdout=subprocess.PIPE, text=True, check=True, timeout=60).stdout


@pytest.mark.parametrize(
    "endless",
    [
        "sudoku.count('.' * 81, limit=10**18)",
        "list(sudoku.count_many(['.' * 81] * 99, limit=10**18))",
        "list(sudoku.generate(n=10**9, size=16, level='extreme', minimal=True))",
        "rush.enumerate(size=6, walls=2)",
        "bulls.strategy(length=4, symbols='0-9', repeats=True, method='optimal')",
    ],
)
def test_ctrl_c_stops_the_work(endless):
    assert printed(INTERRUPTED.format(endless)) == "stopped\nunique\n"


def test_a_forked_child_has_threads_of_its_own():
    assert printed(FORKED) == "True\n"
