"""The census and Sudoku batches on a cluster."""

import hashlib
import signal
import subprocess
import sys

import pytest

from cacumen import _cluster, batch, census, rush, sudoku
from cluster import hosts, kill
from support import INPUTS, SMALL, command, wait_until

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

    kill(doomed)
    wait_until(lambda: len(cluster.client.nthreads()) == 1)
    cluster.allow(20)
    wait_until(lambda: len(units(tmp_path)) == 30 and cluster.jobs() <= 8)

    kill(driver)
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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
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


@pytest.mark.parametrize(
    "flags",
    [
        ["--variant", "killer,diagonal", "--size", 6, "--level", "any", "--json"],
        ["--pattern", SMALL, "--size", 4],
    ],
)
def test_a_batch_takes_variants_and_patterns(flags, cluster, tmp_path):
    flags = ["-n", 20, "--seed", "s", *flags]
    line = ["cacumen.batch", *flags, "-o", tmp_path / "out", "--scheduler", cluster.address]
    assert cluster.start(*line).wait(60) == 0
    assert contents(tmp_path) == {"out": command("sudoku", "generate", *flags).stdout.encode()}


def test_a_batch_is_sifted_and_ordered_as_the_command_does(cluster, tmp_path):
    earlier = tmp_path / "earlier"
    earlier.write_text(command("sudoku", "generate", "-n", 30, "--size", 4, "--seed", "s").stdout)
    flags = ["-n", 900, "--seed", "s", "--size", 4, "--order", "rising", "--exclude", earlier]
    line = ["cacumen.batch", *flags, "-o", tmp_path / "out", "--scheduler", cluster.address]
    assert cluster.start(*line).wait(60) == 0
    earlier_and_out = contents(tmp_path)
    assert earlier_and_out.keys() == {"earlier", "out"}
    assert earlier_and_out["out"] == command("sudoku", "generate", *flags).stdout.encode()


@pytest.fixture
def mixed(tmp_path):
    """Give a file with every kind of record, and with notes."""
    made = [
        *sudoku.generate(n=40, seed=1, level="any"),
        *sudoku.generate(seed=1, variant=["killer"], size=6, level="any"),
    ]
    lines = [f"{it.puzzle} núm. {number}" for number, it in enumerate(made)]
    lines[3:3] = ["." * 81, "11" + "." * 79, "1" * 80, "." * 9 + "123456789" * 80]
    grids = [(INPUTS / name).read_text("utf-8") for name in ("pencil-marks.txt", "sukaku.txt")]
    (path := tmp_path / "in.txt").write_text("\n\n".join(["\n".join(lines), *grids]), "utf-8")
    return path


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(("verb", "options"), [("solve", {}), ("rate", {"se": True})])
def test_a_file_is_answered_as_by_the_command(verb, options, as_json, mixed, cluster, capsys):
    flags = [f"--{name}" for name in options] + ["--json"] * as_json
    theirs, output = command("sudoku", verb, mixed, *flags), mixed.with_name("out")
    options = options | {"json": as_json, "scheduler": cluster.client, "progress": False}
    counts = getattr(batch, verb)(mixed, output, **options)
    assert output.read_bytes() == theirs.stdout.encode()
    assert capsys.readouterr().err == theirs.stderr
    unique = 43 if verb == "solve" else 42  # Sudoku Explainer does not rate the killer.
    assert counts == {"unique": unique, "multiple": 1, "none": 2, "invalid": 44 - unique}


def test_the_answers_to_a_file_resume_and_keep_its_status(mixed, cluster):
    output = mixed.with_name("out")
    line = ["cacumen.batch", "rate", mixed, "-o", output, "--scheduler", cluster.address]
    cluster.allow(4)
    driver = cluster.start(*line)
    wait_until(lambda: any(b"invalid" in it.read_bytes() for it in mixed.parent.glob("*.part")))
    kill(driver)

    cluster.allow()
    resumed = cluster.start(*line, stderr=subprocess.PIPE)
    said = resumed.communicate(timeout=60)[1]
    assert (resumed.returncode, "error" in said) == (2, False)
    assert said.splitlines()[-1] == "43 unique, 1 multiple, 2 none, 1 invalid"
    assert output.read_bytes() == command("sudoku", "rate", mixed).stdout.encode()


def test_a_bad_file_is_refused_before_any_work(tmp_path):
    path, output = tmp_path / "in.txt", tmp_path / "out"
    with pytest.raises(FileNotFoundError, match=r"in\.txt"):
        batch.solve(path, output)
    path.write_bytes(b"# only a comment\n")
    with pytest.raises(ValueError, match=r"in\.txt: there is no puzzle in it"):
        batch.solve(path, output)
    path.write_bytes(SMALL.encode())
    with pytest.raises(ValueError, match="is the input"):
        batch.rate(path, path)
    with pytest.raises(ValueError, match=r"^from_format: "):
        batch.rate(path, output, from_format="doc")
    with pytest.raises(FileNotFoundError, match="there is no folder"):
        batch.rate(path, tmp_path / "nowhere" / "out")
    assert contents(tmp_path) == {"in.txt": SMALL.encode()}


def test_a_local_cluster_stays_on_loopback(cluster, tmp_path):
    flags = ["-n", 100, "--seed", "s", "--level", "easy"]
    with _cluster.connect(None, 1) as crew:
        assert hosts() == {"127.0.0.1"}
        batch.run(tmp_path / "out", n=100, seed="s", level="easy", scheduler=crew.client)
    assert (tmp_path / "out").read_text("utf-8") == command("sudoku", "generate", *flags).stdout


def test_bad_flags_are_refused_before_any_work(cluster, tmp_path):
    driver = cluster.start("cacumen.census", "--size", 9, "--dir", tmp_path, stderr=subprocess.PIPE)
    assert driver.communicate()[1] == "error: the census takes sizes from 4 to 7, not 9\n"
    assert driver.returncode == 2
    with pytest.raises(ValueError, match=r"^level: "):
        batch.run(tmp_path / "out", n=1, seed="s", level="tough")
    assert not contents(tmp_path)
