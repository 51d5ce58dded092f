"""Takes stock of a user's own environment, so that what is observed there can be cached.

The Python files of a plugin and of its Keras are a source, whose edits are compared as a checkout's
are. All else goes into a key, by size and dates, and any change to it leaves nothing to reuse.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import subprocess
import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from backspec._observe.adapters import ENTRY_POINTS
from backspec._observe.process import outside
from backspec._records import backends, routes
from backspec._records.reach import Watch
from backspec_tools._provision import keras_source, sources
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import trees

_PROBE = f"""
import importlib.metadata, importlib.util, json, os, sys, urllib.parse

def places(module):
    top, *inner = module.split(".")
    spec = importlib.util.find_spec(top)  # For a dotted name it would import the package.
    found = list(spec.submodule_search_locations or [spec.origin]) if spec else []
    found = [os.path.join(one, *inner) for one in filter(None, found)]
    return [x + "/" if os.path.isdir(x) else x + ".py" * bool(inner) for x in found]

def editable():
    for one in importlib.metadata.distributions():
        origin = json.loads(one.read_text("direct_url.json") or "{{}}")
        if origin.get("dir_info", {{}}).get("editable"):
            yield urllib.parse.unquote(urllib.parse.urlparse(origin["url"]).path)

backend, plugin = sys.argv[1:]
entries = importlib.metadata.entry_points(group={ENTRY_POINTS!r}, name=backend)
modules = [plugin, *(one.module for one in entries if one.module.split(".")[0] != plugin)]
print("\\n" + json.dumps(dict(
    interpreter=[sys.version, os.path.realpath(sys.executable), sys.base_prefix],
    can_record=hasattr(sys, "monitoring"),
    path=[os.path.abspath(one) for one in sys.path],
    editable=list(editable()),
    libraries=list(filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))),
    finders=[getattr(one, "__module__", "") for one in sys.meta_path],
    keras=places("keras"),
    plugin={{name: places(name) for name in modules}},
    adapter=" ".join(one.attr or "" for one in entries),
)))
"""
# Another finder of modules may look anywhere, or build an extension as it is imported.
_PLAIN_FINDERS = re.compile(
    r"_frozen_importlib\w*|_distutils_hack|_virtualenv|__editable__\w+|editables\.redirector"
)
_SITES = ("site-packages", "dist-packages")
_COMPILED = re.compile(r"\.(so(\.\d+)*|dylib|a|o|c|cc|cpp|cu|cuh|h|hpp|metal|metallib|mm|pyx|rs)$")
_IMPORTABLE = re.compile(r"(?!__pycache__)\w+(\.pyc?|(\.[\w-]+)?\.so)?|.*\.(dist|egg)-info")
_METADATA = ("METADATA", "PKG-INFO", "entry_points.txt")
# Dynamo would compile the recorder along with the code under test.
_USES_DYNAMO = re.compile(rb"^(from|import) [\w.]*\btorch\b|torch\.compile|_dynamo", re.MULTILINE)
_MOST_FILES = 300_000

_Stamps = dict[str, tuple[int, ...]]  # By path: the size and dates, or nothing if it is not there.


class _Unknowable(Exception):
    """Nothing would tell us of every change to this environment."""


@dataclass(frozen=True)
class _Probed:
    interpreter: list[str]  # Its version, its file and its installation.
    can_record: bool
    path: list[str]
    editable: list[str]
    libraries: list[str]
    finders: list[str]
    keras: list[str]
    plugin: dict[str, list[str]]  # Where each of its modules lies.
    adapter: str


@dataclass(frozen=True)
class Recording:
    """A plugin and its Keras as they were when the run began."""

    source: KerasSource
    watch: Watch
    places: dict[str, str]  # As `watch.plugin`, and with the environment's Keras if that is used.
    stamps: _Stamps  # Of the files in those places.
    search_path: frozenset[str]  # The key has the modules in each of these folders.
    adapter: str  # The name of its class.
    began: int  # In nanoseconds.

    def is_unchanged(self) -> bool:
        """An observer reads the files themselves, so it may have met a later edit."""
        return _source_stamps(self.places) == self.stamps


@dataclass(frozen=True)
class Survey:
    key: str
    recording: Recording | None = None  # Without one, the key covers the sources too.


def settings() -> dict[str, str]:
    """The environment variables with which an observer's interpreter starts."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    return {**kept, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


def take(python: str, backend: str, keras: KerasSource | None) -> Survey | None:
    """None if nothing may be cached. If it cannot even run, its observer will say why."""
    with contextlib.suppress(OSError, ProvisionError, _Unknowable):
        found = _probe(python, backend)
        ours = {module.partition(".")[0] for module in found.plugin}
        for finder in found.finders:
            if not _PLAIN_FINDERS.fullmatch(finder) and finder.partition(".")[0] not in ours:
                return None
        is_plugin = backend not in routes.RUNTIMES and backends.named(backend).is_plugin
        recording = _recording(found, keras) if is_plugin else None
        facts = found.interpreter, found.path, _stamp(python), list(_facts(found, recording))
        return Survey(hashlib.sha256(ascii(facts).encode()).hexdigest(), recording)
    return None


def _probe(python: str, backend: str) -> _Probed:
    command = [python, "-s", "-P", "-c", _PROBE, backend, f"keras_{backend}"]
    said = subprocess.run(command, capture_output=True, env=settings(), stdin=subprocess.DEVNULL)
    try:
        return _Probed(**json.loads(said.stdout.splitlines()[-1]))
    except (IndexError, TypeError, ValueError):
        raise _Unknowable from None


def _recording(found: _Probed, keras: KerasSource | None) -> Recording | None:
    wanted = [*found.plugin.values(), *[found.keras] * (not keras)]
    if not found.can_record or any(len(places) != 1 for places in wanted):
        return None
    plugin = {}
    for module, (place,) in found.plugin.items():
        name = trees.PLUGIN + module.replace(".", "/") + ("/" if place.endswith("/") else ".py")
        if not place.endswith(("/", ".py")) or not os.path.exists(place):  # As in a zip file.
            return None
        plugin[place] = name
    places = plugin | ({} if keras else {found.keras[0]: ""})
    began, stamps = time.time_ns(), _source_stamps(places)
    files = {
        name + path.removeprefix(place): Path(path).read_bytes()
        for place, name in places.items()
        for path in stamps
        if path.startswith(place) and path.endswith(".py")
    }
    if any(name.startswith(trees.PLUGIN) and _USES_DYNAMO.search(x) for name, x in files.items()):
        return None
    source = keras_source.joined(keras or Path(found.keras[0]), files)
    trees.keep(source)
    trees.outline_ahead(source)
    # A place's real path may lie in one of the covered folders, whose key leaves the place out.
    spellings = {os.path.realpath(x) + "/" * x.endswith("/"): name for x, name in plugin.items()}
    covered = [one for one in found.path if _is_installed(one, found)]
    projects = [one for one in (*found.path, *found.editable) if one not in covered]
    covered += [x for x in outside._MACHINE if not any(y.startswith(f"{x}/") for y in projects)]
    watch = Watch(spellings | plugin, [f"{one}/" for one in (*covered, sources.PACKAGE)])
    return Recording(source, watch, places, stamps, frozenset(found.path), found.adapter, began)


def _facts(found: _Probed, recording: Recording | None) -> Iterator[object]:
    yield _stamp(found.interpreter[1])
    for folder in found.libraries:
        yield [(name, _stamp(os.path.join(folder, name))) for name in _names(folder)]
    places = [place.removesuffix("/") for place in recording.places] if recording else []
    folders = list(dict.fromkeys([*found.path, *found.editable]))
    for folder in folders:
        stamps = _stamps([folder], {*places, *folders} - {folder})
        is_project = any(place.startswith(f"{folder}/") for place in places)
        if is_project and not _is_installed(folder, found):
            # Its tests, notes and results come and go. The recorder notes which files are opened,
            # but it cannot see what a linker or a compiler reads.
            stamps = {path: stamp for path, stamp in stamps.items() if _COMPILED.search(path)}
            yield list(filter(_IMPORTABLE.fullmatch, _names(folder)))
        yield list(_without_reinstalls(stamps))
    if recording:
        others = {x: y for x, y in recording.stamps.items() if not x.endswith(".py")}
        yield others
        if any(map(_COMPILED.search, others)):  # Such code may look up any of the plugin's names.
            tree = trees.of(recording.source)
            own = (digest for file, digest in tree.items() if file.startswith(trees.PLUGIN))
            yield [[one.digest for one in trees.outline_of(x).statements] for x in own]


def _without_reinstalls(stamps: _Stamps) -> Iterator[object]:
    """A plugin that is not editable is installed again after each edit."""
    for path, stamp in stamps.items():
        folder, _, name = path.rpartition("/")
        if ".dist-info/" not in path and not folder.endswith(".egg-info"):
            yield path, stamp
        elif name in _METADATA:
            yield path, hashlib.sha256(Path(path).read_bytes()).digest()


def _is_installed(folder: str, found: _Probed) -> bool:
    is_standard = folder.startswith(os.path.join(found.interpreter[2], "lib", "python3"))
    return is_standard or os.path.basename(folder) in _SITES


def _source_stamps(places: Iterable[str]) -> _Stamps:
    """Without notes and an editor's leftovers. If one is read, the recorder notes that."""
    stamps = _stamps([place.removesuffix("/") for place in places], ())
    return {
        path: stamp
        for path, stamp in stamps.items()
        if stamp and os.path.basename(path)[0] not in ".#" and not path.endswith("~")
        if path.endswith(".py") or not trees.NEVER_READ.search(os.path.basename(path))
    }


def _stamps(roots: Iterable[str], left_out: Collection[str]) -> _Stamps:
    """Of each file at or below the roots. It follows links."""
    found: _Stamps = {}
    seen, waiting = set[str](), sorted(roots)
    while waiting:
        if not os.path.isdir(path := waiting.pop()):
            found[path] = _stamp(path)
        elif (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            with contextlib.suppress(PermissionError), os.scandir(path) as entries:
                for entry in entries:
                    if entry.path in left_out:
                        continue
                    if not entry.is_dir():
                        found[entry.path] = _stamp(entry.path)
                    elif _may_hold_code(entry):
                        waiting.append(entry.path)
        if len(found) > _MOST_FILES:
            raise _Unknowable
    return dict(sorted(found.items()))


def _may_hold_code(folder: os.DirEntry[str]) -> bool:
    """Wheels keep libraries in hidden folders. Elsewhere those are of git and other tools."""
    if folder.name == "__pycache__" or folder.name in _SITES:
        return False
    return folder.name[0] != "." or folder.name in (".libs", ".dylibs")


def _stamp(path: str) -> tuple[int, ...]:
    try:
        state = os.stat(path)
    except OSError:
        return ()
    return state.st_size, state.st_mtime_ns, state.st_ctime_ns


def _names(folder: str) -> list[str]:
    return sorted(os.listdir(folder)) if os.path.isdir(folder) else []
