"""A locked Python environment, as a repository whose one file is `python`.

The environment itself lies in the user's cache, where the command line shares it. `python` holds
the digest of its locks, so that actions are keyed by its content and not by where it lies, and no
sandbox has to link its tens of thousands of files.
"""

_PYTHON = """#!/bin/sh
# Environment {digest}
unset PYTHONHOME PYTHONPATH
export PYTHONHASHSEED=0 PYTHONUTF8=1
self=$(readlink -f "$0")
exec "${{self%/*}}/environment/bin/python" -s "$@"
"""

_DESCRIBE = "from backspec_tools._provision import entry; entry.run(entry.describe)"

def _python_environment(ctx):
    third_party = ctx.path(Label("//third_party:environments.toml")).dirname
    ctx.watch_tree(third_party.get_child("locks"))
    ctx.getenv("BACKSPEC_CACHE")
    ctx.report_progress("Installing the environment " + ctx.attr.lock)
    done = ctx.execute(
        ["python3", "-B", "-c", _DESCRIBE, ctx.attr.lock],
        environment = {"PYTHONPATH": str(third_party.dirname.get_child("tools"))},
        timeout = 4 * 3600,
    )
    if done.return_code:
        fail(done.stderr)
    environment = json.decode(done.stdout)

    # If the cache is cleared, this installs it again.
    ctx.watch(environment["ready"])
    ctx.symlink(environment["prefix"], "environment")
    ctx.file("python", _PYTHON.format(digest = environment["digest"]))
    ctx.file("BUILD", 'exports_files(["python"])\n')

python_environment = repository_rule(
    implementation = _python_environment,
    attrs = {"lock": attr.string(doc = "A name in third_party/environments.toml.", mandatory = True)},
)
