"""What a script is about, worked out for the templates."""

from __future__ import annotations

import ast
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from backspec._judge import checks, observables, refusals, terms, tolerances
from backspec._judge.observables import Name, Wanted
from backspec._records.contract import OF_OUTPUTS, CaseContract
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import CasePlan, Plan, Tensor
from backspec_tools._repro import literals
from backspec_tools._repro.halves import Half
from backspec_tools._repro.names import Names, names_in


def probe(case: CasePlan, mode: Mode) -> Plan:
    """An eager run of the case that shows what a script must know. It starts with a step of its
    own, which counts each layer's weights and leaves the layers as the runner built them. It ends
    with another, which tries to build new layers by symbolic calls, as the runner does first."""
    if case.writing:  # Only the writer's layers get weights.
        case, mode = case.writing, MODES["train_eager"]
    # A spec may rename `len`. A variable by itself counts as -1.
    count = "__builtins__['getattr']({0}, 'weights', []).__len__()"
    count += " - {0}.__class__.__name__.endswith('Variable')"
    counts = ", ".join(count.format(layer.name) for layer in case.layers)
    symbolic = ", ".join(map(known_sizes, case.inputs.values()))
    calls = ", ".join(filter(lambda call: takes_input(case, call), case.calls))
    built = "".join(
        f"*[x.built for x in {layer.name}._flatten_layers()], " for layer in case.layers
    )
    trial = f"((lambda {', '.join(case.inputs)}: [{calls}])({symbolic}), False not in [{built}])[1]"
    for layer in reversed(case.layers):
        trial = f"(lambda {layer.name}: {trial})({layer.make})"
    last = trial if case.layers and calls and not (mode.trains or case.builds_itself) else "None"
    modes = ("train_eager" if mode.trains else "eager",)
    steps = (f"[{counts}]", *case.calls)
    return Plan((replace(case, modes=modes, earlier_calls=steps, call=last),))


def known_sizes(tensor: Tensor) -> str:
    """Source for a symbolic tensor like it, with no unknown size."""
    return f"keras.KerasTensor({tensor.values.shape}, {literals.keywords(tensor.keywords)})"


def takes_input(case: CasePlan, call: str) -> bool:
    """A call that takes none has nothing symbolic in it, and would really run."""
    return bool(names_in(ast.parse(call)) & case.inputs.keys())


@dataclass(frozen=True)
class Assertion:
    """What is wanted of one observable, which the script holds as `got`."""

    got: str
    name: Name
    wanted: Wanted
    expected: np.ndarray | None
    rtol: float
    atol: float


class Subject:
    def __init__(self, half: Half, probed: Outcome) -> None:
        """Either run may be `not-run`. The script then guards against more, and is longer."""
        verdict, case, mode, target = half.verdict, half.case, half.mode, half.target
        # If only a variant of the call fails, as with other masked values, the script is of that.
        self.variant = verdict.failures[0].variant if verdict.failures else ""
        filled = case.fillings.get(self.variant, {})
        inputs = {k: replace(x, values=filled.get(k, x.values)) for k, x in case.inputs.items()}
        case = replace(case, inputs=inputs)
        self.names = Names(case, mode.trains)
        self.case, self.mode = self.names.rewritten(case), mode
        self.input_names = case.argument_names  # As the spec has them.
        self.backend, self.device = target.backend, target.device
        self.failures, self.judged_mode = verdict.failures, verdict.mode.name
        self.may_lack_ops = checks.may_lack_ops(target.backend, target.device)
        self.has_stored_inputs = any(x.storage for x in case.inputs.values())
        self.masks = {name: self.names.fresh(f"{name}_mask") for name in self.case.masked}
        self.arguments = dict(
            zip([*self.case.inputs, *self.masks.values()], case.arguments, strict=True)
        )
        made = (names_in(ast.parse(x)) for one in self.case.layers for x in (one.make, *one.then))
        self.constructors_read_inputs = any(used & self.case.inputs.keys() for used in made)
        self.differentiated = tuple(map(list(self.case.inputs).index, self.case.differentiate))
        self._start, eagerly = next(iter(probed.steps), None), probed.steps[1 : len(case.calls) + 1]
        counts = zip(self.case.layers, self._start.outputs if self._start else (), strict=False)
        self._counts = {layer.name: int(count.values or 0) for layer, count in counts}
        bare = {x.name for x in self.case.layers if x.make.startswith("keras.Variable(")}
        self.bare_variables = bare | {name for name, count in self._counts.items() if count < 0}
        self.has_optimizer = any("optimizers." in layer.make for layer in case.layers)
        is_lazy = any(
            self._counts.get(x.name, 0) > 0 and "Input(" not in x.make for x in self.case.layers
        )
        self.builds_itself = (
            self.mode.trains or case.builds_itself or (self.has_optimizer and not is_lazy)
        )
        wanted = self.case.differentiate_weights.values()
        self.trained = [self.variable(one.layer, one.position) for one in wanted]
        # None if symbolic calls cannot build the layers, and False if they leave parts unbuilt.
        trial = [one for step in probed.steps[len(case.calls) + 1 :] for one in step.outputs]
        self.builds_symbolically = (
            bool(trial[0].values) if trial and trial[0].dtype == "bool" else None
        )
        self.known_sizes = ", ".join(map(known_sizes, case.arguments))
        # Whether the layers can be made, and whether each call then returns.
        self.constructs = self._start is not None
        self.returns = bool(eagerly) and all(one.ending == "returned" for one in eagerly)
        where = Observation(target.backend, target.device, {"keras": half.version}, ())
        outcomes = [] if verdict.status == "not-run" else verdict.outcome.parts
        all_terms = terms.terms_for(verdict.case, where, self.mode.name)
        self.last_contract = verdict.case.parts[-1]
        self.steps = [
            Step(self, part, call, its_terms, seen, probe)
            for part, call, its_terms, seen, probe in itertools.zip_longest(
                verdict.case.parts, self.case.calls, all_terms, outcomes, eagerly
            )
        ]
        self.weights = list(self._weights(case))
        # Where the run could not be set up, the rehearsal's exception may be the one that says why.
        is_unexplained = "setup" in verdict.failed and not any(x.expect.raises for x in self.steps)
        self.rehearsal_may_raise = not self.returns and not is_unexplained

    def variable(self, layer: str, position: int) -> str:
        """Source for it. Weights come first, and then a layer's other variables."""
        if layer in self.bare_variables:
            return layer
        if not self._start:
            return f'(getattr({layer}, "weights", None) or {layer}.variables)[{position}]'
        weights = self._counts[layer]
        if position < weights or not weights:
            return f"{layer}.{'weights' if weights else 'variables'}[{position}]"
        others = f"v for v in {layer}.variables if all(v is not w for w in {layer}.weights)"
        return f"[{others}][{position - weights}]"

    def _weights(self, case: CasePlan) -> Iterator[tuple[str, np.ndarray]]:
        """Those that the spec gives, and those that the runner drew from NumPy."""
        held = self._start.state[""] if self._start else ()
        for layer in case.layers:
            is_bare = self.names(layer.name) in self.bare_variables
            own = [one for one in held if one.layer == layer.name and not is_bare]
            for n in range(max(len(own), len(layer.weights))):
                values = own[n].value.values if n < len(own) else None
                if n < len(layer.weights):
                    values = layer.weights[n] if values is None else values
                elif values is None or values.dtype.kind != "f" or len(np.unique(values)) < 2:
                    continue  # Seeds and constants come out the same by themselves.
                yield self.variable(self.names(layer.name), n), values


class Step:
    """One call, with what the runner saw of it in this mode, and eagerly."""

    def __init__(
        self,
        subject: Subject,
        contract: CaseContract,
        call: str,
        asked: terms.Terms,
        seen: Outcome | None,
        eagerly: Outcome | None,
    ) -> None:
        expect, self.one_run_raises = asked.expect, None
        # An entry that says that a mode of two runs raises excuses only the run that does.
        if len(subject.mode.runs) > 1 and asked.unless_raised and not asked.unless_raised.raises:
            expect, self.one_run_raises = asked.unless_raised, expect.raises
        self.subject, self.name, self.call, self.expect = subject, contract.step, call, expect
        mode, names = subject.mode, subject.names
        # A script knows a slip when it sees one, but not whose it is, nor the judge's other
        # objections. Where one of those decided the verdict, it asks for the spec's own words.
        is_rejected = any(x.raised and x.step == contract.step for x in subject.failures)
        is_plain = not seen or seen.ending != "raised" or refusals.is_slip(seen) == is_rejected
        has_leeway = refusals.has_leeway(asked.expect, subject.backend, subject.judged_mode)
        self.takes_other_words = has_leeway and is_plain
        self.takes_input = takes_input(subject.case, call)
        identifier = re.sub(r"\W", "_", contract.step, flags=re.ASCII)
        self.function = names.fresh(f"step_{identifier}") if contract.step else "call"
        # The checks that are always on are written out only if the runner may have failed them.
        is_changed = not seen or bool(seen.changed_inputs or expect.inputs)
        self.may_change_inputs = not mode.symbolic and is_changed
        is_doubtful = not seen or seen.bypassed_compiler or expect.compiled is False
        self.escaped = seen.escaped_compiler if seen and expect.compiled is not False else ""
        self.escaped *= bool(seen and seen.ending == "returned") or bool(expect.raises)
        # In a training mode, a step that the runner let pass may have had nothing to compile.
        is_last = contract is subject.last_contract
        is_doubtful &= not mode.trains or is_last or bool(seen and seen.bypassed_compiler)
        self.proves = mode.compiled and is_doubtful
        known = [one for one in (seen, eagerly) if one and one.ending == "returned"]
        self._observed = observables.of_outcome(known[0], expect) if known else {}
        is_described = contract.has_result or expect.stated() & {*OF_OUTPUTS, "outputs", "storage"}
        has_result = mode.has_outputs and is_described and not expect.raises
        count = observables.output_count(expect, len(known[0].outputs) if known else 1)
        self.outputs = ["got"] if count == 1 else [names.fresh(f"got{n}") for n in range(count)]
        self.outputs *= bool(has_result)
        self.has_result = bool(has_result)
        results = [output for one in known for output in one.outputs]
        self.dtype = results[0].dtype if results else "float32"
        self.is_plain = self.has_result and (
            not known or any(x.is_plain or x.dtype == "string" for x in results)
        )
        wanted = observables.wanted_by(
            expect, mode, len(self.outputs), contract.unknown_sizes, subject.variant
        )
        self.may_be_stored = not mode.symbolic and (
            subject.has_stored_inputs
            or any(x.storage for x in results)
            or any(x.storage for x in wanted.values())
        )
        self.has_masks = any(name.kind == "mask" for name in wanted)
        self.has_logs = any(name.kind == "logs" for name in wanted)
        self.assertions = [
            self._assertion(name, one) for name, one in wanted.items() if name.run != "compiled"
        ]
        self.changed_inputs = [key in expect.inputs for key in subject.input_names]
        self.changes = [
            self._assertion(Name("inputs", key=key), Wanted() if subject.variant else wanted)
            for key, wanted in observables.wanted_of_inputs(expect).items()
            if subject.names(key) in subject.case.inputs
        ]

    def _assertion(self, name: Name, wanted: Wanted) -> Assertion:
        seen, values = self._observed.get(name), None if wanted.is_symbolic else wanted.values
        guess = tolerances.loosest("float32", *(x.dtype for x in self.subject.case.inputs.values()))
        precision = wanted.judged_as(seen) if seen else wanted.precision or guess
        if values is not None and values.dtype.kind == "f" and precision in tolerances.OVERFLOW:
            is_beyond = abs(values) >= np.float64(tolerances.OVERFLOW[precision])
            values = np.where(is_beyond, np.copysign(np.inf, values), values)
        margins = tolerances.margins(precision, wanted.tolerance)
        return Assertion(self._source(name), name, wanted, values, *margins)

    def _source(self, name: Name) -> str:
        subject = self.subject
        if name.kind == "mask":
            return f"masks.get({name.position})"
        if name.position is not None:
            return self.outputs[name.position]
        if name.kind == "grad":
            is_weight = name.key in subject.case.differentiate_weights
            key = name.key if is_weight else subject.names(name.key)
            return f"gradients[{subject.case.gradients.index(key)}]"
        if name.kind == "inputs":
            return subject.names(name.key)
        if name.kind == "logs":
            return f"logs[{literals.text(name.key)}]"
        variable = self.expect.state[name.key]
        layer = subject.names(variable.layer)
        if variable.position is not None or layer in subject.bare_variables:
            return f"{subject.variable(layer, variable.position or 0)}.value"
        return f"{{v.name: v for v in {layer}.variables}}[{variable.name!a}].value"
