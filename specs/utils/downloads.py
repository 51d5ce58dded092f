"""Makes files and archives in the case's folder, and fetches them from there."""

import contextlib
import hashlib
import io
import os
import tarfile
import zipfile
from pathlib import Path
from typing import Any

import keras


def origin(name: str = "words.txt", text: str = "hello") -> str:
    path = Path("site", name).absolute()
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path.as_uri()


def digest(algorithm: str, text: str) -> str:
    return hashlib.new(algorithm, text.encode()).hexdigest()


def fetched(**options: Any) -> Path:
    Path("cache").mkdir(exist_ok=True)
    return Path(os.path.relpath(keras.utils.get_file(cache_dir="cache", **options)))


def archive(name: str, members: dict[str, str]) -> str:
    """A text that starts with `->` or `=>` makes a symbolic or a hard link in a tar file."""
    url = origin(name)
    if name.endswith(".zip"):
        with zipfile.ZipFile(Path("site", name), "w") as packed:
            for member, text in members.items():
                packed.writestr(member, text)
        return url
    with tarfile.open(Path("site", name), "w:gz") as tar:
        for member, text in members.items():
            info = tarfile.TarInfo(member)
            info.type = {"->": tarfile.SYMTYPE, "=>": tarfile.LNKTYPE}.get(text[:2], info.type)
            info.linkname, info.size = ("", len(text)) if info.isfile() else (text[2:], 0)
            tar.addfile(info, io.BytesIO(text.encode()))
    return url


def strays(name: str, members: dict[str, str]) -> list[str]:
    """What extracting it leaves, changes or links to outside its folder. It may be refused."""
    url, folder = archive(name, members), Path("cache/datasets/out").absolute()
    folder.parent.mkdir(parents=True)
    secret = folder.with_name("secret")
    secret.write_text("secret")
    with contextlib.suppress(tarfile.TarError, ValueError, OSError, KeyError):
        fetched(fname="out", origin=url, extract=True)
    made = [x for x in Path("cache").absolute().rglob("*") if x.is_symlink() or x.is_file()]
    made = [x for x in made if x != secret and not x.name.startswith("out_archive")]
    found = [x.name for x in made if not x.resolve().is_relative_to(folder.resolve())]
    return found + ["secret"] * (secret.read_text() != "secret" or secret.stat().st_nlink > 1)
