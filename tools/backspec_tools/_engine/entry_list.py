"""Edits the list of entries in an expectation file, and keeps the rest of what it says."""

from __future__ import annotations

import copy
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from backspec._spec.errors import SpecError

_ITEM = re.compile(r"  -( |$)")


def rewrite(
    original: str, path: Path, removed: dict[int, list[dict[str, Any]]], added: Sequence[Any]
) -> str:
    """An entry whose position is in `removed` gives way to a copy for each change to its `when`."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 10_000
    yaml.indent(sequence=4, offset=2)

    def dump(value: Any) -> list[str]:
        text = io.StringIO()
        yaml.dump(value, text)
        return text.getvalue().splitlines(keepends=True)

    def as_items(entries: Sequence[Any]) -> list[str]:
        lines = dump({"known": list(entries)})[1:]
        return [line for line in lines if line.startswith("   ") or _ITEM.match(line)]

    try:
        document = yaml.load(original)
        known = document["known"]
        document.fa.set_block_style()
        if known:
            known.fa.set_block_style()
        # ruamel files a comment under the entry before it, so entries are cut out of the text.
        lines, position, inside = [], -1, False
        for line in dump(document):
            if _ITEM.match(line):
                position += 1
                inside = position in removed
                changes = removed.get(position, [])
                lines += as_items([_changed(known[position], change) for change in changes])
            elif line.strip() and not line.startswith("   ") and not line.lstrip().startswith("#"):
                inside = False
            if not inside or not line.strip():
                lines.append(line)
            elif line.lstrip().startswith("#"):
                lines.append(f"  {line.lstrip()}")
        text = _with_more(lines, as_items(added))
        yaml.load(text)  # A removed entry may have held an anchor.
    except YAMLError as error:
        raise SpecError(f"{path}: cannot rewrite it: {' '.join(str(error).split())}") from None
    return text


def _changed(entry: Any, when: dict[str, Any]) -> Any:
    changed = copy.deepcopy(entry)
    changed.setdefault("when", {}).update(when)
    return changed


def _with_more(lines: list[str], items: list[str]) -> str:
    start = next(n for n, line in enumerate(lines) if re.match(r"[\"']?known\W", line))
    later_keys = (n for n in range(start + 1, len(lines)) if re.match(r"[^\s#]", lines[n]))
    end = next(later_keys, len(lines))
    body = lines[start + 1 : end] + items
    _, mark, comment = lines[start].rstrip().partition("#")
    head = "known:" if any(map(_ITEM.match, body)) else "known: []"
    return "".join(
        [*lines[:start], f"{head}  {mark}{comment}".rstrip() + "\n", *body, *lines[end:]]
    )
