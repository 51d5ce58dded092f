"""Makes the generated files."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from backspec._records import moves, routes, store
from backspec._records.backends import BACKENDS, DEVICES, SHIPPED
from backspec._records.modes import MODES
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec._spec import catalogue, keras_api, model, quick
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._audit import findings
from backspec_tools._audit import index as triggers
from backspec_tools._catalogue import known_bugs
from backspec_tools._dev.quick import choice, survey
from backspec_tools._engine import specs
from backspec_tools._engine.compiling import compile_all
from backspec_tools._provision import environments, keras_source
from backspec_tools._reach import index

ROOT = Path(__file__).resolve().parents[3]
_TARGETS, _FORMAT = ROOT / "tools/build_defs/private/targets.bzl", ROOT / "docs/spec-format.md"
_ROUTES = _TARGETS.with_name("routes.bzl")
_DEFAULTS = {
    **{key: f"`{key}`" for key in ("call", "steps", "layers", "compile")},
    "grad": "`expect.grad`",
    "consumes": "`masking: consumes`",
}


def _schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(schema | model.Spec.model_json_schema(), indent=2) + "\n"


def _keras_api() -> str:
    python = environments.python_environment("numpy-cpu") / "bin" / "python"
    with tempfile.TemporaryDirectory() as home:
        return subprocess.check_output(
            [python, "-I", Path(__file__).with_name("list_keras_api.py")],
            env={"KERAS_BACKEND": "numpy", "KERAS_HOME": home},
            text=True,
        )


def _bazel_targets() -> str:
    rows = []
    for device in DEVICES:
        for backend in (one for one in BACKENDS.values() if device in one.devices):
            flag = device if device != "cpu" else backend.name if backend.is_plugin else None
            facts = {"backend": backend.name, "device": device, "flag": flag}
            facts |= {"lock": f"{backend.name}-{device}"}
            fields = [
                f"{key} = {json.dumps(value) if value else None}" for key, value in facts.items()
            ]
            rows.append(
                f"    struct({', '.join(fields)}, offers_compilers = {backend.offers_compilers}),"
            )
    platforms = json.dumps({name: device.platforms for name, device in DEVICES.items()})
    return _between_marks(
        _TARGETS, "#", ["TARGETS = [", *rows, "]", "", f"LOCK_PLATFORMS = {platforms}"]
    )


def _bazel_routes() -> str:
    places: dict[str, str] = {}

    def named(place: routes.Place) -> str:
        lock = place.lock or f"{place.name}-{place.device}"
        release = "none" if place.name in routes.RUNTIMES else place.release
        if place.release:
            lock = keras_source.toolchain(place.name, "cpu", keras_source.choose(release).era)
        name = place.name if release == "none" else f"keras-{release}" if release else lock
        facts = {"backend": place.name, "device": place.device, "lock": lock, "release": release}
        fields = ", ".join(f"{key} = {json.dumps(value)}" for key, value in facts.items())
        places[name] = f'    "{name}": struct({fields}),'
        return name

    rows = []
    for device in DEVICES:
        for backend in (one.name for one in BACKENDS.values() if device in one.devices):
            found = {x.name: routes.of(x.name, backend, device) for x in MODES.values() if x.move}
            sides = {k: [named(x.writer), named(x.reader), x.format] for k, x in found.items()}
            rows.append(f'    "{backend}_{device}": {json.dumps(sides)},')
    return _between_marks(
        _ROUTES, "#", ["PLACES = {", *places.values(), "}", "", "ROUTES = {", *rows, "}"]
    )


def _table_of_modes() -> str:
    rows = ["| Mode | What runs | Sees | Runs by default |", "|---|---|---|---|"]
    for mode in MODES.values():
        sees = ", ".join(mode.shows).replace("layout", "shape, dtype")
        sees = sees.replace("mask", "the mask's shape") if mode.symbolic else sees
        default = " or ".join(_DEFAULTS[one] for one in mode.default_for if one in _DEFAULTS)
        rows.append(
            f"| `{mode.name}` | {mode.description} | {sees} | {default and f'With {default}'} |"
        )
    return _between_marks(_FORMAT, "<!--", rows)


def _between_marks(file: Path, comment: str, lines: list[str]) -> str:
    """The file, with `lines` in place of what stands between its two comments that name us."""
    old = file.read_text("utf-8").split("\n")
    start, end = (n for n, x in enumerate(old) if x.startswith(comment) and "tools/generate" in x)
    return "\n".join([*old[: start + 1], "", *lines, "", *old[end:]])


def _known_bugs() -> str:
    files = specs.find([specs.CATALOGUE])
    return known_bugs.page(compile_spec(file, str(file.relative_to(ROOT)))[1] for file in files)


# A test checks that these are current. The page of known bugs is not among them, because adding a
# spec must take no more than its one file.
GENERATED: dict[Path, Callable[[], str]] = {
    keras_api.LISTING: _keras_api,
    ROOT / "docs" / "spec.schema.json": _schema,
    _TARGETS: _bazel_targets,
    _ROUTES: _bazel_routes,
    _FORMAT: _table_of_modes,
    findings.INDEX: triggers.dumps,
}


def _reach_index() -> bytes:
    """Bazel first brings every observation up to date, which may take as long as a whole run."""
    settings = {key: value for key, value in os.environ.items() if key != "BACKSPEC_KERAS"}
    # Otherwise an observation that a disk or remote cache has would stay there.
    command = [str(ROOT / "tools/bazel"), "build", "--remote_download_all", "//specs/..."]
    if subprocess.call(command, cwd=ROOT, env=settings):
        raise SpecError("Bazel could not observe every spec, so the index is left as it is")
    return index.dumps(
        observation
        for spec in specs.find([specs.CATALOGUE])
        for observation in _observed(ROOT / "bazel-bin" / spec.relative_to(ROOT).with_suffix(""))
        if "keras-archive" not in observation.versions
    )


def _observed(stem: Path) -> Iterator[Observation]:
    plan = store.load(Plan, Path(f"{stem}._compiled.plan.npz"))
    for name in SHIPPED:
        for part in ("", *(f".{mode}" for mode in moves.modes_of(plan)), ".laws"):
            yield store.load(Observation, Path(f"{stem}_{name}_cpu{part}._observation.npz"))


def _quick_tier() -> str:
    found = compile_all(specs.find([specs.CATALOGUE]))
    chooser = choice.Chooser(found, {name: survey.traced(found, name) for name in SHIPPED})
    chooser.choose()
    print(f"{len(chooser.chosen)} runs, for an estimated {chooser.seconds:.0f} CPU-seconds")
    lines = (
        quick.line(spec.contract, catalogue.name_of(Path(spec.contract.path)) or "", chosen)
        for spec, chosen in zip(found, chooser.by_spec(), strict=True)
    )
    return "".join(f"{line}\n" for line in (quick.HEADER, *lines))


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/generate", description=__doc__)
    meaning = "only the index of what each spec runs in Keras, which takes a whole run"
    parser.add_argument("--reach", action="store_true", help=meaning)
    meaning = "only the quick tier, which first runs every uncompiled case that it has not seen"
    parser.add_argument("--quick", action="store_true", help=meaning)
    arguments = parser.parse_args()
    asked: dict[Path, Callable[[], str | bytes]] = {}
    asked |= {index.FILE: _reach_index} if arguments.reach else {}
    asked |= {quick.FILE: _quick_tier} if arguments.quick else {}
    texts = {**GENERATED, ROOT / "docs" / "known-bugs.md": _known_bugs}
    for path, make in (asked or texts).items():
        try:
            content = make()
            store.write_atomically(path, content.encode() if isinstance(content, str) else content)
        except (SpecError, OSError) as error:
            print(error, file=sys.stderr)
            return 2
        print(f"wrote {path.relative_to(ROOT)}")
    return 0
