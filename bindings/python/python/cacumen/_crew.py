"""Which workers of a cluster may be given jobs: those that compute what the driver does."""

import pkgutil
import sys
import time

from distributed import Client
from tqdm import tqdm

from cacumen import _native, _tasks

POLL_SECONDS = 2.0


def check_scheduler(client: Client) -> None:
    """Refuse a scheduler that could not unpack a job."""
    try:
        # A function of the standard library can be sent to a process that lacks this package.
        client.run_on_scheduler(pkgutil.resolve_name, "cacumen._tasks:guarded")
    except (ImportError, AttributeError) as cause:
        raise ValueError(
            f"the scheduler cannot load cacumen {_native.__version__} ({cause}): "
            "install it there too, as on the workers"
        ) from None


class Crew:
    """Checks each worker once, when it is first seen."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.fingerprint = _tasks.fingerprint()
        # The threads of each worker that is present and has passed.
        self.threads: dict[str, int] = {}
        self._faults: dict[str, str | None] = {}
        self._has_had_workers = False
        self._is_waiting = False
        self._looked = float("-inf")

    def doubt(self) -> None:
        """Have the next `refresh` look at once, and check again every worker that has passed."""
        self._faults = {worker: fault for worker, fault in self._faults.items() if fault}
        self._looked = float("-inf")

    def refresh(self) -> bool:
        """See who has come and gone, unless that was done a moment ago. Return whether it was."""
        if time.monotonic() - self._looked < POLL_SECONDS:
            return False
        if self.client.status != "running":
            raise ConnectionError("the scheduler was lost")
        present: dict[str, int] = self.client.nthreads()
        new = self._check([worker for worker in present if worker not in self._faults])
        self._faults = {it: fault for it, fault in (self._faults | new).items() if it in present}
        self.threads = {it: present[it] for it, fault in self._faults.items() if not fault}
        self._has_had_workers |= bool(self.threads)
        self._looked = time.monotonic()
        self._report([f"the worker {it} {fault}" for it, fault in sorted(new.items()) if fault])
        return True

    def _report(self, faults: list[str]) -> None:
        if faults and not self._has_had_workers:
            raise ValueError(f"{faults[0]}: install the driver's build on every worker")
        for fault in faults:
            tqdm.write(f"warning: {fault}, so it gets no jobs", sys.stderr)
        if not self.threads and not self._is_waiting:
            tqdm.write("waiting for workers", sys.stderr)
        self._is_waiting = not self.threads

    def _check(self, workers: list[str]) -> dict[str, str | None]:
        """Return what is wrong with each worker, or `None`, leaving out any that has just died."""
        if not workers:
            return {}
        run, ours = self.client.run, _native.__version__
        name = "cacumen._native:__version__"
        versions = run(pkgutil.resolve_name, name, workers=workers, on_error="return")
        alike = [worker for worker, version in versions.items() if version == ours]
        digests = run(_tasks.fingerprint, workers=alike, on_error="return") if alike else {}
        faults: dict[str, str | None] = {}
        for worker, version in versions.items():
            digest = digests.get(worker)
            if isinstance(version, OSError) or isinstance(digest, OSError):
                continue
            if isinstance(version, Exception):
                faults[worker] = f"cannot load cacumen ({version})"
            elif version != ours:
                faults[worker] = f"has cacumen {version}, but the driver has {ours}"
            elif digest != self.fingerprint:
                faults[worker] = f"has a build of cacumen {ours} that computes other results"
            else:
                faults[worker] = None
        return faults
