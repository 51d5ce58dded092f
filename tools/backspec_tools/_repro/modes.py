"""Each mode as lines of a script. They follow `backspec._observe.modes`, and a test holds the two
together. They leave the call's results in `outputs`, and where those are checked, `masks`."""

from __future__ import annotations

import re

from backspec._records import modes
from backspec._records.plan import Shape
from backspec_tools._repro import literals
from backspec_tools._repro.subject import Subject, indented, lines

_WRAPPER = """\
class Wrapper(keras.{base}):
    def __init__(self):
        super().__init__(dtype="float32", autocast=False)
        self.parts = [{parts}]
    def build(self, shape):
        self.built = True
    def call(self, arguments, training=None):
        return run(arguments)"""

_LOSS = """\
    def compute_loss(self, x=None, y=None, y_pred=None, *others, **options):
        return sum(self.losses, add_up(y_pred))"""

_BATCHES = """\
batches = [ops.convert_to_numpy(x) for x in arguments]
size = len(batches[0])  # The first sample comes again, as a last batch of one.
result = model.predict([np.concatenate([x, x[:1]]) for x in batches], size, verbose=0)
assert all(len(y) == size + 1 for y in flatten(result)), "not one row for each sample"
sample = lambda y: np.concatenate([y[size:], y[1:size]])
result = {unpacked}"""

_STATELESS = """\
held = [variable for part in [{parts}] for variable in getattr(part, "variables", [])]
def pure(arguments, state):
    with keras.StatelessScope(list(zip(held, state))) as scope:
        return {function}(arguments), [scope.get_current_value(v) for v in held]
result, state = {jit}(arguments, [variable.value for variable in held])"""

_CARRYING = """\
def run(arguments):  # Tensors and their masks are handed back. Other values stay behind.
    found = flatten({call})
    plain[:] = [None if hasattr(y, "shape") else y for y in found]
    carried = {{f"y{{n}}": y for n, y in enumerate(found) if hasattr(y, "shape")}}{masks}
    carried = {{key: y for key, y in carried.items() if y is not None}}
    return {{key: y.value if isinstance(y, keras.Variable) else y for key, y in carried.items()}}
plain = []"""

_WITH_MASKS = """\
def run(arguments):  # A mask does not leave a compiled function or a layer by itself.
    found = flatten({call})
    carried = {{f"mask{{n}}": get_mask(y) for n, y in enumerate(found) if get_mask(y) is not None}}
    return {{"outputs": found, **carried}}"""


def define_call(subject: Subject) -> str:
    case = subject.case
    attach = [f"set_mask({name}, {mask})" for name, mask in subject.mask_names.items()]
    signature = ", ".join(subject.parameters) or "unused=None"
    return lines(f"def call({signature}):", indented(lines(*attach, f"return {case.call}")))


def define_inputs(subject: Subject) -> str:
    made = []
    for name, tensor in subject.case.inputs.items():
        held = "str" if tensor.dtype == "string" else tensor.values.dtype.name
        source = literals.array(tensor.values, held)
        if tensor.dtype != "string":
            source = f'ops.convert_to_tensor({source}, "{held}")'
            source = source if held == tensor.dtype else f'ops.cast({source}, "{tensor.dtype}")'
        elif not subject.backend.mutable and not subject.backend.stateless:
            source = f'ops.convert_to_tensor({source}, "string")'  # Only TensorFlow has them.
        made.append(f"{name} = {source}")
    for name, mask_name in subject.mask_names.items():
        mask = subject.case.inputs[name].mask
        assert mask is not None
        made.append(f"{mask_name} = ops.convert_to_tensor({literals.array(mask, 'bool')})")
    # A layer needs an argument, and dynamo skips code that has no tensor.
    returned = ", ".join(subject.parameters) or 'ops.zeros((1,), "float32")'
    return lines("def inputs():", indented(lines(*made, f"return [{returned}]")))


def make_layers(subject: Subject) -> str:
    made = lines(*(f"{layer.name} = {layer.make}" for layer in subject.case.layers))
    if not any(name in _words(made) for name in subject.case.inputs):
        return made
    attach = [f"set_mask({name}, {mask})" for name, mask in subject.mask_names.items()]
    return lines(f"[{', '.join(subject.parameters)}] = inputs()", *attach, made)


def build_layers(subject: Subject) -> str:
    """Where the call is meant to raise, a rehearsal that raises is no news."""
    case = subject.case
    if not case.layers or subject.symbolic:
        return ""
    must_build = any(subject.backend.building) or any(layer.weights for layer in case.layers)
    if subject.mode == "eager" and not must_build:
        return ""
    weights = [
        f"variables_of({layer.name})[{n}].assign({literals.array(values)})"
        for layer in case.layers
        for n, values in enumerate(layer.weights)
    ]
    if subject.expect.raises and weights:
        weights = ["with contextlib.suppress(IndexError):", indented(lines(*weights))]
    known = _symbolic(subject, "keras.KerasTensor({}, {})", with_all_sizes=True)
    remade = indented(make_layers(subject))
    return lines(
        "try:  # Builds the layers, and changes no state.",
        f"    call({known})",
        "except Exception:",
        remade,
        "with contextlib.suppress(Exception), keras.StatelessScope():",
        "    call(*inputs())",
        *weights,
    )


def run_mode(subject: Subject) -> str:
    mode, backend = subject.mode, subject.backend
    symbolic = _symbolic(subject, "keras.KerasTensor({}, {})")
    if mode in ("eager", "symbolic"):
        return _direct(subject, f"call({'*arguments' if mode == 'eager' else symbolic})")
    if mode in ("functional", "reload"):
        return _direct(subject, f"model({_bare(subject.parameters, 'arguments')})", _model(subject))
    call, parts = "call(*arguments)", ", ".join(layer.name for layer in subject.case.layers)
    before = ""
    if mode.startswith("nested"):
        before, call, parts = _model(subject), "inner(*arguments)", "model"
    carrying, unpacking = _carrier(subject, call)
    layer = _WRAPPER.format(base="Layer", parts=parts)
    model = lines(_WRAPPER.format(base="Model", parts=parts), backend.in_model)
    if mode == "traced":
        spare = 'keras.KerasTensor((1,), "float32")'
        body = lines(backend.tracing, layer, f"result = Wrapper()([{symbolic or spare}])")
    elif mode == "nested":
        body = lines(layer, "result = Wrapper()(arguments)")
    elif mode == "nested_jit":
        made = "found = Wrapper()\nfound.build(None)"
        body = lines(layer, made, _jit(subject, "(lambda x: found(x))", parts))
    elif mode == "jit":
        body = _jit(subject, "run", parts)
    elif mode == "grad":
        positions = tuple(map(list(subject.case.inputs).index, subject.case.differentiate))
        jit = backend.jit.format("differentiate")
        total = "def total(arguments):\n    return add_up(call(*arguments))"
        body = backend.gradients.format(positions=positions, jit=jit)
        return lines(total, body, _proof(subject))
    elif mode == "fit":
        options = f"keras.optimizers.SGD({modes.LEARNING_RATE}), auto_scale_loss=False"
        started = _started(subject, f"{options}, jit_compile=compiled")
        return lines(
            carrying, model, _LOSS, started, "model.train_on_batch(arguments)", _proof(subject)
        )
    else:
        jit_compile = {"predict": "False", "predict_jit": "True"}.get(mode, '"auto"')
        run = "result = model.predict_on_batch(arguments)"
        if mode == "predict_batches":
            keyed = "{key: sample(y) for key, y in result.items()}"
            listed = "[sample(y) for y in flatten(result)]"
            run = _BATCHES.format(unpacked=keyed if subject.may_return_plain_values else listed)
        body = lines(model, _started(subject, f"optimizer=None, jit_compile={jit_compile}"), run)
    return lines(before, carrying, body, _proof(subject), unpacking)


def _direct(subject: Subject, call: str, before: str = "") -> str:
    masks = "masks = [get_mask(y) for y in outputs]" if subject.sees("mask") else ""
    return lines(before, f"outputs = flatten({call})", masks)


def _carrier(subject: Subject, call: str) -> tuple[str, str]:
    """Defines `run`, and takes its result apart."""
    has_masks = subject.sees("mask")
    masks = 'masks = [result.get(f"mask{n}") for n in range(len(outputs))]' * has_masks
    if subject.may_return_plain_values:
        more = '\n    carried |= {f"mask{n}": get_mask(y) for n, y in enumerate(found)}' * has_masks
        outputs = 'outputs = [result.get(f"y{n}", y) for n, y in enumerate(plain)]'
        return _CARRYING.format(call=call, masks=more), lines(outputs, masks)
    if has_masks:
        return _WITH_MASKS.format(call=call), lines('outputs = result["outputs"]', masks)
    return f"def run(arguments):\n    return {call}", "outputs = flatten(result)"


def _jit(subject: Subject, function: str, parts: str) -> str:
    backend = subject.backend
    if not backend.stateless or not subject.case.layers:
        return f"result = {backend.jit.format(function)}(arguments)"
    kept = "for variable, now in zip(held, state):\n    variable.assign(now)"
    source = _STATELESS.format(parts=parts, function=function, jit=backend.jit.format("pure"))
    return lines(source, kept if subject.sees("state") else "")


def _started(subject: Subject, options: str) -> str:
    made = f"model = Wrapper()\nmodel.build(None)\nmodel.compile({options})"
    if subject.mode not in modes.COMPILED or subject.expect.compiled is False:
        return made
    asked = "compiled and " if subject.mode == "fit" else ""
    return lines(
        made, f'if {asked}not model.jit_compile:\n    raise SystemExit("Keras turned jit off")'
    )


def _proof(subject: Subject) -> str:
    """SystemExit, because it never passes for the exception that a contract expects."""
    if subject.mode not in modes.COMPILED:
        return ""
    asked = "compiled and " if subject.mode in ("grad", "fit") else ""
    proof = subject.backend.proof
    if subject.expect.compiled is False:
        proofs = ["model.jit_compile" if subject.mode in ("predict_jit", "fit") else "", proof]
        shown = " and ".join(filter(None, proofs)) or "True"
        return f'if {asked}{shown}:\n    raise SystemExit("it was compiled, and should not be")'
    return proof and f'if {asked}not {proof}:\n    raise SystemExit("nothing was compiled")'


def _model(subject: Subject) -> str:
    """Wires the call into the functional `model`."""
    names, count = subject.parameters, len(subject.case.inputs)
    sources = f"sources = [{_symbolic(subject, 'keras.Input(batch_shape={}, dtype={})')}]"
    if subject.mode.startswith("nested"):
        attach = [f"set_mask({name}, {mask})" for name, mask in subject.mask_names.items()]
        inputs = list(subject.case.inputs)
        passed = inputs[0] if count == 1 else f"[{', '.join(inputs)}]"
        after = lines(
            f"def inner({', '.join(names)}):", indented(lines(*attach, f"return model({passed})"))
        )
        wired, inputs_of_model = f"sources[:{count}]", _bare(inputs, f"sources[:{count}]")
    else:
        given = [f"sources[{n}]" for n in range(count)]
        for name, mask in subject.mask_names.items():
            given[names.index(name)] = (
                f"AttachMask()([{given[names.index(name)]}, sources[{names.index(mask)}]])"
            )
        after, wired, inputs_of_model = "", f"[{', '.join(given)}]", _bare(names, "sources")
    if subject.mode == "reload":
        own = [*(["AttachMask"] if subject.mask_names else []), *subject.names.public]
        objects = ", ".join(f'"{name}": {name}' for name in own)
        after = lines(
            "with tempfile.TemporaryDirectory() as found:",
            '    model.save(f"{found}/model.keras")',
            f"    held = {{{objects}}}",
            indented(subject.backend.building[0]),
            '    model = keras.saving.load_model(f"{found}/model.keras", held, safe_mode=False)',
            subject.backend.building[1],
        )
    bare_call = f"(lambda {', '.join(subject.case.inputs)}: {subject.case.call})"
    return lines(
        sources,
        f"outputs = flatten({bare_call if subject.mask_names else 'call'}(*{wired}))",
        f"model = keras.Model({inputs_of_model}, outputs[0] if len(outputs) == 1 else outputs)",
        after,
    )


def _bare(items: list[str], source: str) -> str:
    return f"{source}[0]" if len(items) == 1 else source


def _symbolic(subject: Subject, template: str, with_all_sizes: bool = False) -> str:
    described: list[tuple[Shape, str]] = [
        (x.values.shape if with_all_sizes else x.shape, x.dtype)
        for x in subject.case.inputs.values()
    ]
    described += [
        (shape[: x.mask.ndim], "bool")
        for (shape, _), x in zip(described, subject.case.inputs.values(), strict=True)
        if x.mask is not None
    ]
    return ", ".join(template.format(shape, literals.text(dtype)) for shape, dtype in described)


def _words(source: str) -> list[str]:
    return re.findall(r"\w+", source)
