"""The command `cache`."""

from __future__ import annotations

import argparse
import fnmatch

from backspec._judge.text import printable
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.errors import UsageError
from backspec_tools._provision import inventory
from backspec_tools._provision.cache import cache_root
from backspec_tools._provision.inventory import Entry

_PRUNED = ("old", "incomplete", "damaged")


def cache(arguments: argparse.Namespace, display: Display) -> Ending:
    entries = inventory.entries()
    unwanted = {one.folder for name in arguments.remove or [] for one in _named(name, entries)}
    rows = []
    with display.progress({"reading": len(entries)}) as advance:
        for listed in entries:
            entry = listed.verified() if arguments.verify else listed
            size, note = entry.size(), ""
            if entry.folder in unwanted or (arguments.prune and entry.state in _PRUNED):
                note = "removed" if inventory.remove(entry) else "kept, as it is in use"
            line = f"{entry.kind:13} {entry.name:34} {size / 1e6:6,.0f} MB  {entry.state:11} {note}"
            display.show(printable(line.rstrip()))
            facts = {"kind": entry.kind, "name": entry.name, "state": entry.state, "bytes": size}
            rows.append(facts | {"removed": note == "removed"})
            advance("reading")
    removed = sum(bool(row["removed"]) for row in rows)
    if any(row["removed"] and row["kind"] == "environments" for row in rows):
        inventory.remove_downloads()
    display.show(printable(f"{len(rows) - removed} entries in {cache_root()}, {removed} removed"))
    if arguments.json:
        results.write(arguments.json, {"entries": rows})
    hashed = [x for x in rows if (x["kind"], x["state"]) == ("environments", "current")]
    return Ending(
        done=len(hashed) if arguments.verify else 1,
        if_none="nothing was verified, as no environment with hashes is installed",
        red=any(row["state"] == "damaged" for row in rows),
    )


def _named(pattern: str, entries: list[Entry]) -> list[Entry]:
    found = [entry for entry in entries if fnmatch.fnmatchcase(entry.name, pattern)]
    if not found:
        raise UsageError(f"the cache holds nothing named {pattern}")
    return found
