"""A call stays on its thread. Long work frees the GIL, stops on Ctrl-C and survives a fork."""

import subprocess
import sys
import time

import pytest

from cacumen import sudoku

# The signal comes from another Python thread, which can run only if the GIL is free.
INTERRUPTED = """
import signal, threading, time
from cacumen import bulls, rush, sudoku

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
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

INTERRUPTED_CHILD = """
import os
from cacumen import bulls

bulls.score("12", "21")
if child := os.fork():
    os.waitpid(child, 0)
else:
    exec({!r})
"""

# Linux counts the times that a thread has slept, as it must to wait for another.
QUICK = """
import resource
from cacumen import bulls, sudoku

def sleeps():
    return resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw

before = sleeps()
for _ in range(1000):
    bulls.score("1234", "1325")
    sudoku.solve("1.....2..3.....4")
print(sleeps() - before)
"""

SMALL_STACK = """
import threading
from cacumen import sudoku

threading.stack_size(128 << 10)
killer = {"date": "2027-01-01", "variant": ["killer"], "level": "any"}
threading.Thread(target=lambda: print(sudoku.solve(sudoku.daily(**killer)).status)).start()
"""

HUGE_CLUSTER = "\n".join((car * 2).ljust(12, ".") for car in "BCDEFAGHIJKL")
ENDLESS_COUNT = "sudoku.count('.' * 81, limit=10**18)"

forks = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")


def printed(program):
    line = [sys.executable, "-c", program]
    return subprocess.run(line, stdout=subprocess.PIPE, text=True, check=True, timeout=60).stdout


@pytest.mark.parametrize(
    "endless",
    [
        ENDLESS_COUNT,
        f"rush.analyze({HUGE_CLUSTER!r})",
        "list(sudoku.count_many(['.' * 81] * 99, limit=10**18))",
        "list(sudoku.generate(n=10**9, size=16, level='extreme', minimal=True))",
        "rush.enumerate(size=6, walls=2)",
        "bulls.strategy(length=4, symbols='0-9', repeats=True, method='optimal')",
    ],
)
def test_ctrl_c_stops_the_work(endless):
    assert printed(INTERRUPTED.format(endless)) == "stopped\nunique\n"


@forks
def test_ctrl_c_stops_a_forked_child():
    program = INTERRUPTED_CHILD.format(INTERRUPTED.format(ENDLESS_COUNT))
    assert printed(program) == "stopped\nunique\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts for each thread")
def test_a_quick_call_does_not_wait_for_another_thread():
    assert int(printed(QUICK)) < 200


def test_a_thread_with_a_small_stack_is_answered():
    assert printed(SMALL_STACK) == "unique\n"


def test_a_long_call_does_all_its_work_on_the_calling_thread():
    here, everywhere = time.thread_time(), time.process_time()
    assert sudoku.count("." * 81, limit=10**6) == sudoku.Count(count=10**6, exact=False)
    assert time.thread_time() - here > (time.process_time() - everywhere) / 2


@forks
def test_a_forked_child_has_threads_of_its_own():
    assert printed(FORKED) == "True\n"
