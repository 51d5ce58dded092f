"""Starts the cluster's services in order, and stops them."""

from __future__ import annotations

import fcntl
import json
import os
import shutil
import socket
import string
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

from backspec_tools._dev.cluster.service import ClusterError, Service
from backspec_tools._provision import environments

ACCELERATORS = ("none", "cuda", "metal")

# A socket's path has room for 107 bytes, so these start at the folder that every service runs in.
_DATABASE = "postgresql+psycopg2://buildgrid@/postgres?host=/proc/self/cwd/database"
_SERVER = "unix:buildgrid.sock"
_STORE = "unix:store.sock"

_OFFLINE = ("--unshare-net",)
_NOBODY = 65534
_START_SECONDS = 180


class Cluster:
    """A context manager, inside which the cluster runs.

    `workers` has an accelerator for each worker, which runs one job at a time. `state` keeps the
    stored files and the actions' /var/tmp between runs. The queue and the action cache start empty.
    """

    def __init__(
        self, state: Path, workers: Sequence[str], queue_timeout: float, port: int = 0
    ) -> None:
        self._state = state.resolve()
        self._run = self._state / "cluster-run"
        self._accelerators = list(workers)
        self._queue_timeout = queue_timeout
        self._port = port
        self._services: list[Service] = []
        self._workers: list[Service] = []
        self._stack = ExitStack()

    @property
    def endpoint(self) -> str:
        return f"grpc://127.0.0.1:{self._port}"

    def __enter__(self) -> Cluster:
        if sys.platform != "linux":
            raise ClusterError("the cluster needs Linux, for bubblewrap and BuildBox")
        try:
            self._start()
        except BaseException as error:
            self._stack.close()
            if isinstance(error, OSError):
                raise ClusterError(f"cannot start the cluster in {self._state}: {error}") from error
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def kill_worker(self, index: int) -> None:
        """Sends SIGKILL to a worker and to whatever it runs. The server is told nothing."""
        worker = self._workers[index]
        worker.kill()
        self._services = [service for service in self._services if service is not worker]

    def jobs(self, index: int) -> list[SimpleNamespace]:
        """The `arguments` and `properties` of each job that a worker has started so far."""
        record = self._run / self._workers[index].name / "jobs.jsonl"
        # What follows the last newline is still being written.
        lines = record.read_text().split("\n")[:-1] if record.exists() else []
        return [SimpleNamespace(**json.loads(line)) for line in lines]

    def check(self) -> None:
        """Raises if a service has ended by itself."""
        for service in self._services:
            if service.status() is not None:
                raise service.failure()

    def _start(self) -> None:
        self._port = _free_port(self._port)
        self._programs = environments.program("cluster-programs") / "bin"
        prefix = environments.python_environment("cluster")
        (buildbox,) = prefix.glob("lib/python3.*/site-packages/buildstream/subprojects/buildbox")
        python = prefix / "bin" / "python"
        self._services, self._workers = [], []
        self._claim_state()
        self._require_namespaces()
        self._start_store(buildbox)
        self._start_database()
        self._start_server([python, "-I", prefix / "bin" / "bgd"])
        self._start_workers(python, buildbox)

    def _claim_state(self) -> None:
        self._state.mkdir(parents=True, exist_ok=True)
        lock = self._stack.enter_context((self._state / "cluster.lock").open("w"))
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ClusterError(f"another cluster is using {self._state}") from None
        # An earlier run's queue would be run again, for a client that is gone.
        if self._run.exists():
            shutil.rmtree(self._run)
        self._run.mkdir(mode=0o700)
        (self._run / "proc").mkdir()
        (self._state / "var-tmp").mkdir(exist_ok=True)

    def _worker_isolation(self) -> list[str]:
        # An action's sandbox may mount its /proc only if one that is wholly visible is mounted
        # already, and for root bubblewrap covers parts of the worker's.
        return [*_OFFLINE, "--bind", "/proc", str(self._run / "proc")]

    def _require_namespaces(self) -> None:
        action = ["bwrap", "--unshare-all", "--unshare-user", "--bind", "/", "/", "--proc", "/proc"]
        try:
            self._finish("bubblewrap", [*action, "true"], self._worker_isolation())
        except ClusterError as error:
            raise ClusterError(
                "bubblewrap is not permitted here. The cluster needs user namespaces, which "
                f"containers and AppArmor often forbid.\n{error}"
            ) from error

    def _start_store(self, buildbox: Path) -> None:
        # casd stages by hard link only for a user other than itself, and copies otherwise.
        other = _as_user(_NOBODY if os.getuid() != _NOBODY else 1)
        command = [buildbox / "buildbox-casd", f"--bind={_STORE}", self._state / "store"]
        self._spawn("buildbox-casd", command, [*_OFFLINE, *other])

    def _start_database(self) -> None:
        # PostgreSQL refuses root, and a user without a name. With its own /dev and IPC, its shared
        # memory goes when it does.
        isolation = [*_OFFLINE, *_as_user(_NOBODY), "--unshare-ipc", "--dev", "/dev"]
        options = ["--username=buildgrid", "--auth=trust", "--encoding=UTF8", "--no-sync"]
        self._finish("initdb", ["initdb", *options, "database"], isolation)
        options = ["--listen_addresses=", "--unix_socket_directories=.", "--fsync=off"]
        self._spawn("postgres", ["postgres", "-D", "database", *options], isolation)
        status = self._run / "database" / "postmaster.pid"
        self._await("postgres", lambda: status.exists() and "ready" in status.read_text().split())

    def _start_server(self, bgd: Sequence[object]) -> None:
        self._finish("migrate", [*bgd, "migrate", "apply", _DATABASE], _OFFLINE)
        template = string.Template(Path(__file__).with_name("buildgrid.yaml").read_text())
        configuration = template.substitute(
            port=self._port,
            server=_SERVER,
            store=_STORE,
            database=_DATABASE,
            queue_timeout=f"{self._queue_timeout:f}",
        )
        (self._run / "buildgrid.yaml").write_text(configuration)
        self._spawn("buildgrid", [*bgd, "server", "start", "buildgrid.yaml"])

    def _start_workers(self, python: Path, buildbox: Path) -> None:
        paths = [str(Path(__file__).resolve().parents[3])]
        code = (
            f"import sys; sys.path[:0] = {paths!r}; from {__package__}.worker import main; main()"
        )
        # The last is relative because buildbox-run cannot mount a path that has a colon.
        shared = [_SERVER, _STORE, buildbox / "buildbox-run", "../var-tmp"]
        for index, accelerator in enumerate(self._accelerators):
            name = f"worker-{index}"
            (self._run / name).mkdir()
            command = [python, "-I", "-c", code, name, accelerator, *shared]
            self._workers.append(self._spawn(name, command, self._worker_isolation()))
        for worker in self._workers:
            self._await(worker.name, (self._run / worker.name / "ready").exists)

    def _spawn(
        self, name: str, command: Sequence[object], isolation: Sequence[str] = ()
    ) -> Service:
        service = Service(
            name, command, programs=self._programs, folder=self._run, isolation=isolation
        )
        self._stack.callback(service.kill)
        self._services.append(service)
        return service

    def _finish(self, name: str, command: Sequence[object], isolation: Sequence[str]) -> None:
        step = self._spawn(name, command, isolation)
        self._services.remove(step)
        self._await(name, lambda: step.status() is not None)
        if step.status():
            raise step.failure()

    def _await(self, name: str, is_ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not is_ready():
            self.check()
            if time.monotonic() > deadline:
                raise ClusterError(f"{name} is not ready after {_START_SECONDS} s. See {self._run}")
            time.sleep(0.05)


def _as_user(number: int) -> list[str]:
    """Changes only what a process sees. Its files still belong to the caller."""
    return ["--unshare-user", "--uid", str(number), "--gid", str(number)]


def _free_port(port: int) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", port))
        except OSError as error:
            raise ClusterError(f"cannot listen on port {port}: {error.strerror}") from error
        return int(probe.getsockname()[1])
