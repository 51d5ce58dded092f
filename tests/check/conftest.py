import pytest

from backspec_tools._check import examination, inputs, source
from backspec_tools._engine.targets import Target


@pytest.fixture(scope="module")
def examine(tmp_path_factory):
    """`check`, with each backend imported once for all the tests of a file."""
    scratch = tmp_path_factory.mktemp("scratch")
    with examination.start(900) as scheduler:

        def run(file, name, backends=("jax", "tensorflow"), modes=(), given=None, complete=True):
            needs_input = bool(given) or name[0].isupper() or name.startswith("compiled")
            request = examination.Request(
                source.from_text(f"{file}:{name}", [], scratch),
                [inputs.parse(given or "None,4")] * needs_input,
                [Target(backend, "cpu") for backend in backends],
                modes,
            )
            report = examination.examine(request, None, scheduler)
            assert bool(report.unavailable) != complete
            return report

        yield run
