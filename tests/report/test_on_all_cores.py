"""A saved run's report is made in several processes, and must not depend on how many."""

from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from support import backspec, observed, output, returned

SPEC = "title: t\ninputs: {x: [%d]}\nmodes: eager\ncall: ops.abs(x)\nreference: x\n"


def test_the_page_and_the_results_are_those_of_one_process(tmp_path):
    saved, specs = Saved(), [Spec.from_text(SPEC % n, f"s{n}.yaml") for n in range(50)]
    saved.add_specs(specs)
    for n, spec in enumerate(specs):
        for backend in ("jax", "torch"):
            wrong = backend == "torch" and n == 47
            saved.add(spec, observed(returned(output([n + wrong])), backend=backend))
    saved.write(tmp_path / "run.zip")
    found = []
    for jobs in "13":
        done = backspec(tmp_path, "report", "--from=run.zip", "--jobs", jobs)
        found.append((done, (tmp_path / "report.html").read_bytes()))
    assert found[0] == found[1]
    assert (done.status, [row["spec"] for row in done.rows(status="fail")]) == (1, ["s47"])
