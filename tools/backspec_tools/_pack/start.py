"""A pack's `__main__.py`. Any Python 3 can read it, and so can say that it is too old."""

import contextlib
import importlib
import os
import signal
import sys
import time
import zipfile


def main() -> int:
    started = time.monotonic()
    if sys.version_info < (3, 10) or os.name != "posix":
        print("backspec: a pack needs Python 3.10 or newer, on Linux or macOS", file=sys.stderr)
        return 3
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    pack = os.path.dirname(os.path.abspath(__file__))
    try:
        # Observers need real files, so the pack unpacks itself into a folder that goes with it.
        with contextlib.closing(importlib.import_module("janitor").Janitor()) as janitor:
            with zipfile.ZipFile(pack) as archive:
                archive.extractall(janitor.folder)
            sys.path[0] = str(janitor.folder / "code")
            command = importlib.import_module("backspec_tools._cli.pack_command")
            return int(command.main(pack, janitor.folder, started))
    except (OSError, zipfile.BadZipFile) as error:
        print("backspec: cannot run " + pack + ": " + str(error), file=sys.stderr)
        return 3
    except KeyboardInterrupt:
        print("backspec: interrupted; the same command goes on from here", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
