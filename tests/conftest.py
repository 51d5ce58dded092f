import re

import pytest
from hypothesis import HealthCheck, settings

from backspec._spec.compiler import compile_spec
from support import write

# Nothing here may depend on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# CI hands whole files to two workers. Those that start Bazel or frameworks take longest, so they go
# first, and the quick ones fill the gap at the end.
SLOW = """bazel moving pack test_package.py check repro training reach cluster test_docs.py hunt
observe catalogue cli false_greens report"""


def pytest_collection_modifyitems(items):
    ranks = {name: n for n, name in enumerate(SLOW.split())}
    items.sort(key=lambda item: ranks.get(re.sub(r"^tests/|(/|::).*", "", item.nodeid), len(ranks)))


@pytest.fixture
def compiled(tmp_path):
    """Compiles a spec's text into its plan and contract."""
    return lambda text: compile_spec(write(tmp_path / "spec.yaml", text), "spec.yaml")
