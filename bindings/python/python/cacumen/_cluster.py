"""Runs native jobs on a Dask cluster. Dask schedules and retries them; this feeds and collects."""

import contextlib
import itertools
import logging
import pkgutil
import queue
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from typing import Any, TypeVar

from cacumen import _native

try:
    import dask.config
    from dask.system import CPU_COUNT
    from distributed import Client, Future, KilledWorker, Nanny, Scheduler, SpecCluster
    from tqdm import tqdm
except ImportError as missing:
    raise ImportError(f'{missing}: install the extra, with pip install "cacumen[dask]"') from None

T = TypeVar("T")
Job = tuple[Any, ...]

_RETRIES = 3
_JOBS_PER_THREAD = 4
_POLL_SECONDS = 2.0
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
def connect(scheduler: str | Client | None, workers: int | None) -> Iterator[Client]:
    """Give a client of `scheduler`, or of a new cluster on loopback, whose workers can be used."""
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
        _check_workers(client)
        yield client


def _local_cluster(workers: int) -> SpecCluster:
    options = _LOOPBACK | {"nthreads": 1, "memory_limit": 0, "silence_logs": logging.ERROR}
    # A terminal sends Ctrl-C to the workers too, but it is for the driver to stop them.
    options["preload"] = ["import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)"]
    return SpecCluster(
        scheduler={"cls": Scheduler, "options": _LOOPBACK | {"port": 0}},
        workers={number: {"cls": Nanny, "options": options} for number in range(workers)},
        silence_logs=logging.ERROR,
    )


def _refusal(worker: str, theirs: object, ours: str) -> ValueError:
    has = f"has cacumen {theirs}" if isinstance(theirs, str) else f"cannot load cacumen ({theirs})"
    return ValueError(f"{worker} {has}, but the driver has {ours}: install that on every worker")


def _check_workers(client: Client) -> None:
    # A function of the standard library can be sent to a worker that lacks this package.
    versions = client.run(pkgutil.resolve_name, "cacumen._native:__version__", on_error="return")
    for worker, version in sorted(versions.items()):
        # An OSError is a worker that has just died, which is Dask's to deal with.
        if version != _native.__version__ and not isinstance(version, OSError):
            raise _refusal(f"the worker {worker}", version, _native.__version__)


def checked(version: str, function: Callable[..., T], *job: Any) -> T:
    """Run a job on a worker, which may have joined since the driver checked the versions."""
    if version != _native.__version__:
        raise _refusal("a worker", _native.__version__, version)
    return function(*job)


def results(
    client: Client, function: Callable[..., T], jobs: Iterator[Job], *, ordered: bool = False
) -> Iterator[tuple[Job, T]]:
    """Yield each job with `function(*job)`, keeping a few jobs in flight for each thread."""
    pending: dict[Future[T], Job] = {}
    finished: queue.SimpleQueue[Future[T]] = queue.SimpleQueue()
    ready: dict[Future[T], None] = {}
    threads, counted = -1, float("-inf")
    try:
        while True:
            if time.monotonic() - counted > _POLL_SECONDS:
                before, threads, counted = threads, _threads(client), time.monotonic()
                if before and not threads:
                    tqdm.write("waiting for workers", sys.stderr)
            room = _JOBS_PER_THREAD * max(threads, 1) - len(pending)
            for job in itertools.islice(jobs, max(room, 0)):
                task = (_native.__version__, function, *job)
                future: Future[T] = client.submit(checked, *task, retries=_RETRIES, pure=False)
                future.add_done_callback(finished.put)
                pending[future] = job
            if not pending:
                return
            with contextlib.suppress(queue.Empty):
                ready[finished.get(timeout=_POLL_SECONDS)] = None
            while ready and (future := next(iter(pending if ordered else ready))) in ready:
                del ready[future]
                result = future.result()
                future.release()
                yield pending.pop(future), result
    except KilledWorker as error:
        raise OSError(f"one job keeps killing its workers, perhaps for memory: {error}") from error
    except CancelledError as error:
        raise ConnectionError(f"the scheduler was lost, or cancelled the work: {error}") from error
    finally:
        for future in pending:
            future.release()


def _threads(client: Client) -> int:
    if client.status != "running":
        raise ConnectionError("the scheduler was lost")
    return int(sum(client.nthreads().values()))


def bar(done: int, total: int, unit: str, *, shown: bool) -> "tqdm[Any]":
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
