"""Where the command line starts and ends."""

from __future__ import annotations

import gc
import os
import signal
import sys
import traceback

from backspec_tools._cli import arguments
from backspec_tools._provision import git_bisect


def main() -> int:
    if not git_bisect.is_step(sys.argv[1:]):
        return _main()
    try:
        return git_bisect.translate(_main())
    except SystemExit as request:  # argparse's.
        return git_bisect.ABORT if request.code else 0
    except Exception:  # Python would exit with 1, and a commit would take the blame.
        traceback.print_exc()
        return git_bisect.ABORT


def _main() -> int:
    parsed = arguments.parser().parse_args()
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    # References are tiny, and starting a thread for each core would cost more than they do.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    gc.set_threshold(50_000)  # Specs and outlines are many objects, and little of them is garbage.
    try:
        from backspec_tools._cli import commands  # Only now, so that --help is quick.

        return commands.dispatch(parsed)
    except KeyboardInterrupt:
        print("backspec: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
