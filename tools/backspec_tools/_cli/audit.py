"""The command `audit`."""

from __future__ import annotations

import argparse
import dataclasses
import importlib.util
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from backspec._records import backends, store
from backspec_tools._audit import findings, program
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.errors import UsageError


def audit(arguments: argparse.Namespace, display: Display) -> Ending:
    words = _words(arguments)
    subject = words[words[0] == "-m"]
    found = findings.Audit(subject=subject)
    python, settings = _interpreter(arguments)
    with tempfile.TemporaryDirectory(prefix="backspec-") as folder:
        (log := Path(folder, "events")).touch()
        status = _run(
            [python, "-c", program.prelude(findings.INDEX, log, "main"), *words], settings
        )
        found.events += map(json.loads, log.read_text().splitlines())
    if found.runs:
        display.show(found.text())
    gaps = [f"{subject} ended with status {status}"] * bool(status)
    if arguments.json:
        document = {
            "findings": list(map(dataclasses.asdict, found.findings)),
            "runs": found.runs,
            "notes": list(found.notes()),
            "program_status": status,
        }
        store.write_atomically(arguments.json, json.dumps(document, indent=1).encode())
    gaps += found.gaps
    for gap in gaps if found.is_red else ():
        display.complain(f"backspec: {gap}")
    return Ending(done=len(found.runs), red=found.is_red, gaps=[] if found.is_red else gaps)


def _words(arguments: argparse.Namespace) -> list[str]:
    """What follows `python`."""
    if arguments.module:
        return ["-m", *arguments.module, *arguments.program]  # argparse ends the first at `--`.
    if not arguments.program:
        raise UsageError("audit needs a script, a .keras file or -m MODULE")
    if not os.path.isfile(file := arguments.program[0]):
        raise UsageError(f"{file}: no such file")
    if not file.endswith(".keras"):
        return list(arguments.program)
    if arguments.program[1:]:
        raise UsageError(f"a model takes no arguments, so put {arguments.program[1]} before {file}")
    return [file, *(arguments.imports or ())]


def _interpreter(arguments: argparse.Namespace) -> tuple[str, dict[str, str]]:
    """The user's own, unless a toolchain is asked for or there is no Keras."""
    has_keras = importlib.util.find_spec("keras")
    if not (arguments.backend or arguments.keras) and (arguments.python or has_keras):
        return arguments.python or sys.executable, {}
    name = arguments.backend or os.environ.get("KERAS_BACKEND") or backends.SHIPPED[0]
    (target,) = Choice([name], python=arguments.python, keras=arguments.keras).targets()
    own = backends.named(name).settings("cpu")
    settings = {x: own[x] for x in own if x.startswith("KERAS_") and "DEVICE" not in x}
    if target.keras:
        paths = filter(None, [str(target.keras.archive()), os.environ.get("PYTHONPATH")])
        settings["PYTHONPATH"] = os.pathsep.join(paths)
    return target.interpreter(), settings


def _run(command: list[str], settings: dict[str, str]) -> int:
    """An interrupt is the program's to handle. What was found until then is still told."""
    with subprocess.Popen(command, env=os.environ | settings) as process:
        # The terminal sends Ctrl-C to the program too.
        earlier = {signal.SIGINT: signal.signal(signal.SIGINT, signal.SIG_IGN)}
        for ending in (signal.SIGTERM, signal.SIGHUP):
            earlier[ending] = signal.signal(ending, lambda number, _: process.send_signal(number))
        try:
            return process.wait()
        finally:
            for ending, handler in earlier.items():
                signal.signal(ending, handler)
