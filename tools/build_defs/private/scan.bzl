"""Finds the specs that name a moving mode, or that need a further library.

A macro cannot read a file, and Bazel fetches every toolchain that a test might use. Without this,
each spec's tests would need every converter and runtime. It only looks for words, so it may find
too much, which costs time. If it finds too little, the spec's tests fail and say so.
"""

load(":routes.bzl", "MOVING_MODES")

_FOLDER = "specs"
_BEFORE_A_WORD = " \t\n[,'\""

LIBRARIES = ["jax", "tensorflow", "torch", "sklearn", "PIL"]

def _named(text):
    modes = [
        mode
        for mode in MOVING_MODES
        if mode in text and any([before + mode in text for before in _BEFORE_A_WORD.elems()])
    ]

    # The key's line, and those of a list below it.
    first, _, rest = ("\n" + text).partition("\nneeds:")[2].partition("\n")
    for line in rest.split("\n"):
        if not line.lstrip().startswith("- "):
            break
        first += line
    return modes + [name for name in LIBRARIES if name in first]

def _scan(ctx, root):
    """The modes and libraries of each such spec, by its path."""
    found, folders = {}, [_FOLDER]
    ctx.watch(root.get_child(_FOLDER))

    # Starlark has no `while`. Each turn goes one folder deeper.
    for _ in range(16):
        level, folders = folders, []
        for folder in level:
            path = root.get_child(folder)
            for entry in path.readdir(watch = "yes") if path.is_dir else []:
                name = folder + "/" + entry.basename
                if entry.is_dir:
                    folders += [] if entry.basename.startswith((".", "__")) else [name]
                elif name.lower().endswith((".yaml", ".yml")) and entry.exists:
                    found[name] = _named(ctx.read(entry, watch = "yes"))
    return {name: found[name] for name in sorted(found) if found[name]}

def _write(ctx):
    ctx.file("BUILD")
    ctx.file("found.bzl", ctx.attr.content)

_found = repository_rule(implementation = _write, attrs = {"content": attr.string()})

def _name_workspace(ctx):
    ctx.file("BUILD")
    ctx.file("root", str(ctx.workspace_root))

# Only a repository rule can ask where the user's workspace is.
workspace_root = repository_rule(implementation = _name_workspace, local = True)

def _moving_specs(ctx):
    own = Label("//:MODULE.bazel")
    roots = {"": ctx.read(Label("@backspec_workspace//:root"))} | {own.repo_name: ctx.path(own).dirname}
    found = {name: _scan(ctx, ctx.path(root)) for name, root in roots.items()}

    # While this text stays the same, an edit to a spec makes Bazel load nothing again.
    _found(name = "backspec_moving", content = "MODES_BY_SPEC = %r\n" % found)
    return ctx.extension_metadata(reproducible = True)

moving_specs = module_extension(implementation = _moving_specs)
