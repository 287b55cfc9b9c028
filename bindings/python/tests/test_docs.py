"""Runs every Python example of the docs."""

import doctest
import re
import sys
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


@pytest.mark.parametrize("block", blocks("docs/dask.md"), ids=lambda block: block.split()[1])
def test_a_launcher_example_runs_with_a_stand_in(block, cluster, tmp_path, monkeypatch):
    """The launcher is a mock that names the test cluster, and the census is cut down to 4×4."""
    monkeypatch.chdir(tmp_path)
    launchers = mock.MagicMock()
    for launcher in (launchers.SLURMCluster, launchers.KubeCluster):
        launcher().__enter__().scheduler_address = cluster.address
    for name in ("dask_jobqueue", "dask_kubernetes", "dask_kubernetes.operator"):
        monkeypatch.setitem(sys.modules, name, launchers)
    run = census.run
    monkeypatch.setattr(census, "run", lambda to, **it: run(to, **it | {"size": 4, "walls": 0}))
    exec(block, {})
    assert list(rush.merge(*tmp_path.iterdir())) == list(rush.enumerate(size=4))
