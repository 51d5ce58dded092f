"""Depending on this module leaves another repository's choice of platform alone."""

import shutil

from bazel_workspace import Workspace
from support import ROOT, write

OWN = """
platform(name = "host", parents = ["@bazel_tools//tools:host_platform"])
genrule(name = "step", outs = ["out"], cmd = "touch $@")
"""


def test_its_own_steps_run_on_its_host_platform(tmp_path):
    workspace = Workspace(tmp_path)
    workspace.folder = workspace.root / "examples/own_repo"
    ignored = shutil.ignore_patterns("bazel-*")
    shutil.copytree(ROOT / "examples/own_repo", workspace.folder, ignore=ignored)
    write(workspace.folder / "own/BUILD", OWN)
    try:
        done = workspace.bazel("aquery", "--host_platform=//own:host", "//own:step")
        assert "Execution platform: //own:host" in done.stdout, done.stdout + done.stderr
        # A device's steps still find a platform, which is when their toolchain is looked for.
        flag = "--@backspec//tools/build_defs:metal"
        done = workspace.bazel("cquery", flag, "//specs:clipped_jax_metal")
        assert done.returncode == 0 or "metal is not available" in done.stderr, done.stderr
    finally:
        workspace.bazel("clean", "--expunge")
