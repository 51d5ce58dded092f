"""Starts BuildGrid, its database and some workers on this machine, for remote execution."""

from __future__ import annotations

import argparse
import ctypes
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from backspec_tools._dev.cluster.cluster import ACCELERATORS, Cluster
from backspec_tools._dev.cluster.service import ClusterError
from backspec_tools._provision.cache import ProvisionError, cache_root

_PR_SET_PDEATHSIG = 1
_YEAR = 365 * 24 * 3600


def main() -> int:
    options, command = _parse(sys.argv[1:])
    workers = options.worker or ["none"]
    _on_signals(lambda number: sys.exit(128 + number))
    try:
        with Cluster(options.state, workers, options.queue_timeout, options.port) as cluster:
            if not command:
                _serve(cluster)
            return _run([part.replace("{endpoint}", cluster.endpoint) for part in command])
    except (ClusterError, ProvisionError) as error:
        print(f"backspec: {error}", file=sys.stderr)
        return 3


def _parse(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="tools/cluster",
        usage="%(prog)s [OPTION]... [-- COMMAND...]",
        description=__doc__,
        epilog="With a COMMAND, it runs that with {endpoint} replaced, and exits with its status. "
        "Otherwise it runs until Ctrl-C.",
    )
    parser.add_argument("--port", type=int, default=0, metavar="N", help="default: a free one")
    parser.add_argument(
        "--worker",
        action="append",
        choices=ACCELERATORS,
        help="adds a worker that claims this accelerator (default: one, with none)",
    )
    parser.add_argument(
        "--queue-timeout",
        type=float,
        default=300,
        metavar="SECONDS",
        help="how long a job may wait for a worker (default: %(default)s)",
    )
    parser.add_argument(
        "--state",
        type=Path,
        default=cache_root() / "cluster",
        metavar="DIR",
        help="holds the logs, the stored files and the actions' /var/tmp (default: %(default)s)",
    )
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser.parse_args(arguments[:split])
    if arguments[split:] == ["--"]:
        parser.error("a command must follow --")
    if not 0 <= options.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    if not 1 <= options.queue_timeout <= _YEAR:
        parser.error(f"--queue-timeout must be from 1 to {_YEAR}")
    return options, arguments[split + 1 :]


def _serve(cluster: Cluster) -> NoReturn:
    _on_signals(lambda number: sys.exit(0))
    print(f"The cluster is at {cluster.endpoint} until Ctrl-C. Put this in user.bazelrc:")
    print(f"build:remote --remote_executor={cluster.endpoint}", flush=True)
    while True:
        cluster.check()
        time.sleep(1)


def _run(command: Sequence[str]) -> int:
    prctl = ctypes.CDLL(None).prctl
    try:
        # The command is told to stop even if this process gets SIGKILL.
        child = subprocess.Popen(
            command, preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, int(signal.SIGTERM))
        )
    except OSError as error:
        raise ClusterError(f"cannot run {command[0]}: {error.strerror}") from error
    # The cluster outlives the command, which may need it while it winds up.
    _on_signals(child.send_signal)
    status = child.wait()
    return status if status >= 0 else 128 - status


def _on_signals(handle: Callable[[int], None]) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, frame: handle(number))
