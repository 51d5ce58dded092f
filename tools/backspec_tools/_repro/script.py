"""Puts a script together, with only the imports and helpers that it uses."""

from __future__ import annotations

import ast

from backspec._judge import rules
from backspec._judge.text import printable
from backspec._observe.adapters import BACKENDS
from backspec._records import modes
from backspec._records.contract import CaseContract, Contract
from backspec._records.observation import Observation
from backspec._records.plan import KERAS_MODULES, CasePlan
from backspec_tools._provision.keras_source import numbers
from backspec_tools._repro import backends, checks, literals
from backspec_tools._repro import modes as mode_lines
from backspec_tools._repro.names import Names
from backspec_tools._repro.subject import Subject, indented, lines
from backspec_tools._run.targets import Target

_IMPORTS = {
    **{name: f"import {name}" for name in ("contextlib", "functools", "re", "tempfile", "keras")},
    "np": "import numpy as np",
}
# Each may use those below it.
_HELPERS = {
    "assert_close": """\
def assert_close(got, expected, rtol, atol{options}):
    got = to_numpy(got)
    assert got.shape == expected.shape, f"shape {{got.shape}}, expected {{expected.shape}}"{more}
    np.testing.assert_allclose(got + np.zeros(got.shape), expected, rtol, atol)""",
    "add_up": """\
def add_up(result):
    floats = [y for y in flatten(result) if "float" in str(getattr(y, "dtype", ""))]
    return sum([ops.sum(ops.cast(y, "float32")) for y in floats], ops.zeros((), "float32"))""",
    "AttachMask": """\
class AttachMask(keras.Layer):
    def __init__(self, **options):
        super().__init__(**{**options, "autocast": False})
        self.supports_masking = True
    def call(self, pair):
        return ops.copy(pair[0])
    def compute_mask(self, pair, previous_mask=None):
        return pair[1]
    def compute_output_spec(self, pair):
        return keras.KerasTensor(pair[0].shape, pair[0].dtype)""",
    "variables_of": """\
def variables_of(layer):
    found = [*getattr(layer, "weights", []), *layer.variables]
    return list({id(variable): variable for variable in found}.values())""",
    "to_numpy": "to_numpy = ops.convert_to_numpy",
    "dtype_of": """\
def dtype_of(y):
    name = str(getattr(y.dtype, "name", y.dtype)) if hasattr(y, "dtype") else type(y).__name__
    return "string" if name.startswith(("str", "bytes", "object")) else name.split(".")[-1]""",
    "flatten": """\
def flatten(y):
    y = [y[key] for key in sorted(y)] if isinstance(y, dict) else y
    return [z for item in y for z in flatten(item)] if isinstance(y, (list, tuple)) else [y]""",
    "get_mask": """\
try:
    from keras.src.backend.common.masking import get_keras_mask as get_mask
except ImportError:  # Before Keras 3.6.
    get_mask = lambda y: getattr(y, "_keras_mask", None)""",
    "set_mask": """\
try:
    from keras.src.backend.common.masking import set_keras_mask as set_mask
except ImportError:  # Before Keras 3.6.
    def set_mask(x, mask):
        with contextlib.suppress(AttributeError):
            x._keras_mask = mask""",
}
# Where every output is a real tensor, Keras has these ready.
_SHORT_HELPERS = {
    "dtype_of": "dtype_of = lambda y: keras.backend.standardize_dtype(y.dtype)",
    "flatten": "flatten = keras.tree.flatten",
}
_PARTLY = """
    got = np.where(np.isinf(got * 1.0) & (np.sign(got * 1.0) * expected >= limit), expected, got)
    got, expected = got[where], expected[where]"""


class NoSuchMode(Exception):
    """The backend lacks the mode."""


def write(
    contract: Contract, case: CaseContract, plan: CasePlan, mode: str, target: Target, version: str
) -> str:
    """`version` is that of the Keras whose contract is wanted, which `except` entries may name."""
    backend = backends.describe(target.backend, target.device, target.torch_compiler)
    if mode in modes.COMPILED and not backend.jit:
        raise NoSuchMode(f"backspec can write no {mode} script for {target.label}")
    where = Observation(target.backend, target.device, {"keras": version}, ())
    names = Names(plan)
    expect = rules.rules_for(case, where, mode).expect
    subject = Subject(
        names.rewritten(plan), names, mode, expect, case.unknown_sizes, backend, target.device
    )
    body = _body(subject, may_lack_ops=target.device != "cpu" or target.backend not in BACKENDS)
    settings = {"KERAS_BACKEND": target.backend, **backend.settings}
    of_case = "" if case.name == "default" else f", case {case.name}"
    about = [
        contract.title,
        *contract.issues,
        f"From {contract.path}{of_case}, in mode {mode} on {target.label}, Keras {version}.",
    ]
    return "\n\n".join(
        [
            # Python would take `coding:` in either of the first two lines for the file's encoding.
            "# Exits with an error exactly when this does not hold:\n#\n"
            + lines(*(f"# {' '.join(printable(line).split())}" for line in about)),
            "import os\n"
            + lines(
                *(
                    f"os.environ[{literals.text(k)}] = {literals.text(v)}"
                    for k, v in settings.items()
                )
            ),
            *_with_needs(body, _helpers(subject, version), backend.imports),
        ]
    )


def _body(subject: Subject, may_lack_ops: bool) -> list[str]:
    case, raises = subject.case, subject.expect.raises
    setters = {
        "image_data_format": "keras.config.set_image_data_format",
        "floatx": "keras.config.set_floatx",
        "dtype_policy": "keras.mixed_precision.set_global_policy",
    }
    config = {"dtype_policy": case.config["floatx"]} if "floatx" in case.config else {}
    config |= case.config
    compiles = subject.mode in modes.COMPILED or subject.mode == "predict_batches"
    setup = lines(
        subject.backend.setup,
        subject.backend.before_compiling if compiles else "",
        *(
            f"{setter}({literals.text(config[key])})"
            for key, setter in setters.items()
            if key in config
        ),
        # A name that this Keras lacks must not pass for the exception that is expected.
        *(f"keras.{symbol}" for symbol in case.symbols if raises),
        *(f"{name} = {value}" for name, value in case.params.items()),
    )
    may_draw = (
        case.layers
        or case.python
        or any("random" in name or "drop" in name for name in case.symbols)
    )
    start = lines(
        "keras.utils.set_random_seed(0)" if may_draw else "",
        "" if subject.symbolic else "arguments = inputs()",
    )
    prepared = lines(mode_lines.make_layers(subject), mode_lines.build_layers(subject))
    if prepared:
        relax, restore = subject.backend.building
        prepared = lines(relax, prepared, "" if subject.symbolic else restore)
    run, after = mode_lines.run_mode(subject), checks.of_inputs(subject)
    steps = [lines(start, prepared, run), "" if raises else lines(checks.of_result(subject), after)]
    if subject.mode in ("grad", "fit"):
        steps = ["for compiled in (False, True):\n" + indented(lines(*steps))]
    elif raises:
        steps = [lines(prepared, run)]
    if raises:
        steps = [start, checks.of_exception(raises, lines(*steps), may_lack_ops), after]
    needs_inputs = "inputs()" in lines(*steps)
    inputs = mode_lines.define_inputs(subject) if needs_inputs else ""
    parts = [case.python, setup, inputs, mode_lines.define_call(subject), *steps]
    return list(filter(None, parts))


def _helpers(subject: Subject, version: str) -> dict[str, str]:
    if subject.may_return_plain_values or numbers(version) < (3, 2):
        return _HELPERS
    # Dynamo would break its graph at `keras.tree`.
    is_traced = subject.backend.proof and (subject.sees("mask") or subject.mode in ("grad", "fit"))
    return _HELPERS | _SHORT_HELPERS | ({"flatten": _HELPERS["flatten"]} if is_traced else {})


def _with_needs(
    body: list[str], available: dict[str, str], own_imports: dict[str, str]
) -> list[str]:
    source = lines(*body)
    used, helpers = _used(source), []
    special = {"options": "", "more": ""}
    if any(call.keywords for call in _calls(source, "assert_close")):
        special = {"options": ", where=..., limit=inf", "more": _PARTLY}
    for name, helper in available.items():
        if name in used:
            helpers.append(helper.format(**special) if name == "assert_close" else helper)
            used |= _used(helpers[-1])
    imports = [line for name, line in (_IMPORTS | own_imports).items() if name in used]
    for module, names in (("keras", KERAS_MODULES), ("numpy", ("inf", "nan"))):
        if wanted := sorted(used & set(names)):
            imports.append(f"from {module} import {', '.join(wanted)}")
    short = [helper for helper in helpers if "\n" not in helper]
    return [lines(*imports, *short), *(helper for helper in helpers if helper not in short), *body]


def _used(source: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}


def _calls(source: str, name: str) -> list[ast.Call]:
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [node for node in nodes if isinstance(node.func, ast.Name) and node.func.id == name]
