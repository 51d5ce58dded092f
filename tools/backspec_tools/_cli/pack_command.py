"""What `python all.pyz` does, once the pack is unpacked."""

from __future__ import annotations

import argparse
import json
import math
import os
import shlex
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from backspec_tools._cli import pack_arguments, status
from backspec_tools._engine.errors import Unavailable, UsageError, check_writable
from backspec_tools._engine.targets import Target
from backspec_tools._pack import layout, machine

_SECONDS_TO_STOP = 3  # For ending the observers and removing their files.


def main(pack: str, folder: Path, started: float) -> int:
    """`started` is the time.monotonic() at which the call began."""
    options = pack_arguments.parser(Path(pack).name).parse_args()
    seconds = options.minutes * 60
    deadline = started + max(seconds - _SECONDS_TO_STOP, seconds / 2)
    try:
        ending = _observe(options, options.save or _default_file(pack, options), folder, deadline)
    except (UsageError, Unavailable) as error:
        print(f"backspec: {error}", file=sys.stderr)
        return status.UNAVAILABLE if isinstance(error, Unavailable) else status.BAD_INPUT
    for reason in () if ending.gaps else ending.reasons:  # A gap was told when it showed.
        print(f"backspec: {reason}", file=sys.stderr)
    return ending.status


def _observe(
    options: argparse.Namespace, file: Path, folder: Path, deadline: float
) -> status.Ending:
    check_writable(file)
    manifest = layout.Manifest(**json.loads((folder / layout.MANIFEST).read_text()))
    frameworks = machine.frameworks(list(dict.fromkeys(options.backend)))
    _supply_libraries(folder, manifest, list(frameworks))
    # Imported only now, as they need NumPy, which the pack may just have supplied.
    from backspec_tools._engine.saved_file import SavedFile
    from backspec_tools._pack import checkpoint, observing

    compiler = "inductor" if options.inductor else None
    checkout = Path(manifest.checkout) if manifest.checkout else None
    keras = machine.CarriedKeras(manifest.keras, "", checkout, file=folder / layout.KERAS)
    like = Target("", "", sys.executable, compiler, keras, tuple(sys.path[1:]))
    targets = machine.targets(list(frameworks), options.device, like)
    packed = SavedFile.loads((folder / layout.SPECS).read_bytes())
    positions = _shard(manifest.order, *options.shard)
    specs = [packed.specs[n] for n in positions]
    origin = {"pack": manifest.digest, **frameworks}
    origin |= {"the compiler": compiler or "aot_eager"} if "torch" in frameworks else {}
    jobs = options.jobs or observing.default_jobs()
    has_gpu = {target.backend for target in targets if target.device != "cpu"}
    only_compared = [
        target
        for target in targets
        if target.device == "cpu" and target.backend in has_gpu
        if math.isfinite(deadline) and not options.device
    ]
    with checkpoint.alone_with(file):
        saved = checkpoint.Checkpoint(file, packed, origin)
        saved.include(specs, *(list(map(observing.where, x)) for x in (targets, only_compared)))
        run = observing.Run(specs, targets, only_compared, saved)
        print(
            f"Observing {len(specs)} specs on Keras {manifest.keras}, {jobs} at a time, in {file}"
        )
        for target, count in run.counts().items():
            print(f"  {_describe(target, frameworks[target.backend], count)}", flush=True)
        likely = len(set(positions) & set(manifest.order[: manifest.likely]))
        run.observe(likely, jobs, options.timeout, deadline)
        ending = status.Ending(
            done=sum(run.counts().values()),
            if_none="the time was up before any spec had finished",
            gaps=sorted(f"{target.label} could not be used" for target in run.unavailable),
        )
        if ending.gaps and not ending.done:
            return ending
        for target in () if options.device else run.unavailable:  # Nobody asked for these.
            saved.exclude(observing.where(target))
        saved.save()
    print(f"Saved {file} ({file.stat().st_size / 1e6:.1f} MB): {run.progress()}")
    if any(run.owed(one) for one in targets if one not in run.unavailable):
        print("The time is up. The same command goes on from here.")
    print(f"To judge it at home: backspec run --from {shlex.quote(file.name)}")
    return ending


def _default_file(pack: str, options: argparse.Namespace) -> Path:
    folder = Path() if os.access(".", os.W_OK) else Path(tempfile.gettempdir())
    shard = "" if options.shard == (1, 1) else "-{}of{}".format(*options.shard)
    return folder / f"{Path(pack).stem}-run{shard}.zip"


def _supply_libraries(folder: Path, manifest: layout.Manifest, backends: Sequence[str]) -> None:
    unfit = machine.supply_libraries(folder / layout.WHEELS, folder / "libraries")
    said = (
        f"this machine ({machine.title()}) lacks {', '.join(unfit)}, and the pack's are for "
        f"{manifest.machine}; install them, or pack with --platform and --python-version"
    )
    # Keras does not load without these. On torch it has trees of its own, in place of optree's.
    if {"numpy", "ml_dtypes"} & set(unfit) or ("optree" in unfit and "torch" not in backends):
        raise Unavailable(said)
    if unfit:
        print(f"backspec: {said}. What needs them will be not-run", file=sys.stderr, flush=True)


def _shard(order: list[int], shard: int, shards: int) -> list[int]:
    if shard > len(order):
        raise UsageError(f"the pack has {len(order)} specs, so shard {shard} is empty")
    return order[shard - 1 :: shards]


def _describe(target: Target, version: str, done: int) -> str:
    gpus = ", ".join(dict.fromkeys(gpu.name for gpu in target.gpus()))
    parts = [f"{target.label}: {version}", gpus and f"on {gpus}", f"({done} done)" * bool(done)]
    return " ".join(filter(None, parts))
