"""The report: one HTML file that needs nothing else.

The page reads a small index at once. Each spec's values are packed apart, and unpacked when that
spec is opened. All that came from a spec or a backend reaches the page as JSON, and stays text.
"""

from __future__ import annotations

import base64
import collections
import gzip
import hashlib
import itertools
import json
import string
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from backspec._judge.text import printable, versions
from backspec._judge.verdict import Verdict
from backspec._records.modes import MODES
from backspec_tools._catalogue import causes
from backspec_tools._engine import specs
from backspec_tools._engine.specs import Spec
from backspec_tools._report.details import Details, Flags, Kind, Seen
from backspec_tools._report.standings import RED

_ASSETS = Path(__file__).parent
# They become one script. The last starts the page.
_SCRIPTS = (
    "elements.js",
    "search.js",
    "filters.js",
    "causes.js",
    "tables.js",
    "run.js",
    "case.js",
    "page.js",
)
_BOARD_SCRIPTS = ("board_counts.js", "board.js")


class Page:
    def __init__(self, labels: Sequence[str], flags: Flags) -> None:
        self._flags = flags
        self._versions: dict[str, dict[str, None]] = {label: {} for label in labels}
        # The scores count verdicts, as `run` does. What the diff adds to those is counted apart.
        self._counts = {label: collections.Counter[str]() for label in labels}
        self._of_diff = {label: collections.Counter[str]() for label in labels}
        self._specs: dict[int, tuple[str, dict[str, Any], str]] = {}
        self._known: dict[int, list[Seen]] = {}
        self.diff_is_red = False

    def add(self, index: int, spec: Spec, by_target: Sequence[Sequence[Verdict]]) -> None:
        details = Details(spec, by_target, self._flags)
        self._specs[index] = spec.contract.path, details.summary(), _packed(details.whole())
        self._known[index] = list(details.bugs())
        for side in details.standings:
            self._counts[side.verdict.target][side.verdict.status] += 1
            self._of_diff[side.verdict.target].update([side.status] * bool(side.aspects))
        self.diff_is_red |= any(comparison.red for comparison in details.comparisons)
        for first, *_ in by_target:
            if said := versions(first.observation):
                self._versions[first.target][said] = None

    def html(
        self,
        bad_specs: Sequence[str],
        reasons_not_run: Sequence[str],
        board: dict[str, Any] | None = None,
    ) -> bytes:
        ordered = [self._specs[index] for index in sorted(self._specs)]
        names = specs.identities(path for path, _, _ in ordered)
        index = {
            "targets": [
                {
                    "label": printable(label),
                    "versions": list(map(printable, said)),
                    "counts": self._counts[label],
                    "ofDiff": self._of_diff[label],
                }
                for label, said in self._versions.items()
            ],
            "modes": list(MODES),
            "red": RED,
            "badSpecs": list(map(printable, bad_specs)),
            "notRun": list(map(printable, reasons_not_run)),
            "causes": _causes([x for _, own in sorted(self._known.items()) for x in own], names),
            "specs": [
                {"name": printable(names[path]), "path": printable(path), **summary}
                for path, summary, _ in ordered
            ],
        }
        script = _joined([*_SCRIPTS[:-1], *_BOARD_SCRIPTS * bool(board), _SCRIPTS[-1]])
        style = _joined(["page.css", "board.css"])
        packed = {str(n): one[2] for n, one in enumerate(ordered)}
        packed |= {"board": _packed(board)} if board else {}
        packs = (f'<script type="text/plain" id="spec{n}">{x}</script>' for n, x in packed.items())
        page = string.Template((_ASSETS / "page.html").read_text("utf-8")).substitute(
            script=script,
            style=style,
            script_hash=_hash(script),
            style_hash=_hash(style),
            # Otherwise `</script>` or `<!--` in a title would end the element.
            index=json.dumps(index, separators=(",", ":")).replace("<", "\\u003c"),
            packs="\n".join(packs),
        )
        return page.encode()


def _causes(known: list[Seen], names: dict[str, str]) -> dict[str, Any]:
    """`names` has each spec's name by its path."""
    kinds = {id(sighting): kind for sighting, kind in known}

    def sides(cause: causes.Cause) -> list[dict[str, Any]]:
        """The worst example of each kind, so that the link still fits under any filter."""
        first: dict[Kind, causes.Sighting] = {}
        for one in cause.sightings:
            first.setdefault(kinds[id(one)], one)
        return [
            kind.as_json()
            | {"spec": printable(names[one.contract.path]), "case": printable(one.case.name)}
            for kind, one in first.items()
        ]

    def item(cause: causes.Cause) -> dict[str, Any]:
        worst, record = cause.worst, cause.record
        return {
            "name": worst.bug.cause,
            "because": printable(worst.bug.because),
            "title": record.title if record else "",
            "since": f"since {record.since}" if record and record.since else "",
            "regression": bool(record and record.held_in),
            "symbols": record.symbols if record else [],
            "severity": worst.bug.severity,
            "owner": cause.owner,
            "effects": [printable(effect.summary) for effect in cause.effects],
            "reports": cause.reports,
            "sides": sides(cause),
        }

    # An expectation file may have thousands of entries that nobody has given a cause.
    ranked = causes.ranked(one for one, _ in known if one.bug.cause)
    groups = itertools.groupby(ranked, lambda cause: cause.heading)
    return {
        "leading": causes.LEADING,
        "groups": [{"heading": key, "causes": list(map(item, own))} for key, own in groups],
        "note": "These are the known bugs that this run shows. In backspec's own specs, causes, "
        f"severities and owners are {causes.MODEL_LABELLED}.",
    }


def _packed(content: dict[str, Any]) -> str:
    text = json.dumps(content, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


def _joined(assets: Sequence[str]) -> str:
    return "\n".join((_ASSETS / name).read_text("utf-8") for name in assets)


def _hash(source: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}"
