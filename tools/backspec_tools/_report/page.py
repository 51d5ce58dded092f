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


class Section:
    """What the page has of one spec."""

    def __init__(self, spec: Spec, by_target: Sequence[Sequence[Verdict]], flags: Flags) -> None:
        details = Details(spec, by_target, flags)
        self.path, self.summary = spec.contract.path, details.summary()
        self.packed, self.known = _packed(details.whole()), list(details.bugs())
        # The scores count verdicts, as `run` does. What the diff adds to those is counted apart.
        sides = details.standings
        self.counts = collections.Counter((x.verdict.target, x.verdict.status) for x in sides)
        self.of_diff = collections.Counter((x.verdict.target, x.status) for x in sides if x.aspects)
        self.diff_is_red = any(comparison.red for comparison in details.comparisons)
        self.versions = {first.target: versions(first.observation) for first, *_ in by_target}


class Page:
    def __init__(self, labels: Sequence[str], sections: Sequence[Section]) -> None:
        self._labels, self._sections = labels, sections

    def _target(self, label: str) -> dict[str, Any]:
        counts, of_diff = collections.Counter[str](), collections.Counter[str]()
        for one in self._sections:
            counts.update({key: n for (x, key), n in one.counts.items() if x == label})
            of_diff.update({key: n for (x, key), n in one.of_diff.items() if x == label})
        said = dict.fromkeys(filter(None, (one.versions[label] for one in self._sections)))
        facts = {"versions": list(map(printable, said)), "counts": counts, "ofDiff": of_diff}
        return {"label": printable(label), **facts}

    def html(
        self,
        bad_specs: Sequence[str],
        reasons_not_run: Sequence[str],
        board: dict[str, Any] | None = None,
    ) -> bytes:
        names = specs.identities(one.path for one in self._sections)
        index = {
            "targets": list(map(self._target, self._labels)),
            "modes": list(MODES),
            "red": RED,
            "badSpecs": list(map(printable, bad_specs)),
            "notRun": list(map(printable, reasons_not_run)),
            "causes": _causes([x for one in self._sections for x in one.known], names),
            "specs": [
                {"name": printable(names[one.path]), "path": printable(one.path), **one.summary}
                for one in self._sections
            ],
        }
        script = _joined([*_SCRIPTS[:-1], *_BOARD_SCRIPTS * bool(board), _SCRIPTS[-1]])
        style = _joined(["page.css", "board.css"])
        packed = {str(n): one.packed for n, one in enumerate(self._sections)}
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
