"""A worker's record of the jobs that it has started."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    arguments: list[str]
    properties: dict[str, str]


def append(record: Path, job: Job) -> None:
    with record.open("a") as lines:
        lines.write(json.dumps(asdict(job)) + "\n")


def read(record: Path) -> list[Job]:
    # What follows the last newline is still being written.
    lines = record.read_text().split("\n")[:-1] if record.exists() else []
    return [Job(**json.loads(line)) for line in lines]
