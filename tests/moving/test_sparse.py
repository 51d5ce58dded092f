"""Sparse and ragged inputs, and the check `storage`, from the spec to the script and the page."""

import pytest

from backspec._judge.verdicts import judge
from backspec._records.observation import Output
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._engine.specs import Spec
from backspec_tools._hunt import origin
from backspec_tools._report.details import Details, Flags
from repro_scripts import disagreements, scripts_of
from support import observed, output, returned, write

X = "{values: [[1, 0], [0, -2]], sparse: true}"


@pytest.mark.parametrize(
    ("tensor", "more", "message"),
    [
        ("{shape: [2, 3], sparse: true, ragged: [3, 1]}", "", "give only one of"),
        ("{shape: [2], sparse: true, mask: [true, false]}", "", "give only one of"),
        ("{shape: [2, 3], ragged: [2, 1]}", "", "2 rows, the longest of 2, do not fit"),
        ("{values: 3, sparse: true}", "", "needs an axis"),
        (X, "modes: [export_onnx]", "takes dense inputs, and x is sparse"),
        ("{shape: [2], sparse: true}", "modes: [train]", "SciPy matrix and needs two axes"),
        (X, "expect: {storage: spares}", "sparse"),
    ],
)
def test_a_bad_input_is_refused_with_its_cause(compiled, tensor, more, message):
    with pytest.raises(SpecError, match=message):
        compiled(f"title: t\ninputs: {{x: {tensor}}}\ncall: ops.abs(x)\nreference: x\n{more}\n")


PLANTED = """
    from keras import ops

    def densifying(x):
        return ops.convert_to_tensor(ops.negative(x), sparse=False)

    def with_half_the_gradient(x):
        half = ops.multiply(x, 0.5)
        return ops.add(half, ops.stop_gradient(half))
"""
SPEC = f"""
    title: t
    python: planted.py
    inputs:
      x: {X}
      rows: {{shape: [2, 2], ragged: [2, 1]}}
    cases:
      sound:
        call: ops.negative(x)
        reference: -x
        modes: [eager, symbolic, jit]
        expect: {{storage: sparse}}
      densifies:
        call: densifying(x)
        reference: -x
        modes: [eager, symbolic]
        expect: {{storage: sparse}}
      ragged:
        call: ops.negative(rows)
        reference: -rows
        modes: [eager, predict]
        expect: {{storage: ragged}}
      right_gradient:
        call: ops.negative(rows)
        reference: -rows
        modes: [grad]
        expect: {{grad: {{rows: numeric}}}}
        except: [xla_lacks_sparse_kernels]
      wrong_gradient:  # The compiled run raises, as the rule says. The eager one still counts.
        call: with_half_the_gradient(rows)
        reference: rows
        modes: [grad]
        expect: {{grad: {{rows: numeric}}}}
        except: [xla_lacks_sparse_kernels]
      compiles_after_all:
        call: ops.negative(x)
        reference: -x
        modes: [grad]
        expect: {{grad: {{x: numeric}}}}
        except: [xla_lacks_sparse_kernels]
      scipy:
        layers: {{model: "keras.Sequential([keras.Input((2,)), layers.Identity()])"}}
        call: model.predict(x, verbose=0)
        reference: x
        modes: [train_eager]
"""


def test_planted_faults_are_red_in_the_runner_and_in_its_scripts(tmp_path):
    write(tmp_path / "planted.py", PLANTED)
    spec = Spec(*compile_spec(write(tmp_path / "spec.yaml", SPEC)))
    written = list(scripts_of([spec], "tensorflow"))
    assert len(written) == sum(len(case.modes) for case in spec.plan.cases)
    assert {(x.case.name, x.mode.name): x.failed for x, _ in written if x.red} == {
        ("densifies", "eager"): ["storage"],
        ("densifies", "symbolic"): ["storage"],
        ("wrong_gradient", "grad"): ["grad"],
        ("compiles_after_all", "grad"): ["raises"],
    }
    assert not disagreements(written, "tensorflow", tmp_path)


def test_a_hunt_starts_only_from_dense_cases(tmp_path):
    text = f"""
        title: t
        inputs: {{x: [[1, 0]]}}
        call: ops.abs(x)
        reference: np.abs(x)
        cases:
          dense: {{}}
          takes: {{inputs: {{x: {X}}}}}
          makes: {{expect: {{storage: sparse}}}}
    """
    found = origin.read(write(tmp_path / "spec.yaml", text))
    assert [start.plan.name for start in found.starts] == ["dense"]


def test_the_page_says_which_backend_has_another_storage(compiled):
    plan, contract = compiled(
        f"title: t\ninputs: {{x: {X}}}\ncall: x\nreference: x\nmodes: eager\n"
        "expect: {storage: sparse}\n"
    )
    dense = output([[1, 0], [0, -2]])
    sides = {"jax": Output((2, 2), "float32", dense.values, storage="sparse"), "tensorflow": dense}
    verdicts = [list(judge(contract, observed(returned(y), backend=k))) for k, y in sides.items()]
    (case,) = Details(Spec(plan, contract), verdicts, Flags()).whole()["cases"]
    (run,) = case["runs"]
    assert case["inputs"][0]["label"] == "x: sparse float32 [2, 2]"
    assert "tensorflow/cpu differs from jax/cpu in the storage of output." in run["headline"]
    (panel,) = run["panels"]
    assert [x["type"] for x in panel["columns"]] == ["sparse float32 [2, 2]", "float32 [2, 2]"]
    assert panel["expected"][0]["type"].startswith("sparse")
