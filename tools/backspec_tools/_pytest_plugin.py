"""Lets pytest collect specs. It loads in every pytest run, so it imports little until then."""

from __future__ import annotations

from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from backspec_tools._cli.flags import Once
from backspec_tools._cli.status import Ending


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
        add(f"--backspec-{name}", action=Once, metavar=value, help=f"as `backspec run --{name}`")
    parser.addini("backspec_paths", "folders whose YAML files are specs", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Tally())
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


class _Tally:
    """It reads reports, as under pytest-xdist the tests themselves are in other processes."""

    def __init__(self) -> None:
        self._checked: list[bool] = []
        self._baselines: set[str] = set()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any]:
        report = (yield).get_result()
        report.backspec_checked = getattr(item, "has_checked", True)
        report.backspec_baseline = getattr(item, "backspec_baseline", "")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "teardown":
            self._checked.append(getattr(report, "backspec_checked", True))
            self._baselines.add(getattr(report, "backspec_baseline", ""))

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if names := sorted(self._baselines - {""}):
            terminalreporter.write_line(f"baseline: {'; '.join(names)}")

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        is_green = self._checked and session.exitstatus == pytest.ExitCode.OK
        if is_green and Ending(done=sum(self._checked)).reasons:
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED


def _folders(config: pytest.Config) -> list[Path]:
    return [folder.resolve() for folder in config.getini("backspec_paths")]


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")
