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
