"""Takes leases from BuildGrid and hands them to the sandbox, one at a time.

It stands in for buildbox-worker, which neither PyPI nor conda-forge has.
"""

from __future__ import annotations

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import grpc
from buildgrid._protos.build.bazel.remote.execution.v2 import remote_execution_pb2 as reapi
from buildgrid._protos.google.devtools.remoteworkers.v1test2 import bots_pb2, bots_pb2_grpc

from backspec_tools._dev.cluster.sandbox import Sandbox

_HEARTBEAT_SECONDS = 2
_CALL_SECONDS = 60


class _Session:
    def __init__(self, bots: Any, name: str, accelerator: str) -> None:
        advertised = {"OSFamily": "linux", "ISA": "x86-64", "accelerator": accelerator}
        properties = [{"key": key, "value": value} for key, value in advertised.items()]
        # BuildGrid holds a healthy worker's call until it has a job, so this starts as unhealthy.
        state = bots_pb2.BotSession(
            bot_id=name,
            status=bots_pb2.UNHEALTHY,
            worker={"devices": [{"handle": name, "properties": properties}]},
        )
        self._bots = bots
        request = bots_pb2.CreateBotSessionRequest(bot_session=state)
        self._state = bots.CreateBotSession(request, wait_for_ready=True)
        self._state.status = bots_pb2.OK

    @property
    def lease(self) -> Any:
        return self._state.leases[0] if self._state.leases else None

    def update(self) -> None:
        request = bots_pb2.UpdateBotSessionRequest(name=self._state.name, bot_session=self._state)
        self._state = self._bots.UpdateBotSession(request, timeout=_CALL_SECONDS)


def main() -> None:
    name, accelerator, server, store, runner, var_tmp = sys.argv[1:]
    folder = Path(name)
    sandbox = Sandbox(folder, store, Path(runner), Path(var_tmp), accelerator)
    channel = grpc.insecure_channel(server, [("grpc.max_reconnect_backoff_ms", 200)])
    bots = bots_pb2_grpc.BotsStub(channel)
    while True:
        try:
            session = _Session(bots, name, accelerator)
            (folder / "ready").touch()
            while True:
                session.update()
                while session.lease and session.lease.state == bots_pb2.ACTIVE:
                    _work(session, sandbox, folder / "jobs.jsonl")
        except grpc.RpcError as error:
            # As after the machine has slept. A new session sends the old one's job to the queue.
            print(f"lost the session: {error}", file=sys.stderr)
            time.sleep(1)


def _work(session: _Session, sandbox: Sandbox, record: Path) -> None:
    """Runs the session's lease until it is complete or the server takes it away."""
    identity, action = session.lease.id, reapi.Action()
    session.lease.payload.Unpack(action)
    with record.open("a") as lines:
        lines.write(json.dumps(sandbox.prepare(action)) + "\n")
    with sandbox.start() as runner:
        try:
            while not _ends_soon(runner):
                session.update()
                lease = session.lease
                if not lease or (lease.id, lease.state) != (identity, bots_pb2.ACTIVE):
                    return
        finally:
            runner.terminate()
    status, result = sandbox.outcome(runner.returncode)
    session.lease.status.CopyFrom(status)
    session.lease.result.Pack(result)
    session.lease.state = bots_pb2.COMPLETED


def _ends_soon(runner: subprocess.Popen[bytes]) -> bool:
    try:
        runner.wait(_HEARTBEAT_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return True
