"""The cluster that the tests share."""

import pytest

from cluster import Cluster


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        cluster.boot()
        cluster.add_worker()
        yield cluster
    finally:
        cluster.stop()


@pytest.fixture
def cluster(running):
    """Give a scheduler with one worker, which runs whatever it is given."""
    running.allow()
    return running


@pytest.fixture
def bare(tmp_path_factory):
    """Give a scheduler of the test's own, with no worker."""
    cluster = Cluster(tmp_path_factory.mktemp("bare"))
    try:
        cluster.boot()
        yield cluster
    finally:
        cluster.stop()
