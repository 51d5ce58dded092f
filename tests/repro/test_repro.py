import json
import subprocess

import pytest

from backspec._records.backends import SHIPPED
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source
from repro_scripts import disagreements, lines_of_code, scripts_of
from support import HOSTILE, ROOT, backspec, write
from wrong_specs import WRONG, write_spec


def verdicts(files, backend):
    return list(scripts_of([Spec(*compile_spec(file)) for file in files], backend))


@pytest.mark.parametrize("backend", SHIPPED)
def test_every_bugs_script_ends_as_the_runner_does(tmp_path, backend):
    found = verdicts(sorted(ROOT.glob("specs/bugs/*.yaml")), backend)
    assert {verdict.status for verdict, _ in found} >= {"pass", "known"}
    staying = [(verdict, source) for verdict, source in found if not verdict.mode.move]
    assert disagreements(staying, backend, tmp_path) == []


def test_each_kind_of_wrong_contract_fails_its_script(tmp_path):
    for name, (text, *_) in WRONG.items():
        write_spec(tmp_path, name, text)
    found = verdicts(sorted(tmp_path.glob("*.yaml")), "numpy")
    assert [one.contract.name for one, _ in found if not one.breaks_contract] == ["stale"]
    assert disagreements(found, "numpy", tmp_path) == []


def test_a_specs_names_do_not_disturb_the_script(tmp_path):
    write(tmp_path / "own.py", "SCALE = 3\ndef call(inputs):\n    return inputs * SCALE")
    text = """
        title: t
        python: own.py
        inputs: {inputs: [[1, 2]], np: [[1, 1]]}
        params: {SCALE: 5, len: 7}
        layers: {model: {make: "layers.Dense(1, use_bias=False)", weights: [[[1], [1]]]}}
        call: model(call(inputs=inputs) + np) * SCALE + len
        also: [functional, nested, predict]
        expect: {values: [[62]]}
    """
    found = verdicts([write(tmp_path / "names.yaml", text)], "numpy")
    assert {verdict.status for verdict, _ in found} == {"pass"}
    assert disagreements(found, "numpy", tmp_path) == []


MASKED_LSTM = """
title: t
inputs: {x: {shape: [2, 3, 2], mask: [[true, true, false], [true, false, false]]}}
layers: {rnn: "layers.LSTM(2, return_sequences=True)"}
call: rnn(x)
masking: passes
expect: {shape: [2, 3, 2], dtype: float32}
modes: [eager, jit, predict]
"""


@pytest.mark.parametrize(
    ("spec", "most"),
    [
        (Spec(*compile_spec(ROOT / "specs/ops/cumsum.yaml")).in_modes(["eager"]), 15),
        (Spec(*compile_spec(ROOT / "specs/metrics/Precision.yaml")).in_modes(["eager"]), 20),
        (Spec.from_text(MASKED_LSTM), 30),
    ],
    ids=["op", "metric", "masked recurrent layer"],
)
def test_scripts_are_short(spec, most):
    own = spec.without_laws
    assert max(lines_of_code(source) for _, source in scripts_of([own], "jax")) <= most


def test_a_script_shows_the_runners_numbers(tmp_path):
    spec = Spec.from_text(MASKED_LSTM.replace("masking: passes", "")).in_modes(["eager"])
    ((verdict, source),) = scripts_of([spec], "jax")
    done = run_alone(tmp_path, f"{source}\nprint(got.tolist())", Target("jax", "cpu"))
    assert json.loads(done.stdout) == verdict.outcome.outputs[0].values.tolist(), done.stderr


def run_alone(folder, source, toolchain):
    python = toolchain.interpreter()
    return subprocess.run(
        [python, "-I", write(folder / "alone.py", source)], capture_output=True, text=True
    )


def test_one_script_fails_before_a_fix_and_passes_after_it(tmp_path):
    flags = ("--backend", "jax", "--mode", "jit", "--keras", "3.5.0")
    printed = backspec(tmp_path, "repro", "mask_inside_custom_layer", *flags)
    assert "mask_is_made, the first that breaks" in printed.err
    old = Target("jax", "cpu", keras=keras_source.choose("3.5.0"))
    assert "the output has no mask" in run_alone(tmp_path, printed.out, old).stderr
    assert run_alone(tmp_path, printed.out, Target("jax", "cpu")).returncode == 0


def test_a_script_expects_a_change_to_an_input_that_it_renames(tmp_path):
    write(tmp_path / "own.py", "def double(x):\n    x *= 2\n    return x")
    text = """
        title: t
        python: own.py
        inputs: {state: [1, 2]}
        call: double(state)
        reference: state * 2
        modes: eager
        cases:
          right:
            except: [{when: {mode: eager}, expect: {inputs: {state: [2, 4]}}, because: b}]
          wrong:
            except: [{when: {mode: eager}, expect: {inputs: {state: [2, 5]}}, because: b}]
    """
    found = verdicts([write(tmp_path / "s.yaml", text)], "numpy")
    assert [verdict.status for verdict, _ in found] == ["pass", "fail"]
    assert disagreements(found, "numpy", tmp_path) == []


def test_there_is_no_script_for_a_backend_that_the_spec_is_not_for(tmp_path):
    write(tmp_path / "s.yaml", "title: t\ncall: 1\nreference: 1\nbackends: torch")
    run = backspec(tmp_path, "repro", "s.yaml", "--backend", "numpy", "--mode", "eager")
    assert (run.status, run.out) == (2, "")
    assert "only for torch" in run.err


READING = """
from pathlib import Path
import beside

def total():
    files = Path("data/a.txt"), Path(__file__).with_name("b.txt"), beside.FILE
    return sum(float(file.read_bytes()[:1]) for file in files)
"""


def test_a_script_carries_the_files_that_its_spec_reads(tmp_path):
    folder = tmp_path / "spec"
    write(folder / "own.py", READING)
    write(folder / "beside.py", "import pathlib\nFILE = pathlib.Path(__file__).with_name('c.txt')")
    for name, digit in (("data/a.txt", 1), ("b.txt", 2), ("c.txt", 4)):
        write(folder / name, f"{digit}{HOSTILE}")
    text = """
        title: t
        python: own.py
        inputs: {x: [1, 2]}
        call: x * total()
        reference: x * 7
        modes: [eager, train_eager]
    """
    found = verdicts([write(folder / "s.yaml", text)], "numpy")
    assert [verdict.status for verdict, _ in found] == ["pass"] * 2
    assert disagreements(found, "numpy", tmp_path) == []


def test_building_the_layers_takes_no_step_of_torchs_optimizer(tmp_path):
    spec = Spec.from_text("""
title: t
inputs: {x: [[1]]}
layers:
  unbuilt: layers.Dense(2)
  w: keras.Variable([[5.0]])
  sgd: optimizers.SGD(1.0)
call: "[unbuilt(x), sgd.apply([x], [w]), w * 1][2]"
expect: {values: [[4]]}
modes: eager
""")
    found = list(scripts_of([spec], "torch"))
    assert [verdict.status for verdict, _ in found] == ["pass"]
    assert disagreements(found, "torch", tmp_path) == []


UNBUILDABLE = """
import os
import keras

class Layer(keras.Layer):
    def build(self, shape):
        self.first = self.add_weight(shape=(), initializer="zeros")
        if "FIXED" not in os.environ and not hasattr(self, "has_tried"):
            self.has_tried = True  # So that a second call on the same layer would hide the bug.
            raise KeyError("the build's own error")
        self.second = self.add_weight(shape=(), initializer="zeros")

    def call(self, x):
        return x * self.first + self.second
"""


@pytest.mark.parametrize(
    "rest",
    [
        "layers: {layer: {make: Layer(), weights: [2, 1]}}\nmodes: eager\nreference: 2 * x + 1",
        "layers: {layer: Layer()}\nmodes: predict\nreference: 0 * x",
    ],
    ids=["with weights", "without"],
)
def test_a_script_ends_with_the_error_of_a_build_until_that_is_fixed(tmp_path, monkeypatch, rest):
    write(tmp_path / "own.py", UNBUILDABLE)
    text = f"title: t\npython: own.py\ninputs: {{x: [[1, 2]]}}\ncall: layer(x)\n{rest}"
    ((verdict, source),) = verdicts([write(tmp_path / "s.yaml", text)], "numpy")
    assert "the build's own error" in verdict.failures[0].cause
    done = run_alone(tmp_path, source, Target("numpy", "cpu"))
    assert "the build's own error" in done.stderr.partition("Traceback")[2]
    monkeypatch.setenv("FIXED", "1")
    assert run_alone(tmp_path, source, Target("numpy", "cpu")).returncode == 0


def test_hostile_text_stays_text(tmp_path):
    words = json.dumps(f"coding: rot13 {HOSTILE}\nraise SystemExit(9)\r\u2028'''\"\"\"\\")
    call = json.dumps(f"int({HOSTILE!r})")
    expect = '{raises: {type: ValueError, match: "\'q\'|\\"\\n"}}'
    write(
        tmp_path / "a\nb.yaml",
        f"title: {words}\ncases: {{{words}: {{call: {call}, expect: {expect}}}}}".replace(
            "'q'|", "</script>|"
        ),
    )
    printed = backspec(tmp_path, "repro", "a\nb.yaml", "--backend", "numpy", "--mode", "eager")
    assert printed.out.replace("\n", "").isprintable()
    done = run_alone(tmp_path, printed.out, Target("numpy", "cpu"))
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--backend", "numpy", "--mode", "jit"], "no jit script for numpy/cpu"),
        (["--backend", "jax", "--mode", "fit"], "does not run in fit"),
        (["--backend", "jax", "--mode", "jit", "--case", "nope"], "unknown case 'nope'"),
    ],
)
def test_bad_usage_prints_no_script(tmp_path, flags, said):
    run = backspec(tmp_path, "repro", "sort_nan_last", *flags)
    assert (run.status, run.out) == (2, "")
    assert said in run.err
