"""Makes the generated files."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from backspec._records import store
from backspec._spec import keras_api, model
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._catalogue import known_bugs
from backspec_tools._provision import environments
from backspec_tools._run import specs

ROOT = Path(__file__).resolve().parents[3]


def _schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(schema | model.Spec.model_json_schema(), indent=2) + "\n"


def _keras_api() -> str:
    python = environments.python_environment("numpy-cpu") / "bin" / "python"
    with tempfile.TemporaryDirectory() as home:
        return subprocess.check_output(
            [python, "-I", Path(__file__).with_name("list_keras_api.py")],
            env={"KERAS_BACKEND": "numpy", "KERAS_HOME": home},
            text=True,
        )


def _known_bugs() -> str:
    files = specs.find([specs.CATALOGUE])
    return known_bugs.page(compile_spec(file, str(file.relative_to(ROOT)))[1] for file in files)


# A test checks that these are current. The page of known bugs is not among them, because adding a
# spec must take no more than its one file.
GENERATED: dict[Path, Callable[[], str]] = {
    keras_api.LISTING: _keras_api,
    ROOT / "docs" / "spec.schema.json": _schema,
}


def main() -> int:
    for path, make in {**GENERATED, ROOT / "docs" / "known-bugs.md": _known_bugs}.items():
        try:
            store.write_atomically(path, make().encode())
        except SpecError as error:
            print(error, file=sys.stderr)
            return 2
        print(f"wrote {path.relative_to(ROOT)}")
    return 0
