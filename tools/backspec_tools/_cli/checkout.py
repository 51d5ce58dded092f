"""What `affected`, `changes` and `base` make of --keras, --base and --base-file."""

from __future__ import annotations

import argparse
from pathlib import Path

from backspec_tools._cli.display import Display
from backspec_tools._engine.base_file import BaseFile
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.errors import UsageError
from backspec_tools._provision import keras_source
from backspec_tools._reach import comparer


class Checkout:
    def __init__(self, arguments: argparse.Namespace, display: Display) -> None:
        self.targets = Choice(arguments.backend or [], keras=arguments.keras).targets()
        folder = comparer.keras_of(self.targets[0]).checkout
        if folder is None:
            raise UsageError(f"--keras: {arguments.command} needs a checkout, not a release")
        file: Path | None = getattr(arguments, "base_file", None)
        self.shared = BaseFile(file, folder) if file else None
        if self.shared and self.shared.shortcoming:
            display.complain(f"backspec: {self.shared.shortcoming}")
        self.base, self.commit = self.shared.keras if self.shared else comparer.pinned(), ""
        try:
            if arguments.base is not None:
                self.commit = keras_source.commit_of(folder, arguments.base)
                self.base = keras_source.at_revision(folder, self.commit)
        except keras_source.BadChoice as error:
            raise UsageError(f"--base: {error}") from None
