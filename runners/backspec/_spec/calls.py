"""Reads the expressions of a case that run on a backend."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from backspec._spec import expressions, keras_api
from backspec._spec.cases import MergedCase
from backspec._spec.errors import Place
from backspec._spec.expressions import Expression

_MODEL = "model"  # The layer that `compile` is about.
_BATCHES = Path(__file__).with_name("batches.py")
_WITHIN = "called_within"
_ENTERS = f"""

def {_WITHIN}(context, call):
    with context:
        return call()
"""


@dataclass(frozen=True)
class Code:
    """Of the layers, it holds only those that the calls reach."""

    calls: tuple[str, ...]
    layers: dict[str, tuple[str, ...]]  # What makes each, and then builds and compiles it.
    names: set[str]  # The free names in all of that.
    last_names: frozenset[str]  # Those in the last call.
    symbols: set[str]
    python: str  # The source of what it calls that is neither Keras's nor the spec's.
    export_options: str
    lines: dict[str, int]  # Of the layers' expressions and the calls, by their source.


def read(case: MergedCase, own: list[str], since: str | None, of_writer: bool = False) -> Code:
    """`own` are the names that the spec gives, other than those of its layers. With `of_writer`,
    the calls are those of `write`."""
    own = list(own)
    has_batches = _BATCHES.stem not in (*own, *case.layers)
    visible = [*expressions.CALL_NAMES, _BATCHES.stem]
    symbols_of: dict[Expression, set[str]] = {}
    line_of: dict[Expression, int] = {}

    def parse(text: str, place: Place, turn: dict[str, Any] | None = None) -> Expression:
        expression = expressions.parse_with(text, turn or {}, place, [*visible, *own])
        symbols_of[expression] = keras_api.symbols(expression, place, own, since)
        line_of.setdefault(expression, place.line)
        return expression

    made: dict[str, list[Expression]] = {}
    for name, (layer, place) in case.layers.items():
        made[name] = [parse(layer.make, place / "make")]
        own.append(name)
        if layer.build:
            made[name].append(parse(f"{name}.build(({layer.build}\n))", place / "build"))
    compiling = []
    if case.setting("compile"):
        arguments, place = case.settings["compile"]
        if _MODEL not in made:
            raise place.error(f"`compile` needs a layer that is named `{_MODEL}`")
        # After the last layer is made, so that it can name any of them.
        compiling = [parse(f"{_MODEL}.compile({arguments}\n)", place)]
    calls = [parse(*part.settings["call"], part.turn) for part in case.parts]
    for n, part in enumerate(case.parts):
        if part.setting("within"):
            context = parse(*part.settings["within"], part.turn)
            visible.append(_WITHIN)
            both = f"{_WITHIN}({context.source}, lambda: {calls[n].source})"
            calls[n] = parse(both, part.settings["call"].place)
    if of_writer:
        texts, place = case.settings["write"]
        calls = [parse(text, place / n) for n, text in enumerate(texts)]
    options = []
    if (export := case.setting("export")) and export.options:
        options = [parse(f"dict({export.options}\n)", case.settings["export"].place / "options")]

    names = _reached({name for call in (*calls, *options) for name in call.names}, made)
    if compiling and _MODEL in names:
        names = _reached(names | compiling[0].names, made)
        made[[name for name in made if name in names][-1]] += compiling
    made = {name: its for name, its in made.items() if name in names}
    everything = [*calls, *options, *(one for its in made.values() for one in its)]
    return Code(
        calls=tuple(call.source for call in calls),
        layers={name: tuple(one.source for one in its) for name, its in made.items()},
        names=names,
        last_names=calls[-1].names,
        symbols=set().union(*(symbols_of[one] for one in everything)),
        python=(f"\n{_BATCHES.read_text()}" if has_batches and _BATCHES.stem in names else "")
        + _ENTERS * (_WITHIN in visible and _WITHIN in names),
        export_options=options[0].source if options else "",
        lines={one.source: line_of[one] for one in everything},
    )


def _reached(names: set[str], made: dict[str, list[Expression]]) -> set[str]:
    """A layer can name only those above it."""
    for name, its in reversed(made.items()):
        if name in names:
            names = names.union(*(one.names for one in its))
    return names
