"""Tells a plugin's refusal of an invalid call from a slip, or from something that it lacks.

A spec has the words of Keras and of its four backends, and cannot have those of every plugin.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from backspec._judge import origins
from backspec._records import backends
from backspec._records.contract import Contract, Expectation
from backspec._records.modes import MODES
from backspec._records.observation import CALL, Observation, Outcome

# A script from `repro` holds an exception to these three too.
MISSING = ("AttributeError", "NameError", "ImportError", "NotImplementedError", "RecursionError")
TYPO = (
    r"has no attribute|is not defined|unexpected keyword argument|multiple values for"
    r"|missing \d+ required|takes .* positional argument"
)
LACK = r"(?i)not (\w+ )?(support|implement|registered)|n't support|unsupported|unimplemented"

_REFUSING = {"ValueError", "TypeError", "IndexError", "RuntimeError", "AssertionError"}
# What Python and its bindings say when code stumbles.
_ACCIDENT = re.compile(
    r"object is not |object cannot be|has no len|values to unpack|cannot unpack|not in list"
    r"|(list|tuple|string|range object|pop|assignment) index out of range|x not in|invalid literal"
    r"|could not convert string|truth value of|zip\(\) argument|empty sequence|argument is empty"
    r"|NoneType|incompatible (function|constructor) arguments|invalid combination of arguments"
    r"|\(\): argument .* must be"
)
_COMPLAINT = re.compile(
    r"(?i)invalid|must|should|expect|requir|cannot|can't|only|match|compatible|equal|unknown"
    r"|received|\bgot\b|out of|\bax[ie]s\b|\bdim|shape|size|rank|length|negative|positive"
    r"|\bchoo?se from|not (a )?valid"
)
_CAUSE = re.compile(r"^(\w+): ", re.MULTILINE)  # In a traceback.
_MAKING_WEIGHTS = (".add_weight", ".add_variable")


def has_leeway(expect: Expectation, backend: str, mode: str) -> bool:
    """Not where the exception tells of a lack, or may be that of a move's other side."""
    is_refusal = expect.raises and expect.raises.type not in MISSING and not expect.unsupported
    return bool(is_refusal) and backends.named(backend).is_plugin and not MODES[mode].move


def is_slip(outcome: Outcome) -> bool:
    """By its class and its words alone."""
    return bool(set(MISSING) & set(outcome.exception) or re.search(TYPO, outcome.detail))


def is_accident(outcome: Outcome) -> bool:
    return "KeyError" in outcome.exception or bool(_ACCIDENT.search(_own_words(outcome)))


def fits_by_chance(outcome: Outcome, backend: str) -> bool:
    """For an exception in the spec's words. A missing `moveaxis` has those of a wrong axis."""
    if "NotImplementedError" in outcome.exception and not re.search(LACK, outcome.detail):
        return False  # It gives a reason, as JAX does for an `order` that nobody offers.
    frame = outcome.origin and outcome.origin.frame
    calls_plugin = bool(frame and "backend." in frame.code)
    return is_slip(outcome) and (calls_plugin or is_from_plugin(outcome, backend))


def objection(contract: Contract, call: str, outcome: Outcome, observation: Observation) -> str:
    """Why an exception in other words than the spec's is no refusal. Empty if it is one."""
    said, places = _own_words(outcome), origins.places(outcome)
    causes = _CAUSE.findall(outcome.origin.traceback if outcome.origin else "")
    if is_slip(outcome) or set(MISSING) & set(causes):
        return "something is missing or misspelt"
    if not is_from_plugin(outcome, observation.backend):
        return "it does not come from the plugin"
    if is_accident(outcome) or not _is_deliberate(outcome):
        return "it was raised by accident"
    if re.search(LACK, said):
        return "it tells of something that the plugin lacks"
    if not _COMPLAINT.search(said):
        return "it does not say what is wrong with the call"
    entered = [name for (file, _), (_, name) in pairwise(places) if file == CALL]
    outer, *inner = [name.rpartition(".")[2] for name in _callees(call)]
    is_inner = {name.rpartition(".")[2] for name in entered} & (set(inner) - {outer})
    if is_inner or any(name.endswith(_MAKING_WEIGHTS) for _, name in places):
        return "it comes from another call than the one to be refused"
    valid = list(_valid_calls(contract, observation, outcome.mode))
    alike = [one.ending for other, one in valid if _callees(other)[0] == _callees(call)[0]]
    is_never_right = "raised" in alike and "returned" not in alike
    if is_never_right or any(_signature(one) == _signature(outcome) for _, one in valid):
        return "valid calls in this spec raise too"
    return ""


def is_from_plugin(outcome: Outcome, backend: str) -> bool:
    module = backends.named(backend).module
    return any(re.match(rf"{re.escape(module)}[/.]", file) for file, _ in origins.places(outcome))


def _is_deliberate(outcome: Outcome) -> bool:
    frame = outcome.origin and outcome.origin.frame
    if not frame or frame.is_in_spec:
        return False
    if frame.code.startswith(("raise ", "assert ")):
        return True
    # A framework's native code has no frame, and there a TypeError is about a signature.
    is_native = origins.places(outcome)[-1][0] == frame.file
    return bool(set(outcome.exception) & (_REFUSING - {"TypeError"} if is_native else _REFUSING))


def _own_words(outcome: Outcome) -> str:
    """Without what Keras puts around an exception that leaves a layer."""
    said = outcome.detail.partition("Arguments received by")[0].rpartition("Error encountered:")[2]
    return re.sub(r"Exception encountered when calling .*", "", said).strip()


def _signature(outcome: Outcome) -> tuple[object, ...]:
    frame = outcome.origin and outcome.origin.frame
    return outcome.exception, frame, re.sub(r"[-\d,\s]+", "", _own_words(outcome))


def _callees(call: str) -> list[str]:
    """The outermost first."""
    try:
        nodes = ast.walk(ast.parse(call.strip(), mode="eval"))
    except SyntaxError:  # `check` describes its calls in words.
        return [call]
    return [ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)] or [call]


def _valid_calls(
    contract: Contract, observation: Observation, mode: str
) -> Iterator[tuple[str, Outcome]]:
    """Of one mode, so that a verdict does not depend on which others ran."""
    outcomes = {one.case: one for one in observation.outcomes if one.mode == mode}
    for case in contract.cases:
        seen = outcomes[case.name].parts if case.name in outcomes else ()
        for part, outcome in zip(case.parts, seen, strict=False):
            if not any(one.raises for one in (part.expect, *(x.expect for x in part.by_design))):
                yield part.call, outcome
