"""Holds the scripts of `repro` against the runner's verdicts."""

import os
import subprocess
from pathlib import Path

from backspec._judge.verdicts import judge
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from backspec_tools._repro import script, subject


def scripts_of(specs, backend):
    """Yields each verdict with its script."""
    target = Target(backend, "cpu")
    cases = [(n, case) for n, spec in enumerate(specs) for case in spec.plan.cases]
    plans = [*(spec.plan for spec in specs), *(subject.probe(case) for _, case in cases)]
    with Scheduler() as scheduler:
        found = {one.index: one.observation for one in scheduler.observe_all(plans, [target])}
    for position, (n, case) in enumerate(cases, len(specs)):
        version, probed = found[n].versions["keras"], found[position].outcomes[0]
        for verdict in judge(specs[n].contract, found[n]):
            if verdict.case.name == case.name and verdict.outcome.ending != "unsupported":
                yield verdict, script.write(verdict, case, target, version, probed)


def lines_of_code(source):
    return sum(bool(line.strip()) and line.lstrip()[0] != "#" for line in source.splitlines())


def disagreements(written, backend, folder):
    """Takes pairs of a verdict and its script. Returns a line for each wrong script."""
    scripts = {}
    for n, (verdict, source) in enumerate(written):
        (file := folder / f"{backend}_{n}.py").write_text(source)
        scripts[file] = verdict
    one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    settings = {"PATH": os.defpath, "HOME": str(folder), **one_thread}
    command = [
        Target(backend, "cpu").interpreter(),
        "-I",
        Path(__file__).with_name("script_runner.py"),
    ]
    subprocess.run([*command, *scripts], env=settings, cwd=folder, check=True)
    return [
        f"{file}: {verdict.contract.path} {verdict.case.name} {verdict.outcome.mode} "
        f"{verdict.failed}: {Path(f'{file}.log').read_text()[-300:]}"
        for file, verdict in scripts.items()
        if (Path(f"{file}.status").read_text() != "0") != verdict.breaks_contract
    ]
