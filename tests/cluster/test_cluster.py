"""tools/cluster with the real BuildGrid, and the real Bazel on a workspace of a few shell steps."""

import contextlib
import ipaddress
import os
import shutil
import signal
import socket
import struct
import subprocess
import sys
import time
import types
from pathlib import Path

import pytest

from backspec_tools._dev.cluster import command
from backspec_tools._dev.cluster.cluster import Cluster
from backspec_tools._dev.cluster.service import ClusterError
from backspec_tools._provision import environments
from support import ROOT, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cluster needs Linux")

RULES = """
def _step(ctx):
    out = ctx.actions.declare_file(ctx.label.name + ".txt")
    ctx.actions.run(
        executable = "/bin/sh",
        arguments = ["-c", "exec >$0; " + ctx.attr.script, out.path],
        env = {"PATH": "/usr/bin:/bin"},
        inputs = ctx.files.srcs,
        outputs = [out],
    )
    return DefaultInfo(files = depset([out]))

step = rule(_step, attrs = {"script": attr.string(), "srcs": attr.label_list(allow_files = True)})
"""


def tool(state, *arguments):
    return [str(part) for part in (ROOT / "tools/cluster", "--state", state, *arguments)]


def run(state, *arguments):
    return subprocess.run(tool(state, *arguments), capture_output=True, text=True, timeout=600)


def processes(state):
    """Every service runs in the state folder, and every action has its root there."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            in_folder = (process / "cwd").readlink().is_relative_to(state)
            if in_folder or (process / "root/var/tmp").samefile(state / "var-tmp"):
                found.append(process)
    return found


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.1)
    return holds()


def listening(process):
    """The addresses on which a process takes TCP connections or UDP packets."""
    held = set()
    for descriptor in (process / "fd").iterdir():
        with contextlib.suppress(OSError):
            held.add(os.readlink(descriptor))
    for table in (*process.glob("net/tcp*"), *process.glob("net/udp*")):
        for row in map(str.split, table.read_text().splitlines()[1:]):
            if row[3] in ("0A", "07") and f"socket:[{row[9]}]" in held:
                host, port = row[1].split(":")
                words = struct.iter_unpack("<I", bytes.fromhex(host))
                address = ipaddress.ip_address(b"".join(struct.pack(">I", *w) for w in words))
                yield f"grpc://{getattr(address, 'ipv4_mapped', None) or address}:{int(port, 16)}"


class Workspace:
    def __init__(self, folder, endpoint):
        self.root, self.endpoint = folder / "workspace", endpoint
        self.bazel = [ROOT / "tools/bazel", "--nohome_rc", f"--output_base={folder / 'output'}"]
        shutil.copytree(ROOT / "third_party/modules", self.root / "third_party/modules")
        write(self.root / ".bazelrc", "import %workspace%/third_party/modules/bazelrc")
        write(self.root / ".bazelignore", "third_party/modules")
        write(self.root / "MODULE.bazel", "")
        write(self.root / "rules.bzl", RULES)

    def start(self, script, accelerator="none", srcs=()):
        properties = {"OSFamily": "linux", "ISA": "x86-64", "accelerator": accelerator}
        step = f"name = 'a', script = {script!r}, srcs = {[*srcs]}, exec_properties = {properties}"
        write(self.root / "BUILD", f"load(':rules.bzl', 'step')\nstep({step})")
        flags = [f"--remote_executor={self.endpoint}", "--spawn_strategy=remote"]
        return subprocess.Popen([*self.bazel, "build", *flags, "//:a"], cwd=self.root)

    def output(self, *arguments, **options):
        assert self.start(*arguments, **options).wait(300) == 0
        return (self.root / "bazel-bin/a.txt").read_text().split()


@pytest.fixture(scope="module")
def state(tmp_path_factory):
    # Too long for the path of a socket, and with characters that mean something to some program.
    return tmp_path_factory.mktemp("cluster").resolve() / ("a state: 100% $x, " + "y" * 100)


@pytest.fixture(scope="module")
def cluster(state):
    with Cluster(state, ["none", "cuda", "metal"], queue_timeout=60) as cluster:
        yield cluster
    assert processes(state) == []


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, cluster):
    workspace = Workspace(tmp_path_factory.mktemp("bazel"), cluster.endpoint)
    yield workspace
    subprocess.run([*workspace.bazel, "clean", "--expunge"], cwd=workspace.root)


def test_the_only_port_is_the_endpoint_on_loopback(cluster, state):
    addresses = {address for process in processes(state) for address in listening(process)}
    assert addresses == {cluster.endpoint}
    assert cluster.endpoint.startswith("grpc://127.0.0.1:")


def test_an_action_has_no_network_no_python_and_a_read_only_host(workspace):
    script = """
        cut -s -d: -f1 /proc/net/dev
        python3 -V && echo python
        for folder in /usr /etc /tmp /var/tmp; do test -w $folder && echo $folder; done
    """
    assert workspace.output(script) == ["lo", "/tmp", "/var/tmp"]


def test_workers_share_var_tmp_and_not_tmp(workspace, cluster, state):
    workspace.output("touch /var/tmp/kept /tmp/lost", "cuda")
    assert workspace.output("find /var/tmp /tmp -type f", "none") == ["/var/tmp/kept"]
    assert (state / "var-tmp/kept").exists()
    (job,) = cluster.jobs(1)
    assert job.properties == {"OSFamily": "linux", "ISA": "x86-64", "accelerator": "cuda"}
    assert "touch /var/tmp/kept" in job.arguments[2]


def test_a_large_input_is_linked_and_not_copied(workspace):
    (workspace.root / "lib").mkdir()  # The host has a /lib too.
    (workspace.root / "lib/large").write_bytes(bytes(20_000_000))
    size, links = workspace.output("stat -c '%s %h' lib/large", srcs=["lib/large"])
    assert (size, int(links) > 1) == ("20000000", True)


def test_killing_a_worker_kills_its_job(workspace, cluster, state):
    def sleeping():
        names = []
        for process in processes(state):
            with contextlib.suppress(OSError):
                names.append((process / "comm").read_text())
        return "sleep\n" in names

    with workspace.start("sleep 600", "metal") as build:
        try:
            assert eventually(sleeping)
            assert len(cluster.jobs(2)) == 1
            cluster.kill_worker(2)
            assert not sleeping()
            cluster.check()
        finally:
            build.send_signal(signal.SIGINT)


def test_a_state_folder_serves_one_cluster_at_a_time(cluster, state):
    done = run(state)
    assert (done.returncode, done.stderr) == (3, f"backspec: another cluster is using {state}\n")


def test_a_command_gets_the_endpoint_and_gives_the_status(tmp_path):
    done = run(tmp_path, "--", "sh", "-c", "echo $0; exit 7", "to={endpoint}")
    assert done.returncode == 7, done.stderr
    assert done.stdout.startswith("to=grpc://127.0.0.1:")
    assert processes(tmp_path) == []


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 0), (signal.SIGKILL, -9)])
def test_no_process_outlives_a_signal(tmp_path, stop, status):
    with subprocess.Popen(tool(tmp_path), stdout=subprocess.PIPE, text=True) as served:
        try:
            lines = [served.stdout.readline(), served.stdout.readline()]
            assert lines[1].startswith("build:remote --remote_executor=grpc://127.0.0.1:")
            assert processes(tmp_path)
        finally:
            served.send_signal(stop)
    assert served.returncode == status
    assert eventually(lambda: not processes(tmp_path))


def test_a_start_can_be_interrupted(tmp_path):
    with subprocess.Popen(tool(tmp_path), stderr=subprocess.PIPE, text=True) as served:
        try:
            assert eventually((tmp_path / "cluster-run/postgres.log").exists)
        finally:
            served.terminate()
        assert (served.stderr.read(), served.wait()) == ("", 143)
    assert eventually(lambda: not processes(tmp_path))


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run(tmp_path, "--port", port)
    expected = f"backspec: cannot listen on port {port}: Address already in use\n"
    assert (done.returncode, done.stderr) == (3, expected)


def test_a_refusal_of_bubblewrap_is_explained(tmp_path, monkeypatch):
    refusing = "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n"
    write(tmp_path / "bin/bwrap", refusing).chmod(0o755)
    environments.python_environment("cluster")
    monkeypatch.setattr(environments, "program", lambda name: tmp_path)
    with (
        pytest.raises(ClusterError, match=r"(?s)bubblewrap is not permitted.*uid map"),
        Cluster(tmp_path / "state", ["none"], 60),
    ):
        pass


def test_macos_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(ClusterError, match="needs Linux"), Cluster(tmp_path, ["none"], 60):
        pass


@pytest.mark.parametrize(
    "arguments", ["--worker tpu", "--port 65536", "--queue-timeout 0", "--queue-timeout nan", "--"]
)
def test_bad_usage(arguments, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["cluster", *arguments.split()])
    with pytest.raises(SystemExit) as stop:
        command.main()
    assert stop.value.code == 2
    assert arguments.split()[0] in capsys.readouterr().err.splitlines()[-1]


def test_a_job_that_is_half_written_is_not_read(tmp_path):
    write(tmp_path / "cluster-run/w/jobs.jsonl", '{"arguments": ["a\\nb"]}\n{"argu')
    cluster = Cluster(tmp_path, [], 1)
    cluster._workers = [types.SimpleNamespace(name="w")]
    assert [job.arguments for job in cluster.jobs(0)] == [["a\nb"]]
