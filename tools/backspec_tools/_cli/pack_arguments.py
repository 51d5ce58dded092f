"""A pack's own command line."""

from __future__ import annotations

import argparse
import math
import re
from pathlib import Path

from backspec_tools._cli import arguments
from backspec_tools._cli.flags import Parser


def parser(name: str) -> Parser:
    whole = Parser(
        prog=f"python {name}",
        description="Observe backspec's specs here, and save the run to be judged at home.",
        epilog="exit status: 0 it is saved, 2 bad usage, 3 framework or device unavailable",
        allow_abbrev=False,
    )
    add = whole.add_argument
    meaning = "jax, tensorflow, torch, numpy or a plugin; repeatable (default: each that is here)"
    add("--backend", action="append", default=[], type=_name, metavar="NAME", help=meaning)
    meaning = "repeatable (default: the CPU, and a GPU if there is one)"
    add("--device", action="append", default=[], choices=("cpu", "cuda", "metal"), help=meaning)
    meaning = "where the run is saved; a second call goes on from it (default: <pack>-run.zip)"
    add("--save", type=Path, metavar="FILE", help=meaning)
    meaning = "stop within this time, and keep what has finished"
    add("--minutes", type=_minutes, default=math.inf, metavar="N", help=meaning)
    add("--shard", type=_shard, default=(1, 1), metavar="K/N", help="only part K of N equal parts")
    arguments.add_limits(whole)
    arguments.add_jobs(whole, "one per core, and per 2 GB of memory")
    return whole


def _name(text: str) -> str:
    if not text.isidentifier():
        raise argparse.ArgumentTypeError(f"expected the name of one backend, found '{text}'")
    return text


def _minutes(text: str) -> float:
    if not arguments.number(text) > 0:
        raise argparse.ArgumentTypeError(f"expected a number above 0, found '{text}'")
    return float(text)


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"expected K/N with K from 1 to N, found '{text}'")
    return int(found[1]), int(found[2])
