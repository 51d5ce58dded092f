"""What differs between two states of Keras's source, and whether that can reach an observation.

A changed body reaches whoever ran the function. A changed statement changes the names that it
binds, and so reaches whoever ran code that mentions one, or any method of such a class. If it may
do more than bind names, it reaches whoever imported the file.
"""

from __future__ import annotations

import collections
import dataclasses
import difflib
import functools
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from backspec._records.reach import LOOKED_UP, MODULE, UNKNOWN, Reach
from backspec_tools._reach import callers, mentions, trees
from backspec_tools._reach.callers import Caller
from backspec_tools._reach.outline import Outline, Statement
from backspec_tools._reach.spread import Name, Statements, stem
from backspec_tools._reach.trees import Tree

_NO_FILE = Outline({}, ())


@dataclass
class _Effect:
    """Of the changed statements of one file."""

    # Each dict gives the reason, by what an observation must have in its reach or its plan.
    units: dict[str, str] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    of_keras: dict[str, str] = field(default_factory=dict)  # Those words that name no plugin's.
    # Modules. The trial import covers those that Keras always loads, and not those loaded later.
    late_imports: dict[str, str] = field(default_factory=dict)
    # For each changed import of another package, the other modules that load the same.
    foreign: dict[str, set[str]] = field(default_factory=dict)


class Changes:
    def __init__(self, old: Tree, new: Tree) -> None:
        self._old, self._new = old, new
        self._bodies: dict[str, str] = {}
        self._statements: dict[str, list[Statement]] = {}
        self._docstrings: set[str] = set()  # Files whose own code reads one that changed.
        self._for_all: list[str] = []  # Reasons.
        self._effects: dict[str, _Effect] = {}
        self._files = sorted(one for one in old | new if old.get(one) != new.get(one))
        for file in self._files:
            if file.endswith(".py"):
                self._compare(file)
            else:
                self._for_all.append(f"{file} changed, and any code may read it")

    @property
    def is_empty(self) -> bool:
        """Whether no code has changed. An edit to a docstring can still break the import."""
        return not (self._bodies or self._statements or self._for_all)

    @property
    def needs_import(self) -> bool:
        return bool(self._statements or self._docstrings)

    @functools.cached_property
    def definitions(self) -> set[tuple[str, str]]:
        """The file and the name of each function, class or constant that was itself edited."""
        bodies = (unit.partition(":") for unit in self._bodies)
        found = {(file, name.partition(".")[0]) for file, _, name in bodies}
        for file, own in self._statements.items():
            found |= {(file, name) for one in own for name in one.binds}
        return found

    def why(
        self, reach: Reach, caller: Caller, import_new: Callable[[], frozenset[str] | None]
    ) -> str | None:
        """None if the observation would be the same on the new source.

        `import_new` really imports the new source, and gives what ran, or None if that failed. Much
        can break an import that no reading would show, such as a cycle.
        """
        if self._for_all:
            return self._for_all[0]
        if reason := self.in_the_text(caller):
            return reason
        if UNKNOWN in reach.own and not self.is_empty:
            return "it starts a program or reads a file from outside, which may use anything"
        ran = reach.startup | reach.own
        if unit := min(self._bodies.keys() & ran, default=None):
            return self._bodies[unit] + ", and it runs on import" * (unit in reach.startup)
        files = [*self._statements, *self._docstrings]
        added = {file for file in self._statements if file not in self._old}
        if added or any(_module(file) in reach.startup for file in files):
            if (startup := import_new()) is None:
                return "the changed Keras cannot be imported"
            comes_or_goes = {_module(x) for x in files if (x in self._old) != (x in self._new)}
            for unit in sorted(startup ^ reach.startup):
                if unit not in comes_or_goes:
                    when = "now" if unit in startup else "no longer"
                    return f"the import of Keras {when} runs {unit}"
            ran |= startup
        for file in files:
            if _module(file) in reach.own:
                return f"{file} changed, and it imports that file"
        if caller.finds_any_name or not self._modules.isdisjoint(caller.values):
            for file in self._statements:
                if file in added or _module(file) in ran:
                    return f"a definition changed in {file}, and the spec may list Keras's names"
        looked_up = " ".join(unit for unit in ran if unit.startswith(LOOKED_UP))
        words = caller.words | mentions.in_text(looked_up)
        return next(self._through_names(reach, ran, words, added), None)

    def in_the_text(self, caller: Caller) -> str | None:
        """The one way in which a comment or a docstring reaches a spec."""
        if caller.reads_text and self._files:
            return f"{self._files[0]} changed, and the spec may read Keras's text"
        return None

    def _through_names(
        self, reach: Reach, ran: frozenset[str], words: Collection[str], added: set[str]
    ) -> Iterator[str]:
        for file in self._statements:
            if file in added or _module(file) in ran:
                if file not in self._effects:
                    self._effects[file] = self._effect(file)
                effect = self._effects[file]
                for reason, others in effect.foreign.items() if _module(file) in ran else ():
                    yield from [reason] * others.isdisjoint(reach.startup)
                for reasons, own in (
                    (effect.words, words),
                    (effect.of_keras, callers.words_of_the_observer()),
                    (effect.units, ran),
                    (effect.late_imports, reach.own),
                ):
                    yield from (reasons[one] for one in sorted(reasons.keys() & own))

    def _compare(self, file: str) -> None:
        old, new = (
            trees.outline_of(tree[file]) if file in tree else _NO_FILE
            for tree in (self._old, self._new)
        )
        if not old.compiles:  # So it never started, and no reach can name it.
            self._for_all.append(
                f"{file} did not compile, and any spec may have tried to import it"
            )
        for name, function in old.functions.items():
            if name not in new.functions or new.functions[name].digest != function.digest:
                self._bodies[f"{file}:{name}"] = f"{name} changed in {file}"
        if old.docstrings != new.docstrings:
            self._docstrings.add(file)
        # A statement that has moved counts as deleted and added.
        digests = ([one.digest for one in outline.statements] for outline in (old, new))
        changed = [
            statement
            for kind, a, b, c, d in difflib.SequenceMatcher(None, *digests, False).get_opcodes()  # type: ignore[call-overload]
            for statement in (*new.statements[c:d], *old.statements[a:b])
            if kind != "equal"
        ]
        if not all(one.is_pure for one in (*old.statements, *new.statements)):
            # Here the order may matter, as when a setting must come before an import.
            moved = collections.Counter(one.digest for one in changed)
            changed = [
                dataclasses.replace(one, is_pure=False)
                if moved[one.digest] > 1 or self._is_foreign(one)
                else one
                for one in changed
            ]
        if changed or (file in self._old) != (file in self._new):
            self._statements[file] = changed

    def _effect(self, file: str) -> _Effect:
        effect, changed = _Effect(), self._statements[file]
        seeds = [name for one in changed for name in Name.bound_by(file, one)]
        if (file in self._old) != (file in self._new):  # A module is an attribute of its package.
            seeds.append(Name(file, stem(file), True))
        spread = self._all_statements.spread(seeds)
        for one in reversed(changed):
            if self._is_foreign(one):
                others = (
                    self._all_statements.importers[one.foreign_import] - self._statements.keys()
                )
                said = f"{file}:{one.line} changed, and loads what no other file does"
                effect.foreign[said] = set(map(_module, others))
            for hook, classes in self._all_statements.seen_by_hooks.items():
                if not classes.isdisjoint(Name.bound_by(file, one)):
                    effect.units[hook] = f"{file}:{one.line} changed, and {hook} may register it"
            if not one.is_pure:
                said = f"{file}:{one.line} changed, which runs on import and may do anything"
                effect.units[_module(file)] = said
        for other, line in spread.impure.items():
            said = f"{file} changed, and {other}:{line} uses it on import and may do anything"
            effect.units.setdefault(_module(other), said)
        effect.late_imports = {_module(x): f"{file} changed, and {x} uses it" for x in spread.files}
        functions = _functions(frozenset(self._old.items()))
        for name in sorted(spread.names, key=lambda one: (one not in seeds, one)):
            said = f"the definition of {name.name} changed in {file}"
            said = said if name in seeds else f"{name.name} depends on what changed in {file}"
            ways = [f"{name.file}:{name.name}", *self._all_statements.ways_to(name)]
            for unit in (unit for way in ways for unit in functions.get(way, ())):
                effect.units.setdefault(unit, f"{said}, and it runs {unit}")
            if name.is_shared:
                word = mentions.word(name.name)
                effect.words.setdefault(word, f"{said}, and the spec or its data names it")
                if not name.file.startswith(trees.PLUGIN) or word in callers.asked_of_a_backend():
                    effect.of_keras.setdefault(word, f"{said}, and the observer names it")
        return effect

    def _is_foreign(self, statement: Statement) -> bool:
        package = re.split("[. ]", statement.foreign_import)[0]
        return bool(package) and f"{trees.PLUGIN}{package}/__init__.py" not in self._new

    @functools.cached_property
    def _modules(self) -> set[str]:
        paths = (f"keras/{file}" for file in self._old | self._new)
        return {path.removesuffix(".py").removesuffix("/__init__") for path in paths}

    @functools.cached_property
    def _all_statements(self) -> Statements:
        return Statements(self._old, self._new)


@functools.lru_cache(maxsize=2)
def _functions(tree: frozenset[tuple[str, str]]) -> dict[str, list[str]]:
    """By what they mention, and by the function or class that they are part of."""
    found: dict[str, list[str]] = {}
    for file, digest in sorted(tree):
        functions = trees.outline_of(digest).functions if file.endswith(".py") else {}
        for name, function in functions.items():
            for one in {name.partition(".")[0], *function.mentions}:
                found.setdefault(mentions.seen_from(file, one), []).append(f"{file}:{name}")
    return found


def _module(file: str) -> str:
    return f"{file}:{MODULE}"
