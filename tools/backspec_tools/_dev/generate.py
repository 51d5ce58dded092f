"""Makes the files that are generated from code. A test checks that they are current."""

from __future__ import annotations

import json
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from backspec._records import store
from backspec._spec import keras_api, model
from backspec_tools._provision import environments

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


GENERATED: dict[Path, Callable[[], str]] = {
    keras_api.LISTING: _keras_api,
    ROOT / "docs" / "spec.schema.json": _schema,
}


def main() -> None:
    for path, make in GENERATED.items():
        store.write_atomically(path, make().encode())
        print(f"wrote {path.relative_to(ROOT)}")
