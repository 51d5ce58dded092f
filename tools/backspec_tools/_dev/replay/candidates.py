"""Ranks the cases that a fix may affect. A bad guess can lose a sighting, and never make one."""

from __future__ import annotations

import collections
import math
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from backspec._records.backends import SHIPPED
from backspec._records.contract import CaseContract
from backspec._records.modes import MODES
from backspec._records.plan import CasePlan
from backspec_tools._dev.replay.history import Change
from backspec_tools._engine.specs import Spec
from backspec_tools._reach.index import shipped

# What it is worth to run a changed function, any method of its class, or anything in its file.
# The specs that do so share that worth, so code that few of them run counts for most.
_WORTH = (1, 0.3, 0.03)
_NAMED_IN_PASSING = 0.1  # A case calls a changed symbol, and its spec is about another.
_MOST_SYMBOLS = 12  # The reach of a spec with more says little about any one of its cases.
_LEAST = 0.02  # Of the best case's relevance.
_REFUSES = "<raises>"  # A word for cases that expect an exception, and fixes that add one.


@dataclass(frozen=True)
class Candidate:
    spec: Spec
    case: CasePlan
    subjects: frozenset[str]  # What it calls.
    words: frozenset[str]


class Chooser:
    def __init__(self, specs: Sequence[Spec]) -> None:
        self._specs = specs
        self._candidates = [
            Candidate(spec, case, _subjects(case), _words_of(case, contract))
            for spec in specs
            for case, contract in zip(spec.plan.cases, spec.contract.cases, strict=True)
        ]
        uses = collections.Counter(word for one in self._candidates for word in one.words)
        self._rarity = {word: math.log(len(self._candidates) / n) for word, n in uses.items()}
        self._runners: dict[str, set[str]] = collections.defaultdict(set)  # Specs' paths, by unit.
        self._indexed: set[str] = set()
        index = shipped(even_if_stale=True)
        for spec in specs:
            if len({name for case in spec.plan.cases for name in case.symbols}) > _MOST_SYMBOLS:
                continue
            found = (index.reach(name, plan) for name in SHIPPED for plan in spec.part_digests)
            reaches = filter(None, found)
            for unit in frozenset().union(*(reach.own for reach in reaches)):
                self._runners[unit].add(spec.contract.path)
                self._indexed.add(spec.contract.path)
        for unit, paths in list(self._runners.items()):
            for scope in _scopes(*unit.partition(":")[::2]):
                self._runners[scope] |= paths

    def ranked(self, change: Change) -> list[Candidate]:
        by_reach = self._by_reach(change)
        changed = {
            _loosely(name.partition(".")[0]) for own in change.definitions.values() for name in own
        }
        # A spec with no reach of use goes by what the specs of its symbols run.
        by_subject: dict[str, float] = collections.defaultdict(float, dict.fromkeys(changed, 1))
        stems = {spec.contract.path: PurePath(spec.contract.path).stem for spec in self._specs}
        for path, worth in by_reach.items():
            by_subject[_loosely(stems[path])] += worth

        def relevance(one: Candidate) -> float:
            path = one.spec.contract.path
            # A move, or Python beside the spec, runs code that the case does not call by name.
            is_indirect = bool(one.case.python) or any(MODES[x].move for x in one.case.modes)
            of_family = _NAMED_IN_PASSING * (is_indirect and change.family in PurePath(path).parts)
            if path not in self._indexed:
                return max([of_family, *(by_subject.get(name, 0) for name in one.subjects)])
            in_passing = of_family or _NAMED_IN_PASSING * bool(changed & one.subjects)
            return by_reach.get(path, 0) + (1 if _loosely(stems[path]) in changed else in_passing)

        hints = _words(f"{change.in_source}\n{change.in_tests}")
        hints |= {_REFUSES} if "assertRaises" in change.in_tests else set()

        def likeness(one: Candidate) -> float:
            shared = math.fsum(self._rarity[word] for word in one.words & hints)
            is_of_family = change.family in PurePath(one.spec.contract.path).parts
            return (1 + shared) ** 2 * (1 + is_of_family) * (1 + (_REFUSES in one.words & hints))

        scores = [(relevance(one), one) for one in self._candidates]
        least = _LEAST * max((0, *by_reach.values(), *(score for score, _ in scores)))
        kept = [(score * likeness(one), one) for score, one in scores if score > least]
        return [one for _, one in sorted(kept, key=lambda pair: -pair[0])]

    def _by_reach(self, change: Change) -> dict[str, float]:
        worths = {
            scope: worth
            for file, names in change.definitions.items()
            for name in names
            for scope, worth in zip(_scopes(file, name), _WORTH, strict=True)
        }
        found: dict[str, float] = collections.defaultdict(float)
        for scope, worth in sorted(worths.items()):
            for path in sorted(self._runners.get(scope, ())):
                found[path] += worth / len(self._runners[scope])
        return found


def _scopes(file: str, name: str) -> tuple[str, str, str]:
    file = re.sub(r"(backend/\w+)/ops/", r"\1/", file)  # Keras 3.16 moved these files.
    return f"{file}:{name}", f"{file}:{name.partition('.')[0]}.*", file


def _expressions(case: CasePlan) -> Iterator[str]:
    yield from _expressions(case.writing) if case.writing else ()
    yield from case.calls
    for layer in case.layers:
        yield from (layer.make, *layer.then)


def _subjects(case: CasePlan) -> frozenset[str]:
    called = _all_loosely(re.findall(r"\.(\w+)", " ".join(_expressions(case))))
    texts = re.findall(r"'([^']*)'", " ".join(case.params.values()))
    named = _all_loosely(re.findall(r"\w+", " ".join(texts)))
    # Where a matrix picks one of the symbols that a call lists, the others do not run.
    symbols = _all_loosely(name.rpartition(".")[2] for name in case.symbols)
    return named | (called - symbols if named & symbols and len(symbols) > 1 else called)


def _words_of(case: CasePlan, contract: CaseContract) -> frozenset[str]:
    texts = [case.name, *_expressions(case), *case.params.values(), *case.config.values()]
    refuses: Collection[str] = [_REFUSES] if any(x.expect.raises for x in contract.parts) else []
    return _words(" ".join(texts)).union(refuses)


def _words(text: str) -> frozenset[str]:
    """Each name, whole and in its parts."""
    text = text.lower()
    return frozenset(re.findall(r"[a-z]\w{2,}", text) + re.findall(r"[a-z]{3,}", text))


def _all_loosely(names: Iterable[str]) -> frozenset[str]:
    return frozenset(map(_loosely, names))


def _loosely(name: str) -> str:
    """The class `LogSoftmax` serves the function `log_softmax`."""
    return name.replace("_", "").lower()
