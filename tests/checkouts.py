"""A checkout of the real Keras to edit, in `k`, with three specs beside it in `s`."""

import re
import subprocess

from support import ROOT

SPEC = "title: t\ninputs: {x: [1, -2]}\nmodes: eager\ncall: ops.%s(x)\nreference: np.%s(x)\n"
SPEC += "laws: {all: These tests count runs.}\n"
OPS = "keras/src/backend/numpy/ops/numpy.py"


def git(checkout, *arguments):
    who = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    subprocess.run(["git", "-C", checkout, *who, *arguments], check=True, capture_output=True)


def negate(folder, op, line="x = -x"):
    file = folder / "k" / OPS
    text, count = re.subn(rf"\ndef {op}\(.*\n", rf"\g<0>    {line}\n", file.read_text())
    assert count == 1
    file.write_text(text)


def run(folder, command, *flags, paths=("s",), backend=("--backend", "numpy"), keras="k"):
    arguments = [ROOT / "tools/backspec", command, *paths, "--keras", keras, *backend, *flags]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done
