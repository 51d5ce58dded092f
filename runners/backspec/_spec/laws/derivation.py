"""Applies every law to one spec: picks the cases that each starts from, and names the new ones."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from backspec._records.contract import CaseContract
from backspec._records.plan import CasePlan
from backspec._spec.errors import Place, unknown
from backspec._spec.laws import edits, files, results
from backspec._spec.laws.files import Law
from backspec._spec.laws.origins import Origin

ALL = "all"  # In a spec's `laws`.
_MOST_TRIES = 6  # Each may evaluate a reference.

Derived = tuple[CasePlan, CaseContract]


def cases(own: Sequence[Origin], exempt: dict[str, str], root: Place) -> Iterator[Derived]:
    """`exempt` are the laws that the spec opts out of."""
    laws = files.every()
    for name in exempt.keys() - {ALL, *laws}:
        raise (root / "laws" / name).error(unknown("law", name, [ALL, *laws]))
    origins = sorted((one for one in own if one.facts), key=lambda one: one.oddities)
    for law in () if ALL in exempt else laws.values():
        try:
            found = list(_of_law(law, origins))
        except Exception as error:  # In one of the law's expressions.
            if law.name not in exempt:
                cause = f"the law {law.name} cannot be applied ({type(error).__name__}: {error})"
                root.warn(f"{cause}; opt out of it under `laws`")
            continue
        if law.name not in exempt:
            yield from found
        elif not found:
            (root / "laws" / law.name).warn(f"the law {law.name} makes no case of this spec")


def _of_law(law: Law, origins: list[Origin]) -> Iterator[Derived]:
    """From the first origin that fits, and then from those that pass the most new arguments."""
    waiting = [one for one in origins if _applies(law, one)]
    seen: frozenset[tuple[str, object]] | None = None
    made = 0
    for _ in range(law.text.most + _MOST_TRIES):
        news = [1 if seen is None else len(one.traits - seen) for one in waiting]
        if made == law.text.most or not any(news):
            return
        origin = waiting.pop(news.index(max(news)))
        try:
            found = list(_from_origin(law, origin))
        except results.Unfit:
            continue
        # An origin that runs in the law's modes already has nothing to add, and counts as seen.
        made, seen = made + bool(found), origin.traits | (seen or frozenset())
        yield from found


def _applies(law: Law, origin: Origin) -> bool:
    plan, text = origin.plan, law.text
    if origin.facts["family"] not in text.for_ or (text.backends and plan.backends):
        return False
    taken = {*plan.inputs, *plan.params, *origin.facts["layers"], *origin.subjects.own}
    is_free = taken.isdisjoint(law.python.names)
    return is_free and all(files.evaluate(one, origin.facts) for one in text.when)


def _from_origin(law: Law, origin: Origin) -> Iterator[Derived]:
    text, facts = law.text, dict(origin.facts)
    # Where the origin has no shape inference, its shapes depend on values, or it runs Python.
    modes = [x for x in text.modes if x != "symbolic" or x in origin.plan.modes]
    modes = [x for x in modes if text.change.given() or x not in origin.plan.modes]
    for key, expression in text.define.items():
        facts[key] = files.evaluate(expression, facts)
    axes = [files.evaluate(expression, facts) for expression in text.each.values()]
    for values in itertools.product(*axes) if modes else ():
        point = dict(zip(text.each, values, strict=True))
        variant = ",".join(f"{key}={value}" for key, value in point.items())
        name = f"{origin.plan.name}@{law.name}" + f"[{variant}]" * bool(variant)
        plan = replace(edits.changed(law, origin, facts | point), name=name, modes=tuple(modes))
        yield plan, results.contract(law, origin, plan, facts | point)
