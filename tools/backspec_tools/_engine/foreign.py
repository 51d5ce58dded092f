"""Decides whether a contract that came in a saved run may be judged.

Its expressions must be on the allowlist. Even those can ask for any amount of memory or time, and
so can its patterns. So a process with hard limits judges it first.
"""

from __future__ import annotations

import atexit
import contextlib
import functools
import os
import pickle
import re
import resource
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator

from backspec._judge import properties, text
from backspec._judge.verdicts import judge
from backspec._records.contract import RESULT, CaseContract, Contract
from backspec._records.observation import Observation
from backspec_tools._engine import allowlist

# For one spec on one target.
CPU_SECONDS = 10
MEMORY = 1_000_000_000
_ADVICE = "to judge it, read the spec and name its file on the command line"
_DONE, _BROKEN = b"+", b"?"
# Words, escaped signs and `|` between them, which match in one pass for each choice.
_PLAIN_PATTERN = re.compile(r"(?:\\\W|[^\\()[*+?{])*+")


def objection(contract: Contract, observation: Observation) -> str | None:
    cases = list(_with_steps(contract.cases))
    expected = [case.expect for case in cases]
    expected += [entry.expect for case in cases for entry in case.by_design]
    stated = [one.properties for one in expected if one.properties and one.properties.holds]
    for one in stated:
        names = [RESULT, *one.arrays, *one.params]
        found = [allowlist.unlisted(source, names) for source in one.holds]
        found += map(allowlist.unlisted, one.params.values())
        for part in filter(None, found):
            uses = f"its `holds` uses {text.shortened(part)}, which a saved run may not"
            return f"{contract.path}: {uses}; {_ADVICE}"
    patterns = [x.match for one in expected for x in (one.raises, one.or_raises) if x]
    patterns += [bug.match for case in cases for bug in case.known]
    is_plain = not stated and all(_PLAIN_PATTERN.fullmatch(str(one)) for one in patterns)
    if not is_plain and (cause := _try(contract, observation)):
        return f"{contract.path}: {cause}; {_ADVICE}"
    return None


def _with_steps(cases: Iterable[CaseContract]) -> Iterator[CaseContract]:
    for case in cases:
        yield case
        yield from _with_steps(case.steps)


def _try(contract: Contract, observation: Observation) -> str | None:
    process = _process()
    assert process.stdin
    assert process.stdout
    with contextlib.suppress(BrokenPipeError):
        pickle.dump((contract, observation, CPU_SECONDS), process.stdin)
        process.stdin.flush()
    if (answer := process.stdout.read(1)) == _DONE:
        return None
    if answer == _BROKEN:
        return "its contract or its observation is damaged"
    _process.cache_clear()
    limit = f"{CPU_SECONDS} s" if process.wait() == -signal.SIGPROF else f"{MEMORY:,} bytes"
    return f"judging it takes more than the {limit} that a saved run may ask for"


@functools.cache
def _process() -> subprocess.Popen[bytes]:
    start = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import serve; serve()"
    process = subprocess.Popen(
        [sys.executable, "-I", "-c", start],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},  # Each thread's buffers would count.
    )
    atexit.register(process.kill)
    return process


def serve() -> None:
    """Answers for each contract, or ends if that passes a limit."""
    with contextlib.suppress(ValueError):  # Under a stricter limit, or on macOS.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    while True:  # Until the pipe is closed.
        contract, observation, seconds = pickle.load(sys.stdin.buffer)
        # With no handler the signal ends the process, even in the middle of NumPy.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            causes = [x.cause for one in judge(contract, observation) for x in one.failures]
            answer = _DONE
        except MemoryError:
            return
        except Exception:
            causes, answer = [], _BROKEN
        if any(properties.OUT_OF_MEMORY in cause for cause in causes):
            return
        sys.stdout.buffer.write(answer)
        sys.stdout.buffer.flush()
