"""Turns parsed arguments into the engine's requests."""

from __future__ import annotations

import argparse
from pathlib import Path

from backspec_tools._catalogue import subjects
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.request import Request
from backspec_tools._engine.specs import Spec, find


def choice(arguments: argparse.Namespace) -> Choice:
    backends, devices = (
        [names] if isinstance(names, str) else names or []
        for names in (arguments.backend, arguments.device)
    )
    return Choice(backends, devices, arguments.python, arguments.keras, arguments.inductor)


def specs(arguments: argparse.Namespace, whole: bool = False) -> list[Path | Spec]:
    """A bug or a symbol stands for its cases, or with `whole` for the specs that have one."""
    named = {path: subjects.named(path) for path in arguments.paths}
    paths = [path for path, subject in named.items() if not subject]
    runs: dict[str, tuple[Spec, set[tuple[str, str]]]] = {}
    for subject in filter(None, named.values()):
        for spec, own in subject.cases(jobs=arguments.jobs):
            runs.setdefault(spec.contract.path, (spec, set()))[1].update(own)
    given = {file.resolve() for file in find(paths)} if runs else set()
    found = (one for path, one in runs.items() if Path(path).resolve() not in given)
    return [*paths, *(x if whole or own >= x.runs else x.only(own) for x, own in found)]


def request(arguments: argparse.Namespace, whole: bool = False) -> Request:
    return Request(
        specs=specs(arguments, whole or arguments.update),
        choice=choice(arguments),
        modes=arguments.mode or [],
        laws=arguments.law or [],
        without_laws=arguments.no_laws,
        quick=arguments.quick,
        sources=arguments.sources or [],
        expectations=arguments.expectations,
        update=arguments.update,
        save=arguments.save,
        timeout=arguments.timeout,
        jobs=arguments.jobs,
        reobserve=arguments.reobserve,
        regressions_only=arguments.regressions_only,
        reads_files=arguments.read_files,
    )
