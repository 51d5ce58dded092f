"""Runs one action with buildbox-run, and says what of the host it sees."""

from __future__ import annotations

import hashlib
import subprocess
from pathlib import Path
from typing import Any

import grpc
from buildgrid._protos.build.bazel.remote.execution.v2 import remote_execution_pb2 as reapi
from buildgrid._protos.build.bazel.remote.execution.v2 import (
    remote_execution_pb2_grpc as reapi_grpc,
)
from buildgrid._protos.google.bytestream import bytestream_pb2, bytestream_pb2_grpc
from buildgrid._protos.google.rpc import code_pb2, status_pb2

_SYSTEM = [Path("/", name) for name in ("usr", "bin", "sbin", "lib", "lib64", "etc", "sys")]
_EXECROOT = "execroot"


class Sandbox:
    def __init__(
        self, folder: Path, store: str, runner: Path, var_tmp: Path, accelerator: str
    ) -> None:
        channel = grpc.insecure_channel(store)
        grpc.channel_ready_future(channel).result()
        self._blobs = reapi_grpc.ContentAddressableStorageStub(channel)
        self._streams = bytestream_pb2_grpc.ByteStreamStub(channel)
        self._action, self._result = folder / "action", folder / "result"
        self._status = folder / "result.error-status"
        self._command = [
            str(runner),
            f"--remote={store}",
            f"--action={self._action}",
            f"--action-result={self._result}",
            "--staging-mode=copy-or-link",  # FUSE is often closed to ordinary users.
            "--log-level=warning",
            *_mounts(var_tmp, accelerator),
        ]

    def prepare(self, action: Any) -> dict[str, Any]:
        """Writes the action that `start` will run, and gives its arguments and properties."""
        command = reapi.Command.FromString(self._read(action.command_digest))
        platform = action.platform if action.HasField("platform") else command.platform
        properties = {each.name: each.value for each in platform.properties}
        # buildbox-run makes the inputs the root folder, where one named `lib` would meet a mount.
        links = [path for path in sorted(_SYSTEM) if path.is_symlink()]
        root = reapi.Directory(
            directories=[{"name": _EXECROOT, "digest": action.input_root_digest}],
            symlinks=[{"name": link.name, "target": str(link.readlink())} for link in links],
        )
        command.working_directory = str(Path(_EXECROOT, command.working_directory))
        action.input_root_digest.CopyFrom(self._write(root))
        action.command_digest.CopyFrom(self._write(command))
        self._action.write_bytes(action.SerializeToString())
        return {"arguments": list(command.arguments), "properties": properties}

    def start(self) -> subprocess.Popen[bytes]:
        self._result.unlink(missing_ok=True)
        self._status.unlink(missing_ok=True)
        return subprocess.Popen(self._command)

    def outcome(self, exit_status: int) -> tuple[Any, Any]:
        """The Status and ActionResult of a runner that has ended. An action that failed is OK."""
        result = self._result.read_bytes() if self._result.exists() else b""
        if self._status.exists():
            status = status_pb2.Status.FromString(self._status.read_bytes())
        elif exit_status:
            message = f"buildbox-run ended with status {exit_status}. See the worker's log"
            status = status_pb2.Status(code=code_pb2.INTERNAL, message=message)
        else:
            status = status_pb2.Status()
        return status, reapi.ActionResult.FromString(result)

    def _read(self, digest: Any) -> bytes:
        name = f"blobs/{digest.hash}/{digest.size_bytes}"
        chunks = self._streams.Read(bytestream_pb2.ReadRequest(resource_name=name))
        return b"".join(chunk.data for chunk in chunks)

    def _write(self, message: Any) -> Any:
        data = message.SerializeToString()
        digest = reapi.Digest(hash=hashlib.sha256(data).hexdigest(), size_bytes=len(data))
        blob = {"digest": digest, "data": data}
        self._blobs.BatchUpdateBlobs(reapi.BatchUpdateBlobsRequest(requests=[blob]))
        return digest


def _mounts(var_tmp: Path, accelerator: str) -> list[str]:
    folders = [path for path in _SYSTEM if path.is_dir() and not path.is_symlink()]
    # A worker need not have Python, so an action that leans on the host's must fail here too.
    found = (path.resolve() for path in Path("/usr").glob("bin/python[23]*"))
    pythons = sorted({path for path in found if path.is_file() and path.is_relative_to("/usr")})
    devices = sorted(Path("/dev").glob("nvidia*")) if accelerator == "cuda" else []
    return [
        *(f"--ro-bind-mount={folder}:{folder}" for folder in folders),
        *(f"--ro-bind-mount=/dev/null:{python}" for python in pythons),
        *(f"--bind-mount={device}:{device}" for device in devices),
        f"--bind-mount={var_tmp}:/var/tmp",
    ]
