"""Merges each case with the spec's defaults, and expands its matrix."""

from __future__ import annotations

import dataclasses
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from backspec._spec import dtypes, model
from backspec._spec.errors import Place, unknown

MAX_CASES = 2_000
MAX_STEPS = 200
# The keys that a case replaces whole.
_SETTINGS = (
    *("matrix", "call", "compile", "config", "modes", "also", "masking", "compare", "across"),
    *("write", "export", "backends", "within"),
)
NOT_ABOUT_OUTPUTS = {"state", "logs", "tolerance"}  # Keys of `expect`.
# Of a case's `expect`, these hold for every step that expects a result. The rest is for the last.
_ABOUT_EVERY_RESULT = {"shape", "dtype", "mask", "tolerance", "device"}
_BESIDE_RAISES = {"raises", "compiled", "inputs"}  # Keys of an `except` entry that need no result.

_Levels = list[tuple[Any, Place]]  # The top of the file, and then the case.


class Written(NamedTuple):
    value: Any
    place: Place


@dataclass(frozen=True)
class MergedCase:
    """One combination of one case. Each part knows where it was written."""

    name: str
    place: Place
    point: dict[str, Any]  # The matrix values.
    inputs: dict[str, Written]
    params: dict[str, Any]  # With the matrix values.
    written_params: dict[str, Written]
    layers: dict[str, Written]
    expect: dict[str, Written]  # With `reference`, which stands for `values`.
    excepts: list[Written]
    known: list[Written]
    settings: dict[str, Written]
    defined: dict[str, Written]
    steps: tuple[MergedCase, ...] = ()  # Each has its own call and `expect`.
    step: str = ""  # Its name, if this is one of those.
    turn: dict[str, Any] = dataclasses.field(default_factory=dict)  # Its values from `repeat`.

    @property
    def parts(self) -> tuple[MergedCase, ...]:
        return self.steps or (self,)

    def setting(self, key: str) -> Any:
        return self.settings[key].value if key in self.settings else None


def expand(spec: model.Spec, root: Place) -> Iterator[MergedCase]:
    count = 0
    for name, case in spec.cases.items() if spec.cases else [("default", None)]:
        levels = [(spec, root)] if case is None else [(spec, root), (case, root / "cases" / name)]
        place = levels[-1][1]
        settings = {
            key: Written(getattr(level, key), where / key)
            for level, where in levels
            for key in level.given()
            if key in _SETTINGS
        }
        matrix = settings.get("matrix", Written({}, place))
        count += math.prod(map(len, matrix.value.values()))
        if count > MAX_CASES:
            raise matrix.place.error(f"the spec has more than the limit of {MAX_CASES:,} cases")
        inputs, params, layers = (_by_name(levels, key) for key in ("inputs", "params", "layers"))
        axes = {axis: Written(values, matrix.place / axis) for axis, values in matrix.value.items()}
        _check_matrix(axes)
        defined = _by_name(levels, "define")
        _check_distinct(inputs, params | axes, layers)
        _check_distinct(inputs, params | axes, defined)
        for values in itertools.product(*matrix.value.values()):
            point = dict(zip(axes, values, strict=True))
            merged = MergedCase(
                name=_name(name, point),
                place=place,
                point=point,
                inputs=inputs,
                params={key: param.value for key, param in params.items()} | point,
                written_params=params,
                layers=layers,
                expect=_expect(levels),
                excepts=_excepts(levels),
                known=_added(levels, "known", "known"),
                settings=settings,
                defined=defined,
            )
            yield _with_steps(merged, levels)


def about_earlier_step(keys: dict[str, Written], own: dict[str, Written]) -> dict[str, Written]:
    """Those of a case's keys that also hold for a step before the last, which expects `own`."""
    shared = {"compiled"} | (set() if "raises" in own else {"tolerance"})
    shared |= _ABOUT_EVERY_RESULT if own.keys() - {"raises", *NOT_ABOUT_OUTPUTS} else set()
    return {key: item for key, item in keys.items() if key in shared}


def _with_steps(case: MergedCase, levels: _Levels) -> MergedCase:
    """The nearest level that has `call` or `steps` decides."""
    for level, place in levels:
        if level.call and level.steps:
            raise (place / "steps").error("give `call` or `steps`, not both")
    depth = max((n for n, (level, _) in enumerate(levels) if level.call or level.steps), default=0)
    owner, place = levels[depth]
    steps, turns = [], _turns(case, owner.steps or {}, place / "steps")
    for n, (name, turn, own) in enumerate(turns, 1):
        if n == len(turns):
            expect = _expect([*levels[: depth + 1], own, *levels[depth + 1 :]])
        else:
            below, above = _expect(levels[: depth + 1]), _expect(levels[depth + 1 :])
            expect = _expect([own])
            expect = about_earlier_step(below, expect) | expect | about_earlier_step(above, expect)
        settings = case.settings | {"call": Written(own[0].call, own[1] / "call")}
        if own[0].within:
            settings["within"] = Written(own[0].within, own[1] / "within")
        steps.append(
            dataclasses.replace(case, expect=expect, settings=settings, step=name, turn=turn)
        )
    return dataclasses.replace(steps[-1], steps=tuple(steps), step="") if steps else case


def _turns(
    case: MergedCase, steps: dict[str, model.StepSpec], place: Place
) -> list[tuple[str, dict[str, Any], tuple[Any, Place]]]:
    """Each step as often as it is repeated, with its name and its values from `repeat`."""
    turns: dict[str, tuple[str, dict[str, Any], tuple[Any, Place]]] = {}
    taken = {*case.inputs, *case.params, *case.layers, *case.defined}
    for name, step in steps.items():
        where = place / name / "repeat"
        for key in taken & step.repeat.keys():
            raise (where / key).error(f"the name '{key}' is taken")
        if step.repeat and len(turns) + math.prod(map(len, step.repeat.values())) > MAX_STEPS:
            raise where.error(f"this makes more than the limit of {MAX_STEPS} steps")
        for values in itertools.product(*step.repeat.values()):
            turn = dict(zip(step.repeat, values, strict=True))
            if (full := _name(name, turn)) in turns:
                raise (place / name).error(f"two steps are named {full}")
            turns[full] = full, turn, (step, place / name)
    return list(turns.values())


def written_keys(section: model.Section, place: Place) -> dict[str, Written]:
    for key in section.given():
        refuse_blank(place / key)
    return {key: Written(getattr(section, key), place / key) for key in section.given()}


def refuse_blank(place: Place) -> None:
    """YAML reads a key with nothing after it as null, which here means that nothing is checked."""
    if place.keys not in place.blanks:
        return
    if place.keys[-1] != "mask":
        raise place.error(f"`{place.keys[-1]}` is empty; give it a value, or write null")
    place.warn("`mask` is empty, which says that there is no mask; write null if that is meant")


def _by_name(levels: _Levels, key: str) -> dict[str, Written]:
    return {
        name: Written(value, place / key / name)
        for level, place in levels
        for name, value in getattr(level, key).items()
    }


def _added(levels: _Levels, field: str, key: str) -> list[Written]:
    return [
        Written(entry, place / key / index)
        for level, place in levels
        for index, entry in enumerate(getattr(level, field))
    ]


def _excepts(levels: _Levels) -> list[Written]:
    """A case that says `raises` keeps it against a default entry about a result."""
    *defaults, own = levels
    inherited = _added(defaults, "except_", "except")
    if own[0].expect.raises:
        inherited = [e for e in inherited if _BESIDE_RAISES & set(e.value.expect.given())]
    return inherited + _added([own], "except_", "except")


def _expect(levels: _Levels) -> dict[str, Written]:
    merged: dict[str, Written] = {}
    for level, place in levels:
        own = written_keys(level.expect, place / "expect")
        if "reference" in level.given():
            refuse_blank(place / "reference")
            if level.reference and "values" in own:
                raise (place / "reference").error("give `reference` or `expect.values`, not both")
            own["reference"] = Written(level.reference, place / "reference")
        # What a case says wins over a default that contradicts it.
        if level.expect.raises or ("raises" in merged and own):
            merged = {}
        if own.keys() & {"values", "reference"}:
            merged.pop("values", None)
            merged.pop("reference", None)
        merged |= own
    return {key: item for key, item in merged.items() if item.value is not None or key == "mask"}


def _name(case: str, point: dict[str, Any]) -> str:
    values = ",".join(f"{axis}={value}" for axis, value in point.items())
    return f"{case}[{values}]" if point else case


def _check_matrix(axes: dict[str, Written]) -> None:
    for axis, (values, place) in axes.items():
        if axis in model.When.model_fields and axis != "mode":
            raise place.error(f"'{axis}' has a meaning in `when`; give the matrix another name")
        seen = set()
        for index, value in enumerate(values):
            if str(value) in seen:
                raise (place / index).error(f"matrix.{axis} lists {value} twice")
            seen.add(str(value))
            if axis == "dtype" and value not in dtypes.ALL:
                raise (place / index).error(unknown("dtype", value, dtypes.ALL))


def _check_distinct(*groups: dict[str, Written]) -> None:
    seen: dict[str, Place] = {}
    for name, (_, place) in itertools.chain.from_iterable(group.items() for group in groups):
        if name in seen:
            raise place.error(f"the name '{name}' is also given on line {seen[name].line}")
        seen[name] = place
