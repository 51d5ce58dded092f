import pytest
from hypothesis import settings

from backspec._spec.compiler import compile_spec
from support import write

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def compiled(tmp_path):
    """Compiles a spec's text into its plan and contract."""
    return lambda text: compile_spec(write(tmp_path / "spec.yaml", text), "spec.yaml")
