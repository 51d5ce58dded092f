"""The calls to Keras's public symbols in a trial, and the arguments that they pass."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from backspec._spec import arguments
from backspec._spec.symbols import symbol_at
from backspec_tools._hunt.trial import Trial, parsed


@dataclass(frozen=True)
class Call(arguments.Call):
    """Its nodes may be changed, and `rewritten` then gives the new trial."""

    trial: Trial
    position: int  # In the trial's code.
    tree: ast.expr

    def rewritten(self) -> Trial:
        return self.trial.with_code(self.position, ast.unparse(self.tree))


def in_trial(trial: Trial) -> Iterator[Call]:
    for position, source in enumerate(trial.code):
        if not (tree := parsed(source)):
            continue
        for node in (one for one in ast.walk(tree) if isinstance(one, ast.Call)):
            # Arguments such as a file's path or a cluster's addresses are not a hunt's to vary.
            if (symbol := symbol_at(node.func)) and not symbol.is_about_moving:
                yield Call(node, symbol, trial.params, trial, position, tree)


def is_paired(trial: Trial) -> bool:
    """Whether it takes labels, predictions and weights, which must fit each other exactly."""
    return any(call.symbol.family in ("losses", "metrics") for call in in_trial(trial))
