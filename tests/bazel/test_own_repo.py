"""Another repository can depend on this module."""

import shutil

from bazel_workspace import Workspace
from support import ROOT


def test_the_example_runs_its_own_specs(tmp_path):
    workspace = Workspace(tmp_path)
    workspace.folder = workspace.root / "examples/own_repo"
    ignored = shutil.ignore_patterns("bazel-*")
    shutil.copytree(ROOT / "examples/own_repo", workspace.folder, ignore=ignored)
    try:
        result = workspace.test("//...")
        assert (result.status, len(result.tests)) == (0, 5), result.output
        layer = workspace.folder / "specs/clipped.py"
        layer.write_text(layer.read_text().replace("-self.limit", "0"))
        result = workspace.test("//...", "--config=jax")
        assert result.tests == {"clipped_jax_cpu": "FAILED"}
        assert "specs/clipped.yaml:7" in result.output
    finally:
        workspace.bazel("clean", "--expunge")
