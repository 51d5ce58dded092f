"""Holds the scripts of `repro` against the runner's verdicts."""

import os
import re
import subprocess
from pathlib import Path

from backspec._judge.verdicts import judge
from backspec._records import backends, routes
from backspec._records.modes import MODES
from backspec_tools._dev.bugs.scripts import RUNNER
from backspec_tools._engine import moving
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from backspec_tools._repro import script, subject


def scripts_of(specs, backend):
    """Yields each verdict with its script."""
    target = Target(backend, "cpu")
    cases = {(n, case.name): case for n, spec in enumerate(specs) for case in spec.plan.cases}
    probes = {
        (*key, MODES[mode].trains): subject.probe(case, MODES[mode])
        for key, case in cases.items()
        for mode in case.modes
    }
    plans = [*(spec.plan for spec in specs), *probes.values()]
    with Scheduler() as scheduler:
        found = {one.index: one.observation for one in scheduler.observe_all(plans, [target])}
    probed = {key: found[n].outcomes[0] for n, key in enumerate(probes, len(specs))}
    for n, spec in enumerate(specs):
        for verdict in judge(spec.contract, found[n]):
            if verdict.outcome.ending != "unsupported":
                key, version = (n, verdict.case.name), found[n].versions["keras"]
                its_probe = probed[(*key, verdict.mode.trains)]
                yield verdict, script.write(verdict, cases[key], target, version, its_probe)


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
    settings |= backends.named(backend).settings("cpu")
    command = [
        Target(backend, "cpu").interpreter(),
        "-I",
        RUNNER,
    ]
    subprocess.run([*command, *scripts], env=settings, cwd=folder, check=True)
    return [
        f"{file}: {verdict.contract.path} {verdict.case.name} {verdict.outcome.mode} "
        f"{verdict.failed}: {Path(f'{file}.log').read_text()[-300:]}"
        for file, verdict in scripts.items()
        if (Path(f"{file}.status").read_text() != "0") != verdict.breaks_contract
        or _unexpected_exception(verdict) not in _exceptions(Path(f"{file}.log").read_text())
    ]


def _unexpected_exception(verdict):
    """The name of its class, if that is the first thing that the run reported."""
    part = verdict.focus
    is_first = verdict.failed[:1] == ["raises"] and not verdict.failures[0].variant
    return part.outcome.exception[0] if is_first and not part.terms.expect.raises else ""


def _exceptions(log):
    return "".join(re.findall(r"^    .*\n(\w[\w.]*)(?::|$)", log, re.M))


def run_halves(verdict, source, folder):
    """Runs a moving mode's script in each side's own toolchain. Gives what went wrong, or None."""
    target = Target(verdict.observation.backend, "cpu")
    route = routes.of(verdict.mode.name, target.backend, "cpu")
    folder.mkdir()
    (folder / "bug.py").write_text(source)
    for word, place in (("write", route.writer), ("read", route.reader)):
        side = moving.at(place, target)
        settings = {"PATH": os.defpath, "HOME": str(folder), "OMP_NUM_THREADS": "1"}
        if side.keras:
            settings["PYTHONPATH"] = str(side.keras.archive())
        command = [side.interpreter(), "bug.py", word, "files"]
        done = subprocess.run(command, env=settings, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            return f"{word}: {done.stderr}"
    return None
