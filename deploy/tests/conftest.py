from collections.abc import Iterator

import pytest
from cluster import Cluster, control_plane


@pytest.fixture(scope="session")
def administrator(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    with control_plane(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def cluster(administrator: Cluster) -> Cluster:
    return administrator.restricted_namespace()
