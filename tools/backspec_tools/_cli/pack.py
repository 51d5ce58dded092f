"""The command `pack`."""

from __future__ import annotations

import argparse

from backspec._judge.text import printable
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.choice import check_names, chosen_keras
from backspec_tools._engine.compiling import compile_specs
from backspec_tools._engine.errors import UsageError
from backspec_tools._pack import writing
from backspec_tools._provision import keras_source
from backspec_tools._provision.platforms import PLATFORMS


def pack(arguments: argparse.Namespace, display: Display) -> Ending:
    output, platform, python = arguments.output, arguments.platform, arguments.python_version
    check_names("platform", [platform], list(PLATFORMS))
    if python not in (versions := writing.python_versions(platform)):
        raise UsageError(f"--python-version is one of {', '.join(versions)}, not {python}")
    keras = chosen_keras(arguments.keras)
    keras = keras or keras_source.choose(keras_source.releases()[-1])
    specs, errors = compile_specs(arguments.paths, display)
    if specs:
        content = writing.pack(specs, errors, keras, platform, python)
        results.write_output(output, content)
        facts = f"{len(specs)} specs and Keras {keras.version}, {len(content) / 1e6:.1f} MB"
        display.show(printable(f"wrote {output}: {facts}"))
    if errors:
        display.complain(f"backspec: bad specs that were left out: {len(errors)}")
    return Ending(done=len(specs), bad_input=bool(errors))
