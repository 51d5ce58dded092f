import os
import shutil

import pytest

from checkouts import SPEC, git
from support import keras_checkout, write


@pytest.fixture(scope="module")
def committed(tmp_path_factory):
    checkout = keras_checkout(tmp_path_factory.mktemp("keras"))
    for command in (["init"], ["add", "."], ["commit", "-m", "The release"]):
        git(checkout, *command)
    return checkout


@pytest.fixture
def folder(committed, tmp_path):
    """The specs have inputs of their own, so that no earlier test's observation fits."""
    shutil.copytree(committed, tmp_path / "k")
    own = int.from_bytes(os.urandom(3))
    for op in ("cumsum", "abs", "sign"):
        write(tmp_path / f"s/{op}.yaml", (SPEC % (op, op)).replace("-2", f"-2, {own}"))
    return tmp_path
