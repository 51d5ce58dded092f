"""What the tests share: writing specs, inventing observations, and running the command line."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from backspec._records.observation import Observation, Outcome, Output
from backspec_tools._provision import keras_source

ROOT = Path(__file__).resolve().parents[1]
# Specs are no sandbox, and this is one way out.
BUILTINS = "keras.src.utils.python_utils.codecs.builtins"
# A device that this machine cannot have, and how the reason starts.
MISSING_DEVICE = ("metal", "Metal needs macOS") if sys.platform == "linux" else ("cuda", "this")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"))
    return path


def copy_repository(names, folder):
    """Without bytecode, whose temporary files come and go while other tests run."""
    for name in names.split():
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(ROOT / name, folder / name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M)


def output(values, dtype="float32", mask=None):
    array = np.array(values, "float32" if dtype == "bfloat16" else dtype)
    return Output(array.shape, dtype, array, None if mask is None else output(mask, "bool"))


def returned(*outputs, mode="eager", case="default", **fields):
    return Outcome(case, mode, "returned", outputs=outputs, **fields)


def raised(*classes, message="", mode="eager", case="default", **fields):
    return Outcome(case, mode, "raised", message, (*classes, "Exception"), **fields)


def observed(*outcomes, backend="jax", keras="3.16.0", device="cpu"):
    return Observation(backend, device, {"keras": keras}, outcomes)


@dataclass
class Run:
    status: int
    out: str
    err: str
    document: dict

    def rows(self, **wanted):
        return [row for row in self.document["results"] if wanted.items() <= row.items()]

    def statuses(self, key="mode", **wanted):
        return {row[key]: row["status"] for row in self.rows(**wanted)}


def backspec(folder, *arguments, env=None):
    """Runs tools/backspec in `folder`, as a user would."""
    result = folder / "result.json"
    result.unlink(missing_ok=True)
    has_no_results = (
        arguments[0] in ("lint", "repro", "issue", "new", "pin") or "--no-run" in arguments
    )
    flags = [] if has_no_results else ["--json", result]
    done = subprocess.run(
        [ROOT / "tools/backspec", *arguments, *flags],
        cwd=folder,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
    )
    assert "Traceback" not in done.stderr, done.stderr
    document = json.loads(result.read_text()) if result.exists() else {}
    return Run(done.returncode, done.stdout, done.stderr, document)


def call_running(statement):
    """A `call` that runs any Python, for specs that must misbehave."""
    return json.dumps(f"[{BUILTINS}.exec({statement!r}), x][1]")


def keras_checkout(folder):
    """The pinned release's source, laid out as a checkout has it."""
    with zipfile.ZipFile(keras_source.choose(keras_source.releases()[-1]).archive()) as wheel:
        wheel.extractall(folder, [name for name in wheel.namelist() if name.startswith("keras/")])
    return folder


def break_abs(checkout):
    with (checkout / "keras/ops/__init__.py").open("a") as file:
        file.write("\nabs = negative\n")


# Text that must stay text wherever it goes.
HOSTILE = (
    "</script><script>document.title='owned'</script> <!-- \"q\" 'q' `t` | \x1b[31m\x07 ]]> &amp;"
)
