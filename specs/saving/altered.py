"""Alters saved files in ways that a loader must refuse. Each stays small, in the case's folder."""

import contextlib
import zipfile
from pathlib import Path

import h5py
import keras

_WEIGHTS = "model.weights.h5"  # In an archive.
_OTHER = "other.h5"


def save(model, file):
    if file.endswith(".weights.json"):
        model.save_weights(file, max_shard_size=1)
    elif file.endswith(".weights.h5"):
        model.save_weights(file)
    else:
        model.save(file)


def read(reader, model, file):
    if reader == "load_model":
        keras.saving.load_model(file)
    elif reader == "editor":
        keras.saving.KerasFileEditor(file)
    else:
        keras.saving.load_weights(model, file, **{"by_name": True} if reader == "by_name" else {})


def link(file, kind, depth):
    """Moves what lies at that depth on the way to the kernel, and leaves a link in its place."""
    with _opened(file) as saved:
        path = "/".join(_kernel(saved).split("/")[:depth])
        if kind == "SoftLink":
            saved.move(path, "zz_moved")
            saved[path] = h5py.SoftLink("/zz_moved")
        else:
            saved[path] = h5py.ExternalLink(_move_out(saved, path), "/moved")


def store_outside(file, kind):
    """The kernel stays a dataset, and its numbers go to another file."""
    with _opened(file) as saved:
        path = _kernel(saved)
        kernel = saved[path][()]
        other = _move_out(saved, path)
        if kind == "virtual":
            layout = h5py.VirtualLayout(kernel.shape, kernel.dtype)
            layout[...] = h5py.VirtualSource(other, "moved", kernel.shape)
            saved.create_virtual_dataset(path, layout)
        else:
            Path(other).write_bytes(kernel.tobytes())
            where = [(other, 0, kernel.nbytes)]
            saved.create_dataset(path, kernel.shape, kernel.dtype, external=where)


def overstate_kernel(file):
    """No machine has that much memory, so a loader that believes the shape fails at once."""
    with _opened(file) as saved:
        path = _kernel(saved)
        del saved[path]
        saved.create_dataset(path, (2**28, 2**28), "float32", chunks=(1, 1))


def overstate_member(file, name, size):
    """Only the archive's directory changes, so a loader that believes it still reads little."""
    members = {name: b"unused", **_members(file)}
    with zipfile.ZipFile(file, "w") as archive:
        for member, content in members.items():
            archive.writestr(member, content)
        archive.getinfo(name).file_size = size


def compress(file):
    _pack(file, _members(file), zipfile.ZIP_DEFLATED)


@contextlib.contextmanager
def _opened(file):
    """Gives the HDF5 file that holds the weights, and puts it back into an archive afterwards."""
    members = _members(file) if file.endswith(".keras") else {}
    name = _WEIGHTS if members else file.replace(".weights.json", "_00000.weights.h5")
    if members:
        Path(name).write_bytes(members[name])
    with h5py.File(name, "r+") as saved:
        yield saved
    if members:
        _pack(file, {**members, name: Path(name).read_bytes()}, zipfile.ZIP_STORED)


def _kernel(saved):
    return saved.visititems(lambda path, item: path if getattr(item, "ndim", 0) == 2 else None)


def _move_out(saved, path):
    with h5py.File(_OTHER, "w") as other:
        saved.copy(path, other, "moved")
    del saved[path]
    return str(Path(_OTHER).resolve())


def _members(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _pack(file, members, compression):
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
