"""The kinds of flag that the command lines have."""

from __future__ import annotations

import argparse
from typing import Any


class Once(argparse.Action):
    """Refuses a second value, where argparse would drop the first."""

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

    def switch(self, flag: str, meaning: str) -> None:
        self.add_argument(flag, action="store_true", help=meaning)

    def option(self, flags: str, metavar: str, meaning: str, **settings: Any) -> None:
        meaning += " (default: %(default)s)" * ("default" in settings)
        self.add_argument(*flags.split(), metavar=metavar, help=meaning, **settings)

    def repeated(self, flag: str, metavar: str, meaning: str, **settings: Any) -> None:
        self.option(flag, metavar, f"{meaning}; repeatable", action="append", **settings)
