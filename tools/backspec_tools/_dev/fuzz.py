"""Feeds mutated specs to the loader, or mutated expressions to their checker.

Each must be accepted, or refused with a file and a line, within two seconds. With `judge`, it draws
expressions for a saved run, and none that is allowed may reach a file, a module or a private name.
"""

from __future__ import annotations

import argparse
import functools
import random
import re
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from backspec._spec import cases, expressions, model, plans, validation
from backspec._spec.errors import Place, SpecError
from backspec_tools._dev import fuzz_judge
from backspec_tools._engine.specs import CATALOGUE

_SECONDS_EACH = 2
_PIECES = [
    *"[]{}(),:-&*!?|>'\"#%@`\\ \n\t\r\0.=<_\x85\u2028\ufeff\xa0é\U0001f600",
    *("&a ", "*a", "<<: ", "!!set ", "---\n", "...\n", "%YAML 1.1\n", "%TAG ! x\n", "? ", "- "),
    *("null", "true", "nan", "-inf", "1e999", "1j", "-1", "0", "9" * 30, "9" * 5000, "[]", "{}"),
    *(
        "\\ud800",
        "\\N{",
        "lambda: ",
        "f'{",
        " for x in ",
        " if ",
        "**",
        ":=",
        "(" * 300,
        "-" * 3000,
    ),
]


def _load(text: str, scratch: Path) -> None:
    """All that happens before a reference runs, as a mutated one could do anything."""
    file = scratch / "fuzz.yaml"
    file.write_bytes(text.encode(errors="replace"))
    expanded = list(cases.expand(*validation.load(model.Spec, file, file.name)))
    plans.refuse_too_much(expanded)
    for case in expanded[:3]:
        plans.make_materials(case)


def _check(text: str, scratch: Path) -> None:
    expressions.parse(text, Place("fuzz.yaml", {}), [*expressions.CALL_NAMES, "x", "y", "np"])


TARGETS: dict[str, Callable[[str, Path], None]] = {"loader": _load, "expressions": _check}


def corpus(target: str) -> list[str]:
    texts = [file.read_text("utf-8") for file in sorted(CATALOGUE.rglob("*.yaml"))]
    if target == "loader":
        return texts
    return sorted(set(re.findall(r"^ *(?:call|reference): \"?(.+?)\"?$", "\n".join(texts), re.M)))


def mutated(texts: list[str], chance: random.Random) -> str:
    text = chance.choice(texts)
    for _ in range(chance.choice((1, 1, 2, 5))):
        words = list(re.finditer(r"[\w.]+|\[[^][]*\]|\{[^{}]*\}", text))
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice((0, 0, 1, 10))
        if words and chance.random() < 0.6:  # A whole value, so that the rest still parses.
            start, end = chance.choice(words).span()
        other = re.findall(r"[\w.]+|\[[^][]*\]|\{[^{}]*\}|\n.*", chance.choice(texts)) or [""]
        text = text[:start] + chance.choice(chance.choice((_PIECES, other))) + text[end:]
    return text


def trouble(target: str, text: str, scratch: Path) -> str:
    """Empty if the text was dealt with properly."""
    try:
        TARGETS[target](text, scratch)
    except SpecError as error:
        return "" if re.match(r"fuzz\.yaml:\d+: \S", str(error)) else f"no place: {error}"
    except Exception:
        return traceback.format_exc(-3)
    return ""


def _too_slow(*_: object) -> None:
    raise TimeoutError(f"it took more than {_SECONDS_EACH} CPU-s")


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/fuzz", description=__doc__)
    parser.add_argument("target", choices=[*TARGETS, "judge"])
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time (default: 600)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    draw: Callable[[random.Random], str] = fuzz_judge.expression
    test: Callable[[str, Path], str] = fuzz_judge.trouble
    if arguments.target in TARGETS:
        draw = functools.partial(mutated, corpus(arguments.target))
        test = functools.partial(trouble, arguments.target)
    signal.signal(signal.SIGPROF, _too_slow)
    found, count = set(), 0
    with tempfile.TemporaryDirectory() as scratch:
        while time.process_time() < arguments.seconds:
            text, count = draw(chance), count + 1
            signal.setitimer(signal.ITIMER_PROF, _SECONDS_EACH)
            said = test(text, Path(scratch))
            signal.setitimer(signal.ITIMER_PROF, 0)
            if said and (kind := said.rstrip().rpartition("\n")[0] or said) not in found:
                found.add(kind)
                print(f"{text!r}\n{said}", file=sys.stderr, flush=True)
    print(f"{count:,} inputs, {len(found)} kinds of trouble")
    return 1 if found else 0
