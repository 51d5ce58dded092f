"""The platforms that the locks are written for, under conda's names for them."""

from __future__ import annotations

import platform
from dataclasses import dataclass

from backspec_tools._provision.cache import ProvisionError

GLIBC = "2.28"  # The oldest that the locks run on, unless an environment names a later one.
MACOS = "14.0"
_GLIBC_MINORS = (*range(28, 4, -1), *range(29, 40))


@dataclass(frozen=True)
class Platform:
    title: str
    host: tuple[str, str]
    uv: str
    wheel_tags: tuple[str, ...]  # Best first. pip adds the older macOS releases itself.
    conda_system: dict[str, str]


PLATFORMS = {
    "linux-64": Platform(
        "Linux x86-64",
        ("Linux", "x86_64"),
        "x86_64-manylinux_{glibc}",
        ("manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in _GLIBC_MINORS)),
        {"__glibc": GLIBC, "__linux": "4.18", "__unix": "0"},
    ),
    "osx-arm64": Platform(
        "macOS arm64",
        ("Darwin", "arm64"),
        "aarch64-apple-darwin",
        (f"macosx_{MACOS.replace('.', '_')}_arm64",),
        {"__osx": MACOS, "__unix": "0"},
    ),
}


def host() -> str:
    found = (platform.system(), platform.machine())
    for name, known in PLATFORMS.items():
        if known.host == found:
            return name
    titles = " and ".join(known.title for known in PLATFORMS.values())
    raise ProvisionError(f"backspec's toolchains are locked for {titles}, not {' '.join(found)}")
