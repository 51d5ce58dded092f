"""The command `new`."""

from __future__ import annotations

import argparse
import os
import re
import shlex
from pathlib import Path

from backspec._judge.text import printable
from backspec._spec import symbols
from backspec._spec.errors import unknown
from backspec_tools._catalogue import starter
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine.errors import UsageError


def new(arguments: argparse.Namespace, display: Display) -> Ending:
    urls = [subject for subject in arguments.subjects if "://" in subject]
    names = [subject for subject in arguments.subjects if subject not in urls]
    if len(urls) > 1 or len(names) > 1:
        raise UsageError("give one symbol, one URL, or one of each")
    for url in urls:
        if not re.fullmatch(r"https?://\S+", url) or not url.isprintable():
            raise UsageError(f"'{url}' is not a web address")
    symbol, url = _symbol(names[0]) if names else None, urls[0] if urls else None
    text = starter.text(symbol, url)
    if str(arguments.output) == "-":
        print(text, end="")
        return Ending(done=1)
    below = starter.default_path(symbol, url)
    path = arguments.output or (
        "specs" / Path(below) if os.path.isdir("specs") else Path(below.name)
    )
    if path.suffix not in (".yaml", ".yml"):
        raise UsageError(f"{path} must end in .yaml, or no run would find it")
    _create(path, text)
    step = "Replace each TODO, then" if "TODO" in text else "Add the cases that matter, then"
    display.show(printable(f"wrote {path}\n{step}: backspec run {shlex.quote(str(path))}"))
    return Ending(done=1)


def _symbol(name: str) -> symbols.Symbol:
    by_name = {alias: one for one in symbols.public_symbols() for alias in one.names}
    name = name.removeprefix("keras.")
    short = [one for one in symbols.public_symbols() if one.name.endswith(f".{name}")]
    if name not in by_name and len(short) > 1:
        raise UsageError(f"{name} may be {' or '.join(one.name for one in short)}")
    if name not in by_name and not short:
        raise UsageError(unknown("symbol", name, by_name))
    return by_name.get(name) or short[0]


def _create(path: Path, text: str) -> None:
    """A link appears whole, and never takes another file's place."""
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_text(text, "utf-8")
            os.link(partial, path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        cause = "it exists; add a case to it, or give --output" if os.path.lexists(path) else None
        raise UsageError(f"cannot write {path}: {cause or error.strerror}") from None
