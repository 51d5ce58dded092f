"""Symbols that Keras lacks get the laws, and each law sees a fault that their specs miss."""

from pathlib import Path

import pytest

from backspec._records.contract import law_of
from backspec._spec.laws import files
from support import backspec, keras_checkout, write

SOURCE = Path(__file__).with_name("made_up.py").read_text()
SPECS = {
    "total": """
        title: total adds along some axes
        python: made_up.py
        inputs: {x: {shape: [2, 3, 4]}}
        matrix: {axis: [1, (0, 1)]}
        call: total(x, axis=axis)
        reference: x.sum(axis)
        modes: [eager, symbolic]
        """,
    "Pool1D": """
        title: Pool1D scales the mean of the steps
        python: made_up.py
        inputs: {x: {shape: [2, 3, 4]}}
        layers: {pool: {make: Pool1D(2.0), weights: {w: [1, 2, 3, 4]}}}
        call: pool(x)
        modes: [eager, symbolic]
        cases:
          plain: {reference: 2 * w * x.mean(1)}
          masked: {inputs: {x: {shape: [2, 3, 4], mask: [[true, true, false], [true, false, false]]}}, masking: [consumes, drops], modes: [eager], reference: "2 * w * x.mean(1, where=x_mask[..., None])"}
          half: {config: {dtype_policy: mixed_float16}, reference: 2 * w * x.mean(1), expect: {dtype: float16, tolerance: {atol: 0.02}}}
        """,  # noqa: E501
    "Miss": """
        title: Miss is the mean distance
        python: made_up.py
        inputs: {y: {shape: [4]}, p: {shape: [4]}}
        call: Miss()(y, p)
        reference: np.abs(y - p).mean()
        modes: [eager]
        """,
    "Double": """
        title: Double is evaluated with a weight on its loss
        python: made_up.py
        inputs: {x: {shape: [5, 1]}, y: {shape: [5, 1]}}
        layers: {model: Double()}
        compile: loss="mse", loss_weights=3.0
        call: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
        expect: {logs: {loss: 3 * np.mean((2 * x - y) ** 2)}}
        modes: [train]
        """,
}
LAWS = {
    "total": """arrays variables numpy_integers other_end axes_in_any_order axis_out_of_range
        unknown_axis dtypes""",
    "Pool1D": """channels_first global_data_format global_dtype_policy from_config reloaded
        output_shape mask_by_keyword input_keeps_its_mask more_padding mask_two_layers_later
        second_call sample_alone in_a_pipeline in_a_model later_weights later_weights_compiled""",
    "Miss": "whole_weights",
    "Double": "steps_per_execution kinds_of_data variable_settings",
}
FAULTS = [(name, law) for name, laws in LAWS.items() for law in laws.split()]
# These laws are about the ops that NumPy has too, or about two operands.
OF_ADD = {
    "lists": "isinstance(a, list)",
    "python_numbers": "isinstance(b, float)",
    "no_axes": "getattr(a, 'shape', None) == getattr(b, 'shape', None) == ()",
    "dtype_pairs": "type(a).__name__ == 'KerasTensor' and a.dtype != getattr(b, 'dtype', a.dtype)",
}


def red_laws(rows):
    return {law_of(row["case"]) for row in rows if row["status"] == "fail"}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("laws")
    for name, law in [*FAULTS, *((name, "none") for name in SPECS)]:
        write(folder / law / f"{name}.yaml", SPECS[name])
        write(folder / law / "made_up.py", SOURCE.replace('FAULT = ""', f'FAULT = "{law}"'))
    return backspec(folder, "run", ".", "--backend", "tensorflow")


def test_every_law_has_a_planted_fault():
    assert {law for _, law in FAULTS} | OF_ADD.keys() == files.every().keys()


@pytest.mark.parametrize("name", SPECS)
def test_a_sound_symbol_gets_the_laws_and_keeps_them(run, name):
    rows = run.rows(path=f"none/{name}.yaml")
    assert not [row for row in rows if row["status"] != "pass"]
    assert {law_of(row["case"]) for row in rows} >= set(LAWS[name].split())


@pytest.mark.parametrize(("name", "law"), FAULTS)
def test_a_fault_that_the_spec_misses_breaks_its_law(run, name, law):
    red = red_laws(run.rows(path=f"{law}/{name}.yaml"))
    assert law in red
    assert "" not in red


@pytest.mark.parametrize("law", OF_ADD)
def test_a_fault_in_one_of_keras_ops_breaks_its_law(tmp_path, law):
    write(
        tmp_path / "add.yaml",
        """
        title: add adds
        inputs: {a: [1, 2], b: [3, 5]}
        call: ops.add(a, b)
        reference: a + b
        modes: [eager, symbolic]
        """,
    )
    wrong = f"\n_add = add\nadd = lambda a, b: _add(a, b) > 99 if {OF_ADD[law]} else _add(a, b)\n"
    with (keras_checkout(tmp_path / "keras") / "keras/ops/__init__.py").open("a") as file:
        file.write(wrong)
    run = backspec(tmp_path, "run", "add.yaml", "--backend", "numpy", "--keras", "keras")
    assert red_laws(run.rows()) == {law}
