"""Lets pytest collect specs. It loads in every pytest run, so it imports little until then."""

from __future__ import annotations

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("backspec").addoption
    add("--backspec", action="store_true", help="take every YAML file that is found for a spec")
    for name in ("backend", "device"):
        add(
            f"--backspec-{name}",
            action="append",
            metavar="NAME",
            help=f"as `backspec run --{name}`",
        )
    for name, value in (("python", "EXE"), ("keras", "VERSION|DIR"), ("expectations", "FILE")):
        add(f"--backspec-{name}", metavar=value, help=f"as `backspec run --{name}`")
    parser.addini("backspec_paths", "folders whose YAML files are specs", type="paths")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """A project has other YAML files too, so one must be named, or lie where specs are said to."""
    config = parent.config
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    in_folder = any(map(file_path.is_relative_to, config.getini("backspec_paths")))
    if not (in_folder or config.getoption("backspec") or parent.session.isinitpath(file_path)):
        return None
    from backspec_tools._pytest_items import SpecFile

    return SpecFile.from_parent(parent, path=file_path)
