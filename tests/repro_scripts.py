"""Holds the scripts of `repro` against the runner's verdicts."""

import os
import subprocess
from pathlib import Path

from backspec_tools._repro import script
from backspec_tools._run.targets import Target


def disagreements(spec_verdicts, backend, folder):
    """Takes pairs of a spec and one of its verdicts. Returns a line for each wrong script."""
    target, scripts = Target(backend, "cpu"), {}
    for n, (spec, verdict) in enumerate(spec_verdicts):
        (plan,) = (case for case in spec.plan.cases if case.name == verdict.case.name)
        version, mode = verdict.observation.versions["keras"], verdict.outcome.mode
        file = folder / f"{backend}_{n}.py"
        file.write_text(script.write(spec.contract, verdict.case, plan, mode, target, version))
        scripts[file] = verdict
    one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    settings = {"PATH": os.defpath, "HOME": str(folder), **one_thread}
    runner = Path(__file__).with_name("script_runner.py")
    subprocess.run(
        [target.interpreter(), "-I", runner, *scripts], env=settings, cwd=folder, check=True
    )
    return [
        f"{file}: {verdict.contract.path} {verdict.case.name} {verdict.outcome.mode} "
        f"{verdict.failed}: {Path(f'{file}.log').read_text()[-300:]}"
        for file, verdict in scripts.items()
        if (Path(f"{file}.status").read_text() != "0") != verdict.breaks_contract
    ]
