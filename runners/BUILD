# Each stage lists only its own sources, so that a change to the judge observes nothing again.

package(default_visibility = ["//visibility:public"])

exports_files(["backspec/_launch.py"])

_SHARED = glob(["backspec/*.py"]) + glob(["backspec/_records/*.py"])

filegroup(
    name = "_compile",
    srcs = _SHARED + glob([
        "backspec/_reference/*.py",
        "backspec/_spec/*.json",
        "backspec/_spec/*.py",
        "backspec/rules/*.yaml",
    ]),
)

filegroup(
    name = "_observe",
    srcs = glob(
        [
            "backspec/*.py",
            "backspec/_observe/**/*.py",
            "backspec/_records/*.py",
        ],
        exclude = ["backspec/_records/contract.py"],
    ),
)

filegroup(
    name = "_judge",
    srcs = _SHARED + glob(["backspec/_judge/*.py"]),
)
