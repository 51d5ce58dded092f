"""The real Bazel, on a copy of the repository that a test gives specs of its own."""

import json
import os
import subprocess
from dataclasses import dataclass

from support import ROOT, copy_repository, write

COPIED = ".bazelignore .bazelrc .bazelversion BUILD MODULE.bazel runners third_party tools"


@dataclass
class Result:
    status: int
    output: str
    tests: dict  # Target name to Bazel's status.
    ran: list  # The mnemonic and target name of each command that really ran.
    runners: set  # Where they ran, such as `worker` or `remote cache hit`.


class Workspace:
    def __init__(self, folder):
        self.root, self.output_base = folder / "a repo", folder / "output"
        self.root.mkdir()
        self.folder = self.root  # Where Bazel runs.
        copy_repository(COPIED, self.root)

    def package(self, name):
        return write(self.root / name / "BUILD", (ROOT / "specs/bugs/BUILD").read_text()).parent

    def bazel(self, *arguments, env=None):
        command = [
            self.root / "tools/bazel",
            "--nohome_rc",
            f"--output_base={self.output_base}",
            *arguments,
        ]
        settings = os.environ | (env or {})
        return subprocess.run(
            command, cwd=self.folder, env=settings, capture_output=True, text=True
        )

    def fetched(self):
        launchers = (self.output_base / "external").glob("*backspec_*/python")
        return {path.parent.name.split("backspec_")[1] for path in launchers}

    def test(self, *arguments, env=None):
        events, spawns = self.output_base.with_name("events"), self.output_base.with_name("spawns")
        logs = [f"--build_event_json_file={events}", f"--execution_log_json_file={spawns}"]
        done = self.bazel("test", *logs, *arguments, env=env)
        tests = {
            event["id"]["testSummary"]["label"].split(":")[1]: event["testSummary"]["overallStatus"]
            for event in map(json.loads, events.read_text().splitlines())
            if "testSummary" in event
        }
        ran = json.loads("[" + spawns.read_text().replace("\n}{", "\n},{") + "]")
        runners = {spawn["runner"] for spawn in ran}
        ran = [(spawn["mnemonic"], spawn["targetLabel"].split(":")[1]) for spawn in ran]
        return Result(done.returncode, done.stdout + done.stderr, tests, ran, runners)
