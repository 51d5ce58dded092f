"""Turns parsed arguments into the engine's requests."""

from __future__ import annotations

import argparse

from backspec_tools._engine.choice import Choice
from backspec_tools._engine.run import Request


def choice(arguments: argparse.Namespace) -> Choice:
    backends, devices = (
        [names] if isinstance(names, str) else names or []
        for names in (arguments.backend, arguments.device)
    )
    return Choice(backends, devices, arguments.python, arguments.keras, arguments.inductor)


def request(arguments: argparse.Namespace) -> Request:
    return Request(
        specs=arguments.paths,
        choice=choice(arguments),
        modes=arguments.mode or [],
        sources=arguments.sources or [],
        expectations=arguments.expectations,
        update=arguments.update,
        save=arguments.save,
        timeout=arguments.timeout,
        jobs=arguments.jobs,
        reobserve=arguments.reobserve,
        regressions_only=vars(arguments).get("regressions_only", False),
        reads_files=arguments.read_files,
    )
