"""Makes a repository of each toolchain. Bazel fetches one only when a target needs it.

`@backspec_toolchains//:<lock>` is the toolchain that suits the machine that will run it.
"""

load(":routes.bzl", "PLACES")
load(":targets.bzl", "LOCK_PLATFORMS", "TARGETS")

_BUILD = """load("{rule}", "python_toolchain")

python_toolchain(
    name = "toolchain",
    archives = {archives},
    launcher = "python",
    visibility = ["//visibility:public"],
)
"""

_MISSING = """load("{rule}", "missing_toolchain")

missing_toolchain(
    name = "toolchain",
    reason = {reason},
    visibility = ["//visibility:public"],
)
"""

_KERAS = """load("{rule}", "keras_choice")

keras_choice(
    name = "keras",
    archive = {archive},
    flags = {flags},
    visibility = ["//visibility:public"],
)
"""

_ALIAS = 'alias(name = "%s", actual = %s, visibility = ["//visibility:public"])'

def _root(ctx):
    return ctx.path(Label("//third_party:environments.toml")).dirname.dirname

def _provide(ctx, function, arguments):
    """Fetches into the user's cache, where the command line and other checkouts share it."""
    root = _root(ctx)
    ctx.watch_tree(root.get_child("third_party", "locks"))
    ctx.getenv("BACKSPEC_CACHE")
    ctx.report_progress("Fetching " + arguments[0])
    code = "from backspec_tools._provision import entry, repository; entry.run(repository.%s)" % function
    done = ctx.execute(
        ["python3", "-B", "-c", code] + arguments,
        environment = {"PYTHONPATH": "%s:%s" % (root.get_child("tools"), root.get_child("runners"))},
        timeout = 4 * 3600,
    )
    if done.return_code:
        fail(done.stderr)
    found = json.decode(done.stdout)

    # If the cache is cleared, this fetches it again.
    for marker in found["ready"]:
        ctx.watch(marker)
    return found

def _keras(ctx):
    """Unless it is given a release, the release or checkout in BACKSPEC_KERAS, if there is one."""
    choice = ctx.attr.release or ctx.getenv("BACKSPEC_KERAS")
    found = {"era": "", "flags": "", "sources": []}
    if choice:
        found = _provide(ctx, "keras", [choice, ctx.workspace_root, ctx.path("keras.zip")])
    for folder in found["sources"]:
        ctx.watch_tree(folder)
    ctx.file("era", found["era"])
    archive = ["keras.zip"] if choice else []
    ctx.file("BUILD", _KERAS.format(rule = Label(":python.bzl"), archive = archive, flags = repr(found["flags"])))

_keras_choice = repository_rule(implementation = _keras, attrs = {"release": attr.string()})

def _era(ctx):
    return "" if ctx.attr.is_fixed else ctx.read(Label("@backspec_keras//:era"))

def _local(ctx):
    """One script, which names the environment's content and the GPU, and so keys each action.

    No sandbox has to link the environment's tens of thousands of files.
    """
    for name in ("CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "LD_LIBRARY_PATH") if ctx.attr.device == "cuda" else ():
        ctx.getenv(name)
    found = _provide(ctx, "local", [ctx.attr.lock, _era(ctx), ctx.attr.device])
    if "missing" in found:
        ctx.file("BUILD", _MISSING.format(rule = Label(":python.bzl"), reason = repr(found["missing"])))
        return
    ctx.symlink(found["prefix"], "environment")
    ctx.template("python", Label(":local.sh.tpl"), {"{%s}" % key: found[key] for key in ("digest", "hardware", "exports")})
    ctx.file("BUILD", _BUILD.format(rule = Label(":python.bzl"), archives = []))

def _remote(ctx):
    """An interpreter's archive and the wheels: a few large files upload and stage quickly."""
    found = _provide(ctx, "remote", [ctx.attr.lock, _era(ctx), ctx.attr.platform])
    archives = {"python.tar.gz": found["interpreter"]}
    archives |= {"wheels/" + wheel.rpartition("/")[2]: wheel for wheel in found["wheels"]}
    for name, file in archives.items():
        ctx.symlink(file, name)
    ctx.file("unpack.py", ctx.read(_root(ctx).get_child("tools/backspec_tools/_provision/unpack.py")))
    names = {"{environment}": "%s-%s" % (ctx.attr.lock, found["digest"][:16]), "{interpreter}": found["interpreter_name"]}
    ctx.template("python", Label(":remote.sh.tpl"), names)
    ctx.file("BUILD", _BUILD.format(rule = Label(":python.bzl"), archives = archives.keys() + ["unpack.py"]))

_LOCAL_ATTRS = {"device": attr.string(), "is_fixed": attr.bool(), "lock": attr.string()}
_local_toolchain = repository_rule(implementation = _local, attrs = _LOCAL_ATTRS)

# Evaluated again whenever Bazel starts, as the GPU or its driver may have changed.
_local_gpu_toolchain = repository_rule(implementation = _local, attrs = _LOCAL_ATTRS, local = True)
_remote_toolchain = repository_rule(implementation = _remote, attrs = {"is_fixed": attr.bool(), "lock": attr.string(), "platform": attr.string()})

def _write_build_file(ctx):
    ctx.file("BUILD", ctx.attr.content)

_hub = repository_rule(implementation = _write_build_file, attrs = {"content": attr.string()})

def _toolchains(_):
    _keras_choice(name = "backspec_keras")
    aliases = ['load("%s", "keras_choice")' % Label(":python.bzl"), 'keras_choice(name = "keras-none", visibility = ["//visibility:public"])']
    for place in PLACES.values():
        if place.release not in ("", "none"):
            _keras_choice(name = "backspec_keras_" + place.release, release = place.release)
            aliases.append(_ALIAS % ("keras-" + place.release, repr("@backspec_keras_%s//:keras" % place.release)))

    # A fixed one stays as it is, whatever era BACKSPEC_KERAS is from.
    wanted = {"core": ("core", "cpu", True), "mixed": ("mixed", "cpu", False)} | {target.lock: (target.lock, target.device, False) for target in TARGETS}
    wanted |= {("fixed-" if one.release else "") + one.lock: (one.lock, one.device, bool(one.release)) for one in PLACES.values()}
    for alias, (lock, device, is_fixed) in wanted.items():
        name = "backspec_" + alias.replace("-", "_")
        (_local_toolchain if device == "cpu" else _local_gpu_toolchain)(name = name, lock = lock, device = device, is_fixed = is_fixed)
        choices = {"//conditions:default": "@%s//:toolchain" % name}
        for platform in LOCK_PLATFORMS[device]:
            remote = "%s_%s" % (name, platform.replace("-", "_"))
            _remote_toolchain(name = remote, lock = lock, platform = platform, is_fixed = is_fixed)
            choices[str(Label("//third_party/platforms:worker_is_" + platform))] = "@%s//:toolchain" % remote
        aliases.append(_ALIAS % (alias, "select(%r)" % choices))
    _hub(name = "backspec_toolchains", content = "\n".join(aliases))

toolchains = module_extension(implementation = _toolchains)
