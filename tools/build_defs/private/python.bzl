"""A toolchain, as the stages see it."""

PythonInfo = provider(
    doc = "A locked Python environment.",
    fields = {
        "files": "All that it needs, as a depset.",
        "launcher": "A script that takes Python's arguments.",
        "portable": "Whether `files` hold the environment itself, so that it runs on a remote worker.",
    },
)

def _python_toolchain(ctx):
    files = depset([ctx.file.launcher] + ctx.files.archives)
    return [
        DefaultInfo(files = files),
        PythonInfo(files = files, launcher = ctx.file.launcher, portable = bool(ctx.files.archives)),
    ]

python_toolchain = rule(
    implementation = _python_toolchain,
    attrs = {
        "archives": attr.label_list(allow_files = True),
        "launcher": attr.label(allow_single_file = True, mandatory = True),
    },
)

def _missing_toolchain(ctx):
    # Had the fetch failed instead, Bazel would count every test that needs this as skipped.
    launcher = ctx.actions.declare_file("python")
    ctx.actions.run(
        executable = "/bin/sh",
        arguments = ["-c", 'echo "$0" >&2; exit 3', ctx.attr.reason],
        outputs = [launcher],
        mnemonic = "BackspecDevice",
        progress_message = "Looking for the device",
    )
    return [PythonInfo(files = depset([launcher]), launcher = launcher, portable = False)]

missing_toolchain = rule(implementation = _missing_toolchain, attrs = {"reason": attr.string()})

KerasInfo = provider(
    doc = "A Keras in place of the toolchain's own.",
    fields = {
        "archive": "A list of its one zip file. It is empty if none was chosen.",
        "flags": "What makes the same choice on the command line.",
    },
)

def _keras_choice(ctx):
    return [KerasInfo(archive = ctx.files.archive, flags = ctx.attr.flags)]

keras_choice = rule(
    implementation = _keras_choice,
    attrs = {"archive": attr.label_list(allow_files = True), "flags": attr.string()},
)
