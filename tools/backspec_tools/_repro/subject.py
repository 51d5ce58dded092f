"""What a script is about."""

from __future__ import annotations

import functools
import re
import textwrap
from dataclasses import dataclass

from backspec._judge.rules import clauses_for
from backspec._records import modes
from backspec._records.contract import Clauses, Expectation
from backspec._records.plan import CasePlan
from backspec_tools._repro.backends import Backend
from backspec_tools._repro.names import Names

_PYTHON_DTYPES = ("int", "float", "complex", "string")
_TELLING = re.compile(
    r"\b(shape|ndim|dtype|is_\w+|len|weights|variables|Variable|losses|built"
    r"|result_type)\b(?![=.]\w)|=="
)


@dataclass(frozen=True)
class Subject:
    case: CasePlan  # With the script's names.
    names: Names
    mode: str
    expect: Expectation
    unknown_sizes: bool
    backend: Backend
    device: str

    @functools.cached_property
    def mask_names(self) -> dict[str, str]:
        inputs = self.case.inputs.items()
        return {name: self.names.fresh(f"{name}_mask") for name, x in inputs if x.mask is not None}

    @property
    def parameters(self) -> list[str]:
        """Of `call`. As in the observer, a mask travels as an argument of its own."""
        return [*self.case.inputs, *self.mask_names.values()]

    @property
    def symbolic(self) -> bool:
        return self.mode in modes.SYMBOLIC

    @property
    def clauses(self) -> list[Clauses]:
        """For each output, or just one where the contract does not say how many there are."""
        return [clauses_for(self.expect, n) for n in range(len(self.expect.outputs or [0]))]

    def sees(self, check: str) -> bool:
        return check in modes.VISIBLE[self.mode] and check in self.expect.stated()

    @property
    def may_return_plain_values(self) -> bool:
        """Whether an output may be a Python value or a variable, which no compiler hands back."""
        kinds = [tensor.values.dtype.kind for tensor in self.case.inputs.values()]
        kinds += [one.values.dtype.kind for one in self.clauses if one.values is not None]
        is_said = any(one.dtype in _PYTHON_DTYPES for one in self.clauses)
        is_likely = self.case.python or _TELLING.search(self.case.call) or {"U", "c"} & set(kinds)
        return is_said or bool(is_likely)


def indented(source: str) -> str:
    return textwrap.indent(source, "    ")


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
