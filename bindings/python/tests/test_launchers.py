"""Runs the docs' examples for Slurm and Kubernetes, as far as can be done with no cluster."""

import importlib.metadata
import shutil
import sys
import sysconfig
from unittest import mock

from cacumen import census, rush
from support import blocks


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
