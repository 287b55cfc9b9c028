"""Runs native jobs on a Dask cluster. Dask schedules and retries them; this feeds and collects."""

import contextlib
import itertools
import logging
import queue
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import Any, TypeVar

from cacumen import _tasks

try:
    import dask.config
    from dask.system import CPU_COUNT
    from distributed import Client, Future, KilledWorker, Nanny, Scheduler, SpecCluster
    from tqdm import tqdm

    from cacumen._crew import POLL_SECONDS, Crew, check_scheduler
except ImportError as missing:
    raise ImportError(f'{missing}: install the extra, with pip install "cacumen[dask]"') from None

T = TypeVar("T")
Job = tuple[Any, ...]

_RETRIES = 3
_JOBS_PER_THREAD = 4
_MOST_LOSSES = 5
# Dask opens an HTTP port even with no dashboard, and on every interface unless told otherwise.
_LOOPBACK = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
# These wake each process many times a second, and learn nothing about native code.
_QUIET = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "500ms",
    "distributed.admin.system-monitor.interval": "5s",
    "distributed.admin.system-monitor.gil.enabled": False,
}


@contextlib.contextmanager
def connect(scheduler: str | Client | None, workers: int | None) -> Iterator[Crew]:
    """Give the workers of `scheduler`, or of a new cluster on loopback."""
    if workers is not None and scheduler is not None:
        raise ValueError("workers is for a local cluster, so it cannot be used with scheduler")
    if workers is not None and workers < 1:
        raise ValueError("workers must be at least 1")
    with contextlib.ExitStack() as stack:
        if isinstance(scheduler, Client):
            client = scheduler
        elif scheduler is None:
            stack.enter_context(dask.config.set(_QUIET))
            cluster = stack.enter_context(_local_cluster(workers or CPU_COUNT))
            client = stack.enter_context(Client(cluster, set_as_default=False))
        else:
            client = stack.enter_context(Client(scheduler, set_as_default=False))
        check_scheduler(client)
        crew = Crew(client)
        crew.refresh()
        yield crew


def _local_cluster(workers: int) -> SpecCluster:
    options = _LOOPBACK | {"nthreads": 1, "memory_limit": 0, "silence_logs": logging.ERROR}
    # A terminal sends Ctrl-C to the workers too, but it is for the driver to stop them.
    options["preload"] = ["import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)"]
    return SpecCluster(
        scheduler={"cls": Scheduler, "options": _LOOPBACK | {"port": 0}},
        workers={number: {"cls": Nanny, "options": options} for number in range(workers)},
        silence_logs=logging.ERROR,
    )


@dataclass(eq=False)
class _Task:
    """A job that has not been handed back yet."""

    job: Job
    # The workers to which it was last offered.
    workers: frozenset[str] = frozenset()
    losses: int = 0
    result: Any = None


class _Flight:
    """The tasks that are with Dask, which retries each among the workers that it was offered to."""

    def __init__(self, crew: Crew, function: Callable[..., Any]) -> None:
        self.crew, self.function = crew, function
        self.unsent: deque[_Task] = deque()
        self.sent: dict[Future[Any], _Task] = {}
        self.finished: queue.SimpleQueue[tuple[Future[Any], Any]] = queue.SimpleQueue()

    def send(self) -> None:
        """Offer every unsent task to the workers that have passed their check, if there are any."""
        while self.unsent and self.crew.threads:
            task = self.unsent.popleft()
            task.workers = frozenset(self.crew.threads)
            call = (self.crew.fingerprint, self.function, *task.job)
            future: Future[Any] = self.crew.client.submit(
                _tasks.guarded, *call, workers=list(task.workers), retries=_RETRIES, pure=False
            )
            self.sent[future] = task
            future.add_done_callback(self._fetch)

    def recall_stranded(self) -> None:
        """Take back each task whose workers have all gone."""
        for future, task in list(self.sent.items()):
            if task.workers.isdisjoint(self.crew.threads):
                self._recall(future)

    def receive(self) -> _Task | None:
        """Wait a moment for a task to get its result."""
        try:
            future, result = self.finished.get(timeout=POLL_SECONDS)
        except queue.Empty:
            return None
        if future not in self.sent:
            return None
        if result is None or isinstance(result, KilledWorker):
            self.crew.doubt()
            self._recall(future)
            return None
        if isinstance(result, BaseException):
            raise result
        task = self.sent.pop(future)
        future.release()
        task.result = result
        return task

    def _fetch(self, future: "Future[Any]") -> None:
        """Fetch on another thread: if the worker has just died, that waits until the recall."""

        def fetch() -> None:
            try:
                self.finished.put((future, future.result()))
            except BaseException as error:
                self.finished.put((future, error))

        threading.Thread(target=fetch, daemon=True).start()

    def _recall(self, future: "Future[Any]") -> None:
        task = self.sent.pop(future)
        future.release()
        task.losses += 1
        if task.losses == _MOST_LOSSES:
            raise OSError(
                f"one job has lost its workers {task.losses} times. Either they are stopped before "
                "it can finish, as by pre-emption or a time limit, or it makes them fail: their "
                "logs say which. Finished work is kept, and the same command resumes"
            )
        self.unsent.append(task)


def results(
    crew: Crew, function: Callable[..., T], jobs: Iterator[Job], *, ordered: bool = False
) -> Iterator[tuple[Job, T]]:
    """Yield each job with `function(*job)`, keeping a few jobs in flight for each thread."""
    flight = _Flight(crew, function)
    owed: dict[_Task, None] = {}
    try:
        while True:
            if crew.refresh():
                flight.recall_stranded()
            room = _JOBS_PER_THREAD * max(sum(crew.threads.values()), 1) - len(owed)
            for task in map(_Task, itertools.islice(jobs, max(room, 0))):
                owed[task] = None
                flight.unsent.append(task)
            if not owed:
                return
            flight.send()
            arrived = flight.receive()
            due = next(iter(owed)) if ordered else arrived
            while due and due.result is not None:
                del owed[due]
                yield due.job, due.result
                due = next(iter(owed), None) if ordered else None
    except CancelledError as error:
        raise ConnectionError(f"the scheduler was lost, or cancelled the work: {error}") from error
    finally:
        for future in flight.sent:
            future.release()


def bar(done: int, total: int | None, unit: str, *, shown: bool) -> "tqdm[Any]":
    """Return a progress bar on standard error, which a log file gets only twice a minute."""
    interval = 0.2 if sys.stderr.isatty() else 30
    return tqdm(
        initial=done,
        total=total,
        unit=unit,
        disable=not shown,
        smoothing=0,
        miniters=1,
        mininterval=interval,
        maxinterval=60,
    )
