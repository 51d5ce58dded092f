"""A runtime's results are the file's own, and a loader runs nothing that a file holds."""

import dataclasses
import subprocess
import textwrap

import numpy as np
import pytest

from backspec._judge.verdicts import judge
from backspec._observe import case_files
from backspec._observe.runtimes import serving
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments
from support import ROOT, write

HEAD = "title: t\ninputs: {x: [[1.5, 2]]}\n"
EXPORTS = """
python: models.py
modes: [export_saved_model, export_litert]
cases:
  keys:
    layers: {model: Keyed()}
    export: {model: model}
    call: model(x)
    reference: dict(a2=2 * x, a10=10 * x)
  twelve:
    call: "[x * n for n in range(2, 14)]"
    reference: "[x * n for n in range(2, 14)]"
  bfloat16:
    call: ops.cast(x, "bfloat16")
    reference: x
    expect: {dtype: bfloat16}
"""
MODELS = """
import keras

class Keyed(keras.Model):
    def call(self, x):
        return {"a2": x * 2, "a10": x * 10}
"""
SHOW = """
import importlib, sys
import numpy as np
sys.path.insert(0, {runners!r})

def show(file, x):
    try:
        served = importlib.import_module("backspec._observe.runtimes.{runtime}").load(file)
        outputs = served(dict(x=x), False)
        print(*(f"{{y.dtype.name}} {{y.astype(float).tolist()}}" for y in outputs))
    except Exception as error:
        print(type(error).__name__, *str(error).split())
"""


def printed(folder, lock, source, runtime=""):
    """The lines that `source` prints in a toolchain. It may `show` what a file gives."""
    head = SHOW.format(runners=str(ROOT / "runners"), runtime=runtime)
    python = environments.python_environment(lock) / "bin/python"
    command = [python, "-I", "-c", head + textwrap.dedent(source)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def verdicts(spec, backend):
    plan, contract = spec
    with Scheduler() as scheduler:
        return list(judge(contract, scheduler.observe(plan, Target(backend, "cpu"))))


def test_outputs_keep_their_order_and_only_what_a_runtime_cannot_hand_over_is_red(
    compiled, tmp_path
):
    write(tmp_path / "models.py", MODELS)
    found = verdicts(compiled(HEAD + EXPORTS), "tensorflow")
    red = {(x.case.name, x.mode.name): x.failed for x in found if x.status != "pass"}
    assert (len(found), red) == (6, {("bfloat16", "export_litert"): ["setup"]})


@pytest.fixture(scope="module")
def onnx_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("onnx")
    (folder / "inner").mkdir()
    source = """
    import onnx
    from onnx import TensorProto as T, helper

    def save(file, node, dtype, weights=()):
        x, y = (helper.make_tensor_value_info(*one, [2]) for one in (("x", T.FLOAT), ("y", dtype)))
        graph = helper.make_graph([node], "g", [x], [y], weights)
        model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 19)])
        open(file, "wb").write(model.SerializeToString())

    save("cast.onnx", helper.make_node("Cast", ["x"], ["y"], to=T.BFLOAT16), T.BFLOAT16)
    np.ones(2, "float32").tofile("w.bin")
    for file, place in (("beside", "w.bin"), ("inner/above", "../w.bin")):
        w = T(name="w", dims=[2], data_type=T.FLOAT, data_location=T.EXTERNAL)
        w.external_data.add(key="location", value=place)
        save(f"{file}.onnx", helper.make_node("Add", ["x", "w"], ["y"]), T.FLOAT, [w])
    """
    printed(folder, "tensorflow-export", source)
    return folder


def test_onnxruntime_gives_bfloat16_and_reads_no_data_outside_the_folder(onnx_files):
    source = """
    for file in ("cast", "beside", "inner/above"):
        show(f"{file}.onnx", np.array([1.5, 2], "float32"))
    """
    cast, beside, above = printed(onnx_files, "onnx-runtime", source, "onnx")
    assert (cast, beside) == ("bfloat16 [1.5, 2.0]", "float32 [2.5, 3.0]")
    assert "escapes model directory" in above


def test_openvino_keeps_dtypes_and_precision_and_reads_only_its_own_format(onnx_files):
    source = """
    import openvino as ov, openvino.opset13 as op

    def saved(x, y):
        x.output(0).set_names({"x"})
        ov.serialize(ov.Model([y], [x]), "m.xml")
        return "m.xml"

    x = op.parameter([2], ov.Type.f32)
    show(saved(x, op.convert(x, ov.Type.bf16)), np.array([1.5, 2], "float32"))
    x = op.parameter([2], ov.Type.i32)
    show(saved(x, op.add(x, x)), np.array([1.5, 2], "float32"))
    x = op.parameter([1], ov.Type.string)
    show(saved(x, op.shape_of(x)), np.array(["word"]))
    show("beside.onnx", np.array([1.5, 2], "float32"))

    # Rounded to int8 beside the 1000, each 1 would become 0.
    x = op.parameter([4, 64], ov.Type.f32)
    codes = op.convert(op.constant(np.ones((16, 64), "uint8")), ov.Type.f32)
    weights = op.multiply(codes, op.constant(np.full((16, 1), 0.5, "float32")))
    product = op.matmul(x, weights, False, True)
    show(saved(x, op.reduce_max(product, [0, 1])), np.float32([[1000] + [1] * 63] * 4))
    """
    cast, other, text, foreign, product = printed(
        onnx_files, "openvino-runtime", source, "openvino"
    )
    assert (cast, text, product) == ("bfloat16 [1.5, 2.0]", "int64 [1.0]", "float32 531.5")
    assert other == "TypeError the file takes x as int32, and the model took it as float32"
    assert not foreign.startswith("float32")


def test_torch_keeps_dtypes_and_sorts_every_dict(tmp_path):
    source = """
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return [{"b": x.bfloat16(), "a": x * 2}]

    torch.export.save(torch.export.export(Model(), (torch.ones(1),)), "m.pt2")
    for dtype in ("float32", "float64"):
        show("m.pt2", np.array([1.5], dtype))
    """
    assert printed(tmp_path, "torch-cpu", source, "torch") == [
        "float32 [3.0] bfloat16 [1.5]",
        "TypeError the file takes input 0 as float32, and the model took it as float64",
    ]


def test_a_moved_model_is_loaded_in_safe_mode(compiled):
    text = 'layers: {f: "layers.Lambda(lambda t: t * 2)"}\ncall: f(x)\nreference: 2 * x\n'
    own, moved = verdicts(compiled(HEAD + text + "modes: [reload, to_numpy]"), "numpy")
    assert (own.status, moved.failed) == ("pass", ["raises"])
    assert "safe_mode=False" in moved.outcome.detail


@pytest.mark.parametrize(
    "name", ["../stray", "a/../../stray", "", "keras.py", "a/b.pyc", "libm.so.6", "m.abi3.so"]
)
def test_a_file_outside_the_folder_or_named_like_code_is_not_unpacked(
    compiled, tmp_path, monkeypatch, name
):
    (case,) = compiled(HEAD + "call: x\nreference: x")[0].cases
    monkeypatch.chdir(tmp_path)
    files = {name: np.zeros(1, np.uint8)}
    with pytest.raises(ValueError, match=r"outside the folder|as code"), case_files.unpacked(files):
        pass
    assert serving.observe(dataclasses.replace(case, files=files), "serve", None).ending == "broken"
    assert [path.name for path in tmp_path.iterdir()] == ["spec.yaml"]
