import pytest

from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._catalogue import coverage, known_bugs
from backspec_tools._engine.specs import Spec
from support import backspec, write

SUM = """
    title: t
    inputs: {x: [[1, 2]]}
    params: {options: {axis: 0}}
    cases:
      good: {call: "ops.abs(keras.ops.numpy.sum(x, **options))", reference: x.sum(0), modes: eager}
      refused: {call: "ops.sum(x, 5, keepdims=True)", expect: {raises: Exception}}
"""


def test_coverage_is_counted_from_real_calls_in_a_symbols_own_spec(tmp_path):
    write(tmp_path / "ops/sum.yaml", SUM)
    write(tmp_path / "ops/max.yaml", "title: t\ncall: ops.amax([1])\nreference: 1")
    write(tmp_path / "ops/exp.yaml", "title: ops.exp(1)\ncall: ops.log(1)\nreference: 0")
    write(tmp_path / "ops/sin.yaml", "title: t\ncall: ops.sin()\nexpect: {raises: TypeError}")
    run = backspec(tmp_path, "coverage", ".")
    rows = {row["symbol"]: row for row in run.document["symbols"] if row["specs"]}
    assert sorted(rows) == ["ops.amax", "ops.sum"]
    assert rows["ops.sum"]["arguments"] == ["axis", "x"]
    assert rows["ops.sum"]["unused_arguments"] == ["keepdims"]
    assert rows["ops.sum"]["modes"] == ["eager"]
    assert run.status == 1
    assert " ops.exp " in run.out.partition("MISSING")[2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"ops.sum" = "why"', "needs no exemption"),
        ('"ops.srot" = "why"', "did you mean 'ops.sort'"),
        ('"ops.sort" = ""', "needs a reason"),
        ("ops.sort", "line 1"),
    ],
)
def test_an_exemption_cannot_rot(tmp_path, line, cause):
    covers = coverage.measure([Spec(*compile_spec(write(tmp_path / "ops/sum.yaml", SUM)))])
    with pytest.raises(SpecError, match=cause):
        coverage.exemptions(covers, write(tmp_path / "exempt.toml", line + "\n"))


def test_the_page_of_known_bugs_puts_silent_ones_first_and_keeps_text_as_text(compiled):
    _, contract = compiled("""
        title: t
        call: 1
        reference: 1
        known:
          - {when: {mode: jit}, fails: raises, because: Loud.}
          - {when: {backend: jax}, fails: values, because: "Silent <b>a|b</b> [x](y) `a*b`."}
    """)
    page = known_bugs.page([contract])
    assert page.index("Silent &lt;b&gt;a\\|b&lt;/b&gt; \\[x\\](y) `a*b`.") < page.index("Loud.")


def test_the_page_has_a_row_for_each_cause_and_leads_with_silent_ones_on_ordinary_inputs(compiled):
    _, contract = compiled("""
        title: t
        call: 1
        reference: 1
        known:
          - {fails: values, because: b, cause: a-rare, severity: edge, owner: keras}
          - {fails: raises, because: b, cause: b-loud, severity: serious, owner: keras}
          - {when: {backend: jax}, fails: raises, because: Loud., cause: c-twin, severity: serious,
             issue: "https://github.com/jax-ml/jax/issues/1"}
          - {when: {backend: torch}, fails: values, because: Silent., cause: c-twin,
             severity: serious, owner: jax}
    """)
    page = known_bugs.page([contract])
    assert "model-labelled" in page
    assert page.split("## With no record yet: ")[1].startswith("Silent wrong answers, on ordinary")
    twin, loud, rare = (line for line in page.splitlines() if line.startswith("| `"))
    assert twin.startswith("| `c-twin`<br>Silent. | serious | jax | silently wrong on torch (")
    assert "<br>raises on jax (eager, symbolic, traced, jit) |" in twin
    assert twin.endswith("[jax#1](https://github.com/jax-ml/jax/issues/1) |")
    assert (loud[3:9], rare[3:9]) == ("b-loud", "a-rare")


MODEL = """
    title: t
    inputs: {x: [[1, 2]], y: [[3]]}
    layers: {model: "keras.Sequential([keras.Input((2,)), layers.Dense(1)])"}
    compile: optimizers.SGD(0.1), loss="mse"
    call: model.fit(batches("PyDataset", x, y, batch_size=1, workers=2), epochs=1)
    expect: {logs: {loss: [1]}}
"""
OVERRIDE = """
    import keras
    class Own(keras.Model):
        def compute_loss(self, x, y, y_pred): ...
"""
VARIABLE = """
    title: t
    layers: {w: "keras.Variable([1.0], trainable=False)"}
    call: w.assign([2.0])
    modes: eager
    expect: {state: {w: [[2]]}}
"""


def test_methods_and_gathered_symbols_count_in_the_families_about_training(tmp_path):
    for name in ("compile", "fit", "evaluate", "PyDataset", "compute_metrics"):
        write(tmp_path / f"training/{name}.yaml", MODEL)
    write(tmp_path / "training/own.py", OVERRIDE)
    write(
        tmp_path / "training/compute_loss.yaml",
        MODEL.replace("keras.Sequential", "Own") + "    python: own.py",
    )
    write(tmp_path / "optimizers/SGD.yaml", MODEL)
    write(tmp_path / "variables/Variable.yaml", VARIABLE)
    covers = coverage.measure(Spec(*compile_spec(file)) for file in tmp_path.rglob("*.yaml"))
    assert {one.symbol.name: one.arguments for one in covers if one.specs} == {
        "Model.compile": {"optimizer", "loss"},
        "Model.fit": {"x", "epochs"},
        "Model.compute_loss": set(),
        "utils.PyDataset": {"workers"},
        "optimizers.SGD": {"learning_rate"},
        "Variable": {"initializer", "trainable"},
    }
    assert all(one.checks_values for one in covers if one.specs)


MOVED = """
    title: t
    inputs: {x: [[1, 2]]}
    layers: {model: "keras.Sequential([keras.Input((2,)), layers.Dense(1)])"}
    expect: {shape: [1, 1]}
"""
WRITTEN = """
    write: [model.quantize(mode="int8"), 'model.save("m.keras", overwrite=True)']
    call: keras.models.load_model("m.keras", compile=False)(x)
    modes: [to_next]
"""


def measured(folder):
    covers = coverage.measure(Spec(*compile_spec(file)) for file in folder.rglob("*.yaml"))
    return {one.symbol.name: one.arguments for one in covers if one.specs}


def test_calls_count_on_both_sides_of_a_move(tmp_path):
    for name in ("saving/save", "saving/load_model", "saving/save_model", "quantizers/quantize"):
        write(tmp_path / f"{name}.yaml", MOVED + WRITTEN)
    assert measured(tmp_path) == {
        "Model.quantize": {"mode"},
        "Model.save": {"filepath", "overwrite"},
        "saving.load_model": {"filepath", "compile"},
    }


def test_an_export_mode_counts_as_a_call_of_export(tmp_path):
    file, text = tmp_path / "export/export.yaml", MOVED + "    call: model(x)\n"
    write(file, text + "    modes: [to_next]")
    assert measured(tmp_path) == {}
    write(file, text + "    modes: [export_onnx]\n    export: {options: input_signature=None}")
    arguments = {"filepath", "format", "verbose", "input_signature"}
    assert measured(tmp_path) == {"Model.export": arguments}
