"""Clusters whose scheduler or workers are wrong, or go away."""

import contextlib
import subprocess
from types import SimpleNamespace

import pytest

from cacumen import _cluster, _tasks, census
from cluster import kill
from support import command, wait_until

OTHER_VERSION = "from cacumen import _native; _native.__version__ = '0.0.1'"

# What is changed in a process, and what the driver then says of it.
NO_PACKAGE = "mock.patch.dict(sys.modules, {it: None for it in sys.modules if 'cacumen' in it})"
FAULTS = [
    (NO_PACKAGE, r"cannot load cacumen \("),
    ("mock.patch('cacumen._native.__version__', '0.0.1')", r"has cacumen 0\.0\.1, but the driver"),
    ("mock.patch('cacumen._native.run_unit', return_value=b'')", "has a build .* other results"),
    ("mock.patch('cacumen._native.sudoku_answers', return_value=[b''])", "has a build"),
]


@contextlib.contextmanager
def patched(run, patch):
    """Keep a patch in force in the processes that `run` reaches."""

    def execute(code):
        exec(f"import sys; from unittest import mock; {code}", {})

    run(execute, f"sys.patch = {patch}; sys.patch.start()")
    try:
        yield
    finally:
        run(execute, "sys.patch.stop()")


@pytest.mark.parametrize(("patch", "fault"), FAULTS)
def test_a_run_does_not_start_with_only_wrong_workers(patch, fault, cluster, tmp_path):
    refusal = pytest.raises(ValueError, match=rf"^the worker tcp://127\.0\.0\.1:\d+ {fault}")
    with patched(cluster.client.run, patch), refusal:
        census.run(tmp_path, size=4, scheduler=cluster.client)
    assert not list(tmp_path.glob("*-unit-*"))


def test_a_scheduler_that_lacks_the_package_is_named(cluster, tmp_path):
    flags = ["--size", 4, "--dir", tmp_path, "--scheduler", cluster.address]
    with patched(cluster.client.run_on_scheduler, NO_PACKAGE):
        driver = cluster.start("cacumen.census", *flags, stderr=subprocess.PIPE)
        said = driver.communicate(timeout=60)[1]
    assert said.startswith("error: the scheduler cannot load cacumen"), said
    assert said.count("\n") == 1
    assert driver.returncode == 2


def test_a_process_that_replaces_a_worker_is_checked_before_it_works(cluster):
    def forget():
        _tasks._shown = None

    with _cluster.connect(cluster.client, None) as crew:
        cluster.client.run(forget)
        assert list(_cluster.results(crew, abs, iter([(-1,)]))) == [((-1,), 1)]
        cluster.client.run(forget)
        assert cluster.client.submit(_tasks.guarded, crew.fingerprint, abs, -1).result() is None


def test_a_run_outlasts_a_late_wrong_worker_and_the_loss_of_all_others(bare, tmp_path):
    def said(text):
        return text in log.read_text("utf-8")

    flags, log = ["-n", 100, "--seed", "s", "--level", "easy"], bare.folder / "log"
    with log.open("wb") as file:
        line = ["cacumen.batch", *flags, "-o", tmp_path / "out", "--scheduler", bare.address]
        driver = bare.start(*line, stderr=file)
    first = bare.add_worker()
    wait_until(lambda: bare.jobs() == 4)
    bare.add_worker("--preload", OTHER_VERSION)
    wait_until(lambda: said("has cacumen 0.0.1, but the driver has"))

    kill(first)
    bare.allow()
    wait_until(lambda: bare.jobs() == 0)
    assert not any(part.stat().st_size for part in tmp_path.iterdir())

    bare.add_worker()
    assert driver.wait(60) == 0
    assert (tmp_path / "out").read_bytes() == command("sudoku", "generate", *flags).stdout.encode()


def test_a_job_that_dask_gives_up_is_sent_again_but_not_for_ever(cluster, tmp_path):
    def lost(times):
        from distributed import KilledWorker

        with (tmp_path / "tries").open("ab") as tries:
            if tries.write(b".") and tries.tell() <= times * (1 + retries):
                raise KilledWorker("job", SimpleNamespace(address="gone"), 0)
        return "done"

    retries = _cluster._RETRIES
    with _cluster.connect(cluster.client, None) as crew:
        assert list(_cluster.results(crew, lost, iter([(2,)]))) == [((2,), "done")]
        with pytest.raises(OSError, match=r"lost its workers 5 times.*pre-emption") as raised:
            list(_cluster.results(crew, lost, iter([(99,)])))
    assert "memory" not in str(raised.value)
