"""A real Dask scheduler and workers, each a process of its own on loopback."""

import contextlib
import json
import os
import subprocess
import sys

import psutil
from distributed import Client

from support import wait_until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]

# It makes a worker take a ticket before each job, so that a test decides how far a run gets.
GATE = """
import pathlib, time
from cacumen import _tasks

def take_ticket():
    while not pathlib.Path({gate!r}, "open").exists():
        for ticket in pathlib.Path({gate!r}).glob("ticket-*"):
            try:
                return ticket.unlink()
            except FileNotFoundError:
                pass
        time.sleep(0.02)

def gated(job):
    return lambda *arguments: take_ticket() or job(*arguments)

def dask_setup(worker):
    _tasks.census_unit = gated(_tasks.census_unit)
    _tasks.sudoku_lines = gated(_tasks.sudoku_lines)
    _tasks.sudoku_answers = gated(_tasks.sudoku_answers)
"""


class Cluster:
    """Starts processes, and kills those that it started."""

    def __init__(self, folder):
        """Keep the cluster's files in `folder`."""
        self.folder, self.processes = folder, []

    def start(self, *arguments, **options):
        """Run a module."""
        line = [sys.executable, "-m", *map(str, arguments)]
        options |= {
            "cwd": self.folder,
            "encoding": "utf-8",
            "env": os.environ | {"PYTHONUTF8": "1"},
        }
        self.processes.append(subprocess.Popen(line, **options))
        return self.processes[-1]

    def boot(self):
        """Start the scheduler, and connect to it."""
        (self.folder / "gate.py").write_text(GATE.format(gate=str(self.folder)), "utf-8")
        file = self.folder / "scheduler.json"
        self.start("dask", "scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("\n}"))
        self.address = json.loads(file.read_text())["address"]
        self.client = Client(self.address, set_as_default=False)

    def add_worker(self, *more):
        """Start a worker, with no nanny to restart it, and wait until it has joined."""
        wanted = len(self.client.nthreads()) + 1
        flags = [*LOOPBACK, "--no-nanny", "--nthreads", 1, "--preload", "gate.py", *more]
        worker = self.start("dask", "worker", self.address, *flags, "--local-directory", ".")
        wait_until(lambda: len(self.client.nthreads()) == wanted)
        return worker

    def allow(self, jobs=None):
        """Let so many more jobs run, or all of them."""
        if jobs is None:
            (self.folder / "open").touch()
            return
        (self.folder / "open").unlink(missing_ok=True)
        for unused in self.folder.glob("ticket-*"):
            unused.unlink(missing_ok=True)
        for number in range(jobs):
            (self.folder / f"ticket-{number}").touch()

    def jobs(self):
        """Return how many jobs the scheduler holds."""
        return self.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))

    def stop(self):
        """Kill every process."""
        if hasattr(self, "client"):
            self.client.close()
        for process in self.processes:
            kill(process)


def kill(process):
    """End a process at once. On Windows an environment's Python runs the real one as its child."""
    if process.poll() is None:
        for child in psutil.Process(process.pid).children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                child.kill()
        process.kill()
    process.wait()


def hosts():
    """Return the host at either end of every socket of this process and of those it started."""
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    alive = [process for process in family if process.status() != psutil.STATUS_ZOMBIE]
    sockets = [socket for process in alive for socket in process.net_connections()]
    return {end.ip for socket in sockets for end in (socket.laddr, socket.raddr) if end}
