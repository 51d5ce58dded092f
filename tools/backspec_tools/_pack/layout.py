"""What lies where in a pack, which is a zip file that Python can run."""

from __future__ import annotations

import dataclasses

CODE = "code/"  # backspec's own packages.
WHEELS = "wheels/"  # The libraries that Keras needs.
KERAS = "keras.zip"
SPECS = "specs.zip"  # A saved run with no observations.
MANIFEST = "pack.json"


@dataclasses.dataclass(frozen=True)
class Manifest:
    digest: str  # Of the specs, the code and Keras.
    keras: str  # Its version.
    checkout: str | None  # Where that Keras came from, if it is no release.
    machine: str  # The platform and Python that the compiled libraries are for.
    order: list[int]  # The positions of the specs, in the order in which they run.
    likely: int  # How many of those are likely to fail on a GPU. They come first.
