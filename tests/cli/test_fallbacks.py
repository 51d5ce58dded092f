"""What `fallbacks` says of missing kernels and of versions."""

import dataclasses

import pytest

from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from support import backspec, observed, output, raised, returned
from wrong_specs import write_spec

RIGHT = returned(output([1, 3]))
VERSIONS = {"keras": "3.16.0", "tensorflow": "2.22.0", "numpy": "2.5.5"}


def lacking(message):
    return raised("NotImplementedError", "RuntimeError", message=message)


def fallbacks(folder, specs, **versions):
    """`specs` has each one's expectation, and its outcomes on the CPU and on the GPU."""
    saved = Saved()
    for n, (name, (expect, *outcomes)) in enumerate(specs.items()):
        spec = Spec(*compile_spec(write_spec(folder, name, f"call: x + {n}\nexpect: {expect}")))
        saved.add_specs([spec])
        for device, outcome, own in zip(("cpu", "cuda"), outcomes, ({}, versions), strict=True):
            seen = observed(outcome, backend="tensorflow", device=device)
            saved.add(spec, dataclasses.replace(seen, versions=VERSIONS | own))
    saved.write(folder / "run.zip")
    return backspec(folder, "fallbacks", "--from", "run.zip")


def test_a_missing_kernel_is_named_apart_from_wrong_answers(tmp_path):
    values, no_relu = "{values: [1, 3]}", lacking("no GPU kernel for Relu")
    mps = "The operator 'aten::qr.out' is not currently implemented for the MPS device. If you"
    specs = {
        "absent": (values, RIGHT, no_relu),
        "cuda": (values, RIGHT, lacking("\"elu_cuda\" not implemented for 'Int'")),
        "mps": (values, RIGHT, lacking(mps)),
        "refused": ("{raises: ValueError}", raised("ValueError"), no_relu),
        "wrong": (values, RIGHT, returned(output([1, 2]))),
    }
    run = fallbacks(tmp_path, specs)
    kernels = {row["spec"]: row["runs"][0]["missing_kernel"] for row in run.document["fallbacks"]}
    assert kernels == {
        "absent": "Relu",
        "cuda": "elu_cuda",
        "mps": "aten::qr.out",
        "refused": "Relu",
        "wrong": None,
    }
    assert run.status == 1
    assert run.out.replace(f"{tmp_path}/", "").splitlines()[1:] == [
        "  Wrong results, with no error:",
        "    wrong.yaml  default eager: values differ at 1 of 2 positions",
        "  No kernel, so keep these on the CPU:",
        "    absent.yaml  default eager: Relu",
        "    cuda.yaml  default eager: elu_cuda",
        "    mps.yaml  default eager: aten::qr.out",
        "    refused.yaml  default eager: Relu",
    ]


def test_many_specs_fit_one_screen(tmp_path):
    wrong = ("{values: [1, 3]}", RIGHT, returned(output([1, 2])))
    run = fallbacks(tmp_path / "specs", {f"op{n}": wrong for n in range(60)})
    assert len(run.out.splitlines()) < 10
    assert {f"op{n}" for n in range(60)} <= set(run.out.replace(",", " ").split())


@pytest.mark.parametrize(("library", "count"), [("keras", 1), ("tensorflow", 1), ("numpy", 0)])
def test_other_versions_get_one_note_and_the_same_status(tmp_path, library, count):
    specs = dict.fromkeys(("one", "two"), ("{values: [1, 3]}", RIGHT, RIGHT))
    run = fallbacks(tmp_path, specs, **{library: "3.99"})
    subject = {"backend": "tensorflow", "device": "cuda", "library": library}
    difference = subject | {"on_cpu": VERSIONS[library], "on_device": "3.99"}
    assert (run.status, run.document["version_differences"]) == (0, [difference] * count)
    note = f"note: tensorflow/cuda ran {library} 3.99 and the CPU ran {VERSIONS[library]}"
    assert run.out.count(note) == count
