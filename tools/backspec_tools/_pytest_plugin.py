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


def pytest_configure(config: pytest.Config) -> None:
    for folder in _folders(config):
        if not any(map(_is_yaml, [folder] if folder.is_file() else folder.rglob("*"))):
            raise pytest.UsageError(f"backspec_paths: there is no spec in {folder}")
    # Otherwise `testpaths`, or a folder outside the root, would leave them out.
    is_whole = config.args_source != pytest.Config.ArgsSource.ARGS
    if is_whole and config.invocation_params.dir == config.rootpath:
        config.args += map(str, _folders(config))


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """pytest passes over folders named `build`, `dist` and the like, where specs may well be."""
    folders, path = _folders(config), collection_path.resolve()
    if config.getoption("backspec") and config.args_source == pytest.Config.ArgsSource.ARGS:
        named = (Path(argument).resolve() for argument in config.args)
        folders += [folder for folder in named if folder != config.rootpath]
    ignored = [Path(one).resolve() for one in config.getoption("ignore") or []]
    is_near = any(path.is_relative_to(one) or one.is_relative_to(path) for one in folders)
    is_wanted = is_near and path.is_dir() and path.name[0] not in "._" and path not in ignored
    return False if is_wanted else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """A project has other YAML files too, so one must be named, or lie where specs are said to."""
    config = parent.config
    if not _is_yaml(file_path):
        return None
    in_folder = any(
        map((file_path.parent.resolve() / file_path.name).is_relative_to, _folders(config))
    )
    if not (in_folder or config.getoption("backspec") or parent.session.isinitpath(file_path)):
        return None
    from backspec_tools._pytest_items import SpecFile

    return SpecFile.from_parent(parent, path=file_path)


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A run of specs that were all skipped has checked nothing."""
    skipped = [getattr(item, "was_skipped", False) for item in getattr(session, "items", [])]
    if skipped and all(skipped) and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED


def _folders(config: pytest.Config) -> list[Path]:
    return [folder.resolve() for folder in config.getini("backspec_paths")]


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")
