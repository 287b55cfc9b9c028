"""The census and Sudoku batches on a cluster."""

import hashlib
import signal
import subprocess

import pytest

import cacumen
from cacumen import _cluster, batch, census, rush
from cluster import hosts
from support import command, wait_until

# Of the 6,041 lines of the 5×5 census with 0–1 walls, with their distances.
CENSUS_SHA256 = "f68eef97c7a12db023d46caacea726bcd01cb8c59e888bef1cd52efeb05985d3"


def units(folder):
    return {path.name: path.stat().st_mtime_ns for path in folder.glob("*-unit-*.txt")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_census_survives_the_death_of_a_worker_and_of_the_driver(cluster, tmp_path):
    doomed = cluster.add_worker()
    flags = ["--size", 5, "--walls", 1, "--dir", tmp_path, "--scheduler", cluster.address]
    cluster.allow(10)
    driver = cluster.start("cacumen.census", *flags)
    wait_until(lambda: len(units(tmp_path)) == 10 and cluster.jobs() == 8)
    wait_until(lambda: all(cluster.client.processing().values()))
    assert hosts() == {"127.0.0.1"}

    doomed.kill()
    wait_until(lambda: len(cluster.client.nthreads()) == 1)
    cluster.allow(20)
    wait_until(lambda: len(units(tmp_path)) == 30 and cluster.jobs() <= 8)

    driver.kill()
    driver.wait()
    kept = units(tmp_path)
    with pytest.raises(ValueError, match="unfinished"):
        rush.merge(tmp_path)

    cluster.allow()
    resumed = cluster.start("cacumen.census", *flags, stderr=subprocess.PIPE)
    summary = resumed.communicate(timeout=120)[1].splitlines()[-1]
    assert resumed.returncode == 0
    assert summary == "831255 solvable clusters, 39813922 states, 6041 puzzles"
    assert kept.items() <= units(tmp_path).items()
    lines = "".join(f"{row}\n" for row in rush.merge(tmp_path, distances=True))
    assert hashlib.sha256(lines.encode()).hexdigest() == CENSUS_SHA256


def test_the_command_and_the_cluster_resume_each_other(cluster, tmp_path):
    def by_command():
        command("rush", "enumerate", "--size=4", "--walls=1", "--dir", tmp_path).check_returncode()

    def by_cluster():
        census.run(tmp_path, size=4, walls=1, scheduler=cluster.client, progress=False)

    by_command()
    whole = contents(tmp_path)
    for resume in (by_cluster, by_command):
        (tmp_path / "shard-1-unit-2.txt").unlink()
        (tmp_path / "shard-1-unit-3.txt").write_text("damaged")
        resume()
        assert contents(tmp_path) == whole
    with pytest.raises(ValueError, match="holds the census `size` 4 `walls` 1"):
        census.run(tmp_path, size=5, scheduler=cluster.client)


def test_a_worker_with_another_version_is_refused(cluster, tmp_path):
    def pretend(version):
        from cacumen import _native

        _native.__version__ = version

    cluster.client.run(pretend, "0.0.1")
    try:
        with pytest.raises(ValueError, match=r"tcp://127\.0\.0\.1:\d+ has cacumen 0\.0\.1, but"):
            census.run(tmp_path, size=4, scheduler=cluster.address)
        # One that joins after that check is caught by its first job.
        with pytest.raises(ValueError, match=r"a worker has cacumen 0\.0\.1, but"):
            next(_cluster.results(cluster.client, abs, iter([(1,)])))
    finally:
        cluster.client.run(pretend, cacumen.__version__)
    assert not units(tmp_path)


def test_a_batch_resumes_and_has_the_bytes_of_the_command(cluster, tmp_path):
    flags = ["-n", 300, "--seed", "ñ", "--level", "hard", "--json"]
    line = ["cacumen.batch", *flags, "-o", tmp_path / "out", "--scheduler", cluster.address]
    cluster.allow(4)
    driver = cluster.start(*line, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until(lambda: any(part.stat().st_size for part in tmp_path.iterdir()))
    driver.send_signal(signal.SIGINT)
    assert driver.wait(60) == 130
    (part,) = tmp_path.glob("out.*.part")
    with part.open("ab") as file:
        file.write(b'{"id":"half a li')

    cluster.allow()
    options = {"n": 300, "seed": "ñ", "level": "hard", "json": True}
    batch.run(tmp_path / "out", scheduler=cluster.address, progress=False, **options)
    assert contents(tmp_path) == {"out": command("sudoku", "generate", *flags).stdout.encode()}


def test_a_local_cluster_stays_on_loopback(cluster, tmp_path):
    flags = ["-n", 100, "--seed", "s", "--level", "easy"]
    with _cluster.connect(None, 1) as client:
        assert hosts() == {"127.0.0.1"}
        batch.run(tmp_path / "out", n=100, seed="s", level="easy", scheduler=client)
    assert (tmp_path / "out").read_text() == command("sudoku", "generate", *flags).stdout


def test_bad_flags_are_refused_before_any_work(cluster, tmp_path):
    driver = cluster.start("cacumen.census", "--size", 9, "--dir", tmp_path, stderr=subprocess.PIPE)
    assert driver.communicate()[1] == "error: the census takes sizes from 4 to 7, not 9\n"
    assert driver.returncode == 2
    with pytest.raises(ValueError, match=r"^level: "):
        batch.run(tmp_path / "out", n=1, seed="s", level="tough")
    assert not contents(tmp_path)
