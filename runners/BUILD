# Each stage lists only its own sources, so that a change to the judge observes nothing again.

package(default_visibility = ["//visibility:public"])

exports_files([
    "backspec/_absl_runner.py",
    "backspec/_launch.py",
])

_CONTRACT = "backspec/_records/contract.py"

_PLUGINS = [
    "backspec/_observe/adapters/mlx.py",
    "backspec/_observe/adapters/openvino.py",
]

_SHARED = [
    "backspec/__init__.py",
    "backspec/_launch.py",
    "backspec/_worker.py",
] + glob(
    ["backspec/_records/*.py"],
    exclude = [_CONTRACT],
)

filegroup(
    name = "_compile",
    srcs = _SHARED + [_CONTRACT] + glob([
        "backspec/_reference/*.py",
        "backspec/_spec/*.json",
        "backspec/_spec/**/*.py",
    ]) + ["//third_party/keras"],
)

filegroup(
    name = "_observe",
    srcs = _SHARED + ["backspec/adapter.py"] + glob(
        ["backspec/_observe/**/*.py"],
        exclude = _PLUGINS,
    ),
)

# Only a plugin's observers depend on these.
filegroup(
    name = "_plugins",
    srcs = _PLUGINS,
)

filegroup(
    name = "_judge",
    srcs = _SHARED + [_CONTRACT] + glob(["backspec/_judge/*.py"]),
)
