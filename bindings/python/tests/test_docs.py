"""Runs every Python example of the docs."""

import doctest
import importlib.metadata
import re
import shutil
import sys
import sysconfig
from unittest import mock

import pytest

from cacumen import census, rush
from support import ROOT


def blocks(page):
    found = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_a_page_prints_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert all(block.startswith(">>> ") for block in blocks(page))
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page)), {}, page, None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def launch(launcher, cluster, folder, monkeypatch):
    """Run an example, and return the keywords that it gives its launcher.

    The launcher alone is a stand-in, which names the test cluster. The census is cut down to 4×4.
    """
    module = launcher.rpartition(".")[0]
    (block,) = (block for block in blocks("docs/dask.md") if f"from {module} import" in block)
    monkeypatch.chdir(folder)
    run = census.run
    monkeypatch.setattr(census, "run", lambda to, **it: run(to, **it | {"size": 4, "walls": 0}))
    with mock.patch(launcher, autospec=True) as stand_in:
        stand_in.return_value.__enter__.return_value = stand_in.return_value
        stand_in.return_value.scheduler_address = cluster.address
        exec(block, {})
    assert list(rush.merge(*folder.iterdir())) == list(rush.enumerate(size=4))
    return stand_in.call_args.kwargs


def parsed(module, arguments):
    """Return what a command of the installed Dask makes of its arguments, without running it."""
    return importlib.import_module(module).main.make_context(module, arguments).params


def test_the_slurm_example_makes_a_job_that_starts_a_worker(cluster, tmp_path, monkeypatch):
    from dask_jobqueue.slurm import SLURMJob

    options = launch("dask_jobqueue.SLURMCluster", cluster, tmp_path, monkeypatch)
    *header, line = SLURMJob(cluster.address, name="0", **options).job_script().strip().splitlines()
    assert {"#SBATCH --cpus-per-task=32", "#SBATCH -t 02:00:00"} <= set(header)
    module, *arguments = line.removeprefix(f"{sys.executable} -m ").split()
    worker = parsed(module, arguments)
    assert (worker["scheduler"], worker["nthreads"]) == (cluster.address, 32)


def test_the_kubernetes_example_has_commands_that_dask_has(cluster, tmp_path, monkeypatch):
    options = launch("dask_kubernetes.operator.KubeCluster", cluster, tmp_path, monkeypatch)
    spec = options["custom_cluster_spec"]["spec"]
    for role in ("scheduler", "worker"):
        (container,) = spec[role]["spec"]["containers"]
        program, verb, *arguments = container["args"]
        assert shutil.which(program, path=sysconfig.get_path("scripts"))
        assert verb == role
        (entry,) = importlib.metadata.entry_points(group=f"{program}_cli", name=verb)
        assert parsed(entry.module, arguments)["dashboard"]
