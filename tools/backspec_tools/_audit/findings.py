"""What a watcher saw, as people read it."""

from __future__ import annotations

import collections
import json
import linecache
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomllib

from backspec._judge.text import printable
from backspec._spec import catalogue
from backspec._spec.errors import SpecError, unknown
from backspec_tools._audit.watcher import Event, numbers

INDEX = catalogue.KERAS / "triggers.json"
_MOST_PLACES = 3


@dataclass
class Finding:
    bug: str
    title: str
    workaround: str
    releases: str
    is_accepted: bool
    places: list[dict[str, Any]] = field(default_factory=list)  # `file`, `line` and `objects`.

    def describe(self) -> str:
        lines = [f"{'ACCEPTED' if self.is_accepted else 'BUG'} {self.bug}: {self.title}"]
        for place in self.places[:_MOST_PLACES]:
            file, line, objects = place["file"], place["line"], place["objects"]
            names = ", ".join(objects[:_MOST_PLACES]) + " ..." * (len(objects) > _MOST_PLACES)
            said = linecache.getline(file, line).strip() if line else names
            lines.append(f"{file}{f':{line}' * bool(line)}   {said}".rstrip())
        if more := self.places[_MOST_PLACES:]:
            lines.append(f"and {len(more)} more places")
        lines += [f"workaround: {self.workaround}", f"releases: {self.releases}"]
        return printable("\n  ".join(lines))


class Audit:
    def __init__(self, accepted_in: Path = Path(), subject: str = "") -> None:
        """`subject` stands in where no line of the user's led to a bug."""
        self.index = index = json.loads(INDEX.read_bytes())
        self.bugs: dict[str, Any] = index["bugs"]
        self._releases, self._subject = index["releases"], subject
        self._accepted = _accepted(accepted_in, self.bugs)
        self.events: list[Event] = []

    @property
    def runs(self) -> list[Event]:
        """One for each Keras that was watched."""
        return [event for event in self.events if "keras" in event]

    @property
    def findings(self) -> list[Finding]:
        met: dict[str, dict[str, dict[str, None]]] = collections.defaultdict(dict)
        for event in (one for one in self.events if "met" in one):
            met[event["met"]].setdefault(event["line"], {})[event["object"]] = None
        return [self._finding(name, lines) for name, lines in met.items()]

    @property
    def is_red(self) -> bool:
        return any(not finding.is_accepted for finding in self.findings)

    @property
    def gaps(self) -> list[str]:
        """Why it cannot say that the program is clean."""
        if not any(run["watched"] for run in self.runs):
            seen = [f"no trigger fits Keras {run['keras']}" for run in self.runs]
            return [f"nothing was watched, as {(seen or ['this process did not import Keras'])[0]}"]
        untold = {x["failed"] for x in self.events if "failed" in x} - self._accepted
        return [f"it may meet {name}; accept that bug to go on" for name in sorted(untold)]

    def notes(self) -> Iterator[str]:
        newest = self._releases[-1]
        for release in dict.fromkeys(run["keras"] for run in self.runs):
            if release not in self._releases:
                nearest = [x for x in self._releases if numbers(x) <= numbers(release)][-1:]
                yield (
                    f"there is no record of Keras {release}, so these are the bugs of "
                    f"{''.join(nearest) or 'no release'}. It may have fixed some, and have others"
                )
            elif release != newest:
                yield f"Keras {release} has further bugs that {newest} fixed, which are not watched"
        for event in (one for one in self.events if "failed" in one):
            yield f"could not tell whether it meets {event['failed']} ({event['why']})"

    def summary(self) -> str:
        found = self.findings
        count, accepted = len(found), sum(one.is_accepted for one in found)
        said = (
            f"audit: {count} known bug{'s' * (count != 1)} met"
            + f", {accepted} accepted" * bool(accepted)
        )
        return said + "".join(
            f". On Keras {run['keras']} with {run['backend']}, {run['watched']} were watched for, "
            f"and {run['unwatched']} have no trigger"
            for run in self.runs
        )

    def text(self) -> str:
        notes = (printable(f"note: {note}") for note in self.notes())
        return "\n".join([*(one.describe() for one in self.findings), *notes, self.summary()])

    def _finding(self, name: str, lines: dict[str, dict[str, None]]) -> Finding:
        bug, newest = self.bugs[name], self._releases[-1]
        releases = f"{bug['since']} to {newest}" if bug["since"] != newest else newest
        releases += f"; {bug['held_in']} does not have it" * bool(bug["held_in"])
        found = Finding(name, bug["title"], bug["workaround"], releases, name in self._accepted)
        for where, objects in lines.items():
            file, _, line = where.rpartition(":")
            is_ours = not file or file == "<string>"
            place = {
                "file": self._subject if is_ours else _shown(file),
                "line": 0 if is_ours else int(line),
            }
            found.places.append(place | {"objects": list(filter(None, objects))})
        return found


def _shown(file: str) -> str:
    return os.path.relpath(file) if Path(file).is_relative_to(Path.cwd()) else file


def _accepted(folder: Path, names: Iterable[str]) -> set[str]:
    """From the nearest `pyproject.toml` that has a table for backspec."""
    for file in (x / "pyproject.toml" for x in (folder.resolve(), *folder.resolve().parents)):
        try:
            text = file.read_text("utf-8-sig") if file.is_file() else ""
            tools = tomllib.loads(text).get("tool", {})
        except ValueError as error:
            raise SpecError(f"{file}: {error}") from None
        if not isinstance(tools, dict) or (table := tools.get("backspec")) is None:
            continue

        def error_at(words: str, cause: str, file: Path = file, text: str = text) -> SpecError:
            line = text.count("\n", 0, max(0, text.find(words, text.find("backspec")))) + 1
            return SpecError(f"{file}:{line}: {cause}")

        for key in set(table if isinstance(table, dict) else ["backspec"]) - {"accept"}:
            raise error_at(key, unknown("key", key, ["accept"]))
        if not isinstance(accepted := table.get("accept", []), list):
            raise error_at("accept", "accept: expected a list of bugs' names")
        for name in (str(one) for one in accepted if str(one) not in names):
            raise error_at(name, unknown("bug", name, list(names)))
        return set(accepted)
    return set()
