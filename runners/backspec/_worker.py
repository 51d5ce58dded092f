"""Bazel's JSON worker protocol. The command line drives the observer through it too."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

PERSISTENT = "--persistent_worker"
# In its place, this names a descriptor for the answers, as a user's Python may print on starting.
ANSWER_TO = "--answer_to="

# Takes a request's arguments. Returns an exit status and what to show the user.
Handler = Callable[[list[str]], tuple[int, str]]


def serve(start: Callable[[list[str]], Handler]) -> int:
    """Calls `start` with the startup arguments, then answers one `@file` or many requests."""
    *startup, last = sys.argv[1:]
    if last.startswith("@"):
        status, message = start(startup)(Path(last[1:]).read_text("utf-8").split("\n")[:-1])
        if message:
            print(message, file=sys.stderr)
        return status

    # Libraries and specs print and read. They must not touch the protocol's streams.
    channel = os.dup(1) if last == PERSISTENT else int(last.removeprefix(ANSWER_TO))
    os.set_inheritable(channel, False)
    with open(os.dup(0), encoding="utf-8") as requests, open(channel, "w") as responses:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        handle = start(startup)
        for line in requests:
            if line.strip():
                status, message = handle(json.loads(line)["arguments"])
                answer = {"exitCode": status, "output": message and message + "\n"}
                print(json.dumps(answer), file=responses, flush=True)
    return 0
