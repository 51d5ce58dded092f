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
        """For each output, or just one where the contract is the same for however many there are."""
        return [clauses_for(self.expect, n) for n in range(len(self.expect.outputs or [0]))]

    def sees(self, check: str) -> bool:
        return check in modes.VISIBLE[self.mode] and check in self.expect.stated()

    @property
    def may_return_plain_values(self) -> bool:
        """Whether an output may be a Python value or a variable, which no compiler hands back."""
        if any(
            tensor.dtype in ("string", "complex64", "complex128")
            for tensor in self.case.inputs.values()
        ):
            return True
        telling = r"\b(shape|ndim|dtype|is_\w+|len|weights|variables|Variable|losses|built|result_type)\b(?![=.]\w)|=="
        return (
            bool(self.case.python)
            or bool(re.search(telling, self.case.call))
            or any(
                one.dtype in _PYTHON_DTYPES
                or (one.values is not None and one.values.dtype.kind == "U")
                for one in self.clauses
            )
        )


def indented(source: str) -> str:
    return textwrap.indent(source, "    ")


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
