"""Reads and writes the files that Keras leaves to its user."""

import io
import json
from pathlib import Path


def write_text(name, text):
    Path(name).write_text(text)


def read_text(name):
    return Path(name).read_text()


def write_json(name, value):
    write_text(name, json.dumps(value))


def read_json(name):
    return json.loads(read_text(name))


def path(name):
    return Path(name)


def in_memory(name):
    return io.BytesIO(Path(name).read_bytes())


def count_files(pattern):
    return len(list(Path().glob(pattern)))


def cut_in_half(name):
    """As an interrupted download would."""
    content = Path(name).read_bytes()
    Path(name).write_bytes(content[: len(content) // 2])
