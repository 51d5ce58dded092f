"""A parser that refuses a second value for a flag that takes one. argparse would drop the first."""

from __future__ import annotations

import argparse
from typing import Any


class Once(argparse.Action):
    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        # The value cannot tell, as the first one may equal the default.
        given = vars(namespace).get("_given", frozenset())
        if self.dest in given:
            raise argparse.ArgumentError(self, "it takes one value, and is given twice")
        vars(namespace).update({self.dest: values, "_given": given | {self.dest}})


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, Once)
