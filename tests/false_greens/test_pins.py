"""A known bug must not hide a new one."""

import dataclasses
import random
import re
import shutil
from pathlib import Path

from backspec._judge import terms
from backspec._judge.verdicts import judge
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._catalogue import causes
from backspec_tools._engine.compiling import Listener, compile_specs
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from support import ROOT, backspec, write

HIDING = Path(__file__).with_name("specs") / "known_hides_other_output.yaml"


def pin(folder, *arguments):
    return backspec(folder, "pin", *arguments, "--backend", "jax")


def test_a_pin_holds_a_bug_to_what_it_does(tmp_path):
    text = re.sub("match: '.*', ", "", HIDING.read_text().replace("* 1000", "* 1"))
    spec = write(tmp_path / "s.yaml", text + "# Mine.\n")
    assert "warning: s.yaml:7: this entry has no pin" in backspec(tmp_path, "lint", "s.yaml").err
    assert backspec(tmp_path, "lint", "s.yaml", "--strict").status == 2
    assert pin(tmp_path, "s.yaml").status == 0
    pinned = spec.read_text()
    assert "# Mine.\npins:" in pinned
    assert 'of: "values: output 0", says: "float32", at: "0-1", gives: [2, 3]' in pinned
    assert (pin(tmp_path, "s.yaml").status, spec.read_text()) == (0, pinned)
    assert backspec(tmp_path, "lint", "s.yaml", "--strict").status == 0
    assert backspec(tmp_path, "run", "s.yaml", "--backend", "jax").statuses() == {"eager": "known"}

    spec.write_text(pinned.replace("x * 1)", "x * 1000)"))
    run = backspec(tmp_path, "run", "s.yaml", "--backend", "jax")
    assert (run.status, "the bug has changed: `values: output 1` fails too" in run.out) == (1, True)

    spec.write_text(pinned.replace("known:", "except: []\n#").replace("  - {when", "#"))
    assert pin(tmp_path, "s.yaml").status == 0
    assert "pins:" not in spec.read_text()


def test_an_entrys_match_must_cover_each_failing_output_if_it_has_no_pin(tmp_path):
    shutil.copy(HIDING, tmp_path)
    assert backspec(tmp_path, "run", ".", "--backend", "jax").statuses() == {"eager": "fail"}
    before = (tmp_path / HIDING.name).read_text()
    assert (pin(tmp_path, ".").status, (tmp_path / HIDING.name).read_text()) == (1, before)


def test_an_expectation_files_entries_are_pinned_too(tmp_path):
    text = "title: t\ninputs: {x: [1, 2]}\nmodes: eager\nreference: x\ncall: "
    flags = ("run", "s.yaml", "--backend", "numpy", "--expectations", "known.yaml")
    write(tmp_path / "s.yaml", text + "x + 1")
    assert backspec(tmp_path, *flags, "--update").status == 0
    write(tmp_path / "s.yaml", text + "x + 2")
    assert "the bug has changed" in backspec(tmp_path, *flags).out
    assert backspec(tmp_path, *flags, "--update").status == 0
    assert backspec(tmp_path, "lint", "known.yaml", "s.yaml", "--strict").status == 0
    write(tmp_path / "s.yaml", text + "x")
    assert backspec(tmp_path, *flags, "--update").status == 0
    assert (tmp_path / "known.yaml").read_text() == "format: 1\nknown: []\n"


SECOND_FAULT = """
def second_fault(call, place, owners):
    import keras, numpy as np
    from backspec._observe import masks, tensors
    try:
        leaves = tensors.flatten(call())
    except Exception as error:
        raise type(error)("another cause") if type(error) is ValueError else OSError(error)
    filled = [n for n, y in enumerate(leaves) if tensors.is_tensor(y) and np.prod(y.shape)]
    if not filled:
        for owner in owners:  # A step of training returns nothing, and leaves its result in these.
            for variable in getattr(owner, "variables", [owner] * hasattr(owner, "assign")):
                variable.assign(variable + 1)
        return [*leaves, keras.ops.ones(1)]
    n = filled[int(place * len(filled))]
    values = np.array(keras.ops.convert_to_numpy(leaves[n]))
    old = values.flat[(at := int(place * values.size))]
    values.flat[at] = 0 if old != old or abs(old * 1.0) > 0.5 else 1
    changed = keras.ops.convert_to_tensor(values)
    masks.set_mask(changed, masks.get_mask(leaves[n]))
    return [*leaves[:n], changed, *leaves[n + 1 :]]
"""


def leaves_a_value_open(case):
    """The fault changes any one value, so it may hit padding, or one of a random draw."""
    is_about_values = not case.law or "values" in case.compare
    return case.draws or case.expect.every.only_unmasked or not is_about_values


def test_a_second_fault_in_30_drawn_cases_with_a_known_entry_is_red():
    generator, drawn = random.Random(13), []
    for spec in compile_specs([ROOT / "specs"], Listener())[0]:
        # The planted fault makes a dense tensor, and some backends would not run the others.
        dense = {x.name for x in spec.plan.cases if not any(y.storage for y in x.inputs.values())}
        for case in (x for x in spec.contract.cases if x.known and x.name in dense):
            if "eager" not in case.modes or leaves_a_value_open(case):
                continue
            for backend in ("jax", "tensorflow", "torch", "numpy"):
                whens = (bug.when for bug in causes.current(case))
                if any(terms.holds(x, Observation(backend, "cpu", {}, ()), "eager") for x in whens):
                    drawn.append((spec, case.name, Target(backend, "cpu")))
    statuses = []
    with Scheduler() as scheduler:
        for whole, name, target in generator.sample(drawn, 30):
            spec = whole.in_modes(["eager"], [name])
            (case,) = spec.plan.cases
            (before,) = judge(spec.contract, scheduler.observe(spec.plan, target))
            # In the step that has the known bug: if that raises, the later ones are not judged.
            calls, step = list(case.calls), [x is before.focus for x in before.parts].index(True)
            owners = ", ".join(layer.name for layer in case.layers)
            calls[step] = f"second_fault(lambda: {calls[step]}, {generator.random()}, [{owners}])"
            planted = dataclasses.replace(
                case,
                call=calls[-1],
                earlier_calls=tuple(calls[:-1]),
                python=case.python + SECOND_FAULT,
            )
            (after,) = judge(spec.contract, scheduler.observe(Plan((planted,)), target))
            statuses += [(spec.contract.path, name, target.label, x.red) for x in (before, after)]
    assert [one for one in statuses[::2] if one[-1]] == []
    assert [one for one in statuses[1::2] if not one[-1]] == []
