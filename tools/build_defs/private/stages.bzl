"""One rule for each stage of the pipeline. Starlark wires, and Python decides."""

load(":python.bzl", "KerasInfo", "PythonInfo")
load(":settings.bzl", "SettingInfo")
load(":targets.bzl", "FLAGS", "NEEDS", "TARGETS")

visibility("//tools/build_defs/...")

_CompiledInfo = provider(doc = "A compiled spec. It has a plan of its own cases, and one of the laws'.", fields = ["contract", "draft_plans", "path", "plans", "quick_plans"])
_BatchInfo = provider(doc = "What a batch observed.", fields = ["by_spec"])

_PARTS = ["", ".laws"]  # In the name of each plan's observation.

_SHIPPED = [target.backend for target in TARGETS if not target.flag]

_WORKER = {"requires-worker-protocol": "json", "supports-workers": "1"}

# A toolchain that is installed on this machine is of no use on another.
_HERE = {"no-remote-exec": "1"}

_CORE = Label("@backspec_toolchains//:core")
_KERAS = Label("@backspec_keras//:keras")
_PATH = {"PATH": "/bin:/usr/bin"}

# Starting Python would be most of a test's cost. The judge writes the XML only for a green one.
_TEST = """#!/bin/sh
if [ $# = 0 ] && [ -z "$TESTBRIDGE_TEST_ONLY$TEST_TOTAL_SHARDS" ] && [ -n "$XML_OUTPUT_FILE" ] && [ -s {xml} ]; then
  cat {xml} > "$XML_OUTPUT_FILE" && exec cat {log}
fi
exec {absl} "$@"
"""

def _stage_attrs(sources, python = _CORE):
    return {
        "python": attr.label(default = python, providers = [PythonInfo], cfg = "exec"),
        "_launch": attr.label(default = "//runners:backspec/_launch.py", allow_single_file = True),
        "_sources": attr.label(default = sources),
    }

def _run_in_worker(ctx, startup, request, tools = [], **action):
    python = ctx.attr.python[PythonInfo]
    arguments = ctx.actions.args().add_all(request)
    arguments.use_param_file("@%s", use_always = True).set_param_file_format("multiline")
    ctx.actions.run(
        executable = python.launcher,
        arguments = [ctx.file._launch.path] + startup + [arguments],
        tools = depset(ctx.files._sources + tools, transitive = [python.files]),
        env = _PATH | {"OPENBLAS_NUM_THREADS": "1"},
        execution_requirements = _WORKER if python.portable else _WORKER | _HERE,
        **action
    )

def _compile_spec(ctx):
    def declare(stem):
        return [ctx.actions.declare_file("%s%s.%s.npz" % (ctx.label.name, stem, kind)) for kind in ("plan", "laws", "contract")]

    # One bad spec must not stop its batch. So a draft is always written, and then checked.
    batched = ctx.attr._batches[SettingInfo].value == "True"
    final = declare("")
    drafts = declare("_draft") if batched else final
    kind = ("lenient" if batched else "strict") + (":" + ctx.attr.plugin if ctx.attr.plugin else "")
    is_quick = ctx.attr._quick[SettingInfo].value == "True"
    quick_plans = {
        backend: [ctx.actions.declare_file("%s.%s" % (file.basename, backend), sibling = file) for file in drafts[:2]]
        for backend in (_SHIPPED if is_quick and not ctx.attr.plugin else [])
    }
    _run_in_worker(
        ctx,
        startup = ["_spec.action"],
        request = [("quick-" if is_quick else "") + kind, ctx.file.src] + drafts + ctx.files._expectations,
        inputs = [ctx.file.src] + ctx.files.beside + ctx.files._expectations + (ctx.files._tier if is_quick else []),
        outputs = drafts + [file for files in quick_plans.values() for file in files],
        mnemonic = "BackspecCompile",
        progress_message = "Compiling %{input}",
    )
    if batched:
        ctx.actions.run(
            executable = "/bin/sh",
            arguments = ["-c", '[ -s "$0" ] && cp "$0" "$3" && cp "$1" "$4" && exec cp "$2" "$5"; cat "$2" >&2; exit 2'] + [file.path for file in drafts + final],
            inputs = drafts,
            outputs = final,
            env = _PATH,
            mnemonic = "BackspecCheck",
            progress_message = "Checking " + ctx.file.src.short_path.replace("%", "%%"),
        )
    return [
        DefaultInfo(files = depset(final)),
        _CompiledInfo(contract = final[2], draft_plans = drafts[:2], path = ctx.file.src.short_path, plans = final[:2], quick_plans = quick_plans),
    ]

compile_spec = rule(
    implementation = _compile_spec,
    attrs = _stage_attrs("//runners:_compile") | {
        "beside": attr.label_list(doc = "The Python and data files that it may name.", allow_files = True),
        "plugin": attr.string(doc = "Its plan then has only what that plugin's baseline covers."),
        "src": attr.label(allow_single_file = True, mandatory = True),
        "_batches": attr.label(default = "//tools/build_defs:batches"),
        "_expectations": attr.label(default = "//tools/build_defs:expectations", allow_files = True),
        "_quick": attr.label(default = "//tools/build_defs:quick"),
        "_tier": attr.label(default = "//third_party/keras:quick.txt", allow_files = True),
    },
)

def _plans(spec, backend, whole):
    """Those that the backend observes. A plugin takes torch's quick tier, as on the command line."""
    return spec.quick_plans.get(backend if backend in _SHIPPED else "torch", whole)

_OBSERVE_ATTRS = _stage_attrs("//runners:_observe", python = None) | {
    "backend": attr.string(mandatory = True),
    "device": attr.string(mandatory = True),
    "keras": attr.label(default = _KERAS),
    "offers_compilers": attr.bool(),
    "_plugins": attr.label(default = "//runners:_plugins"),
    "_reobserve": attr.label(default = "//tools/build_defs:reobserve"),
    "_timeout": attr.label(default = "//tools/build_defs:timeout"),
    "_torch_compiler": attr.label(default = "//tools/build_defs:torch_compiler"),
}

def _observe(ctx, kind, files, subject, **action):
    compiler = ctx.attr._torch_compiler[SettingInfo].value if ctx.attr.offers_compilers else "default"
    timeout, reobserve = ctx.attr._timeout[SettingInfo].value, ctx.attr._reobserve[SettingInfo].value
    keras = ctx.attr.keras[KerasInfo].archive
    _run_in_worker(
        ctx,
        startup = ["_observe.action", ctx.attr.backend, ctx.attr.device, compiler] + [file.path for file in keras],
        tools = keras + (ctx.files._plugins if ctx.attr.backend in FLAGS else []),
        request = [kind, timeout, "reobserve=" + reobserve] + files,
        progress_message = "Observing %s on %s/%s" % (subject, ctx.attr.backend, ctx.attr.device),
        **action
    )

def _observe_batch(ctx):
    by_spec, files = {}, []
    for n, target in enumerate(ctx.attr.specs):
        spec = target[_CompiledInfo]
        by_spec[spec.path] = [ctx.actions.declare_file("%s.%d%s" % (ctx.label.name, n, part)) for part in _PARTS]
        for plan, observation in zip(_plans(spec, ctx.attr.backend, spec.draft_plans), by_spec[spec.path]):
            files += [plan, observation, spec.path]
    subject = "%d specs of %s" % (len(by_spec), ctx.label.package)
    _observe(ctx, "batch", files, subject, inputs = files[::3], outputs = files[1::3], mnemonic = "BackspecBatch")
    return [_BatchInfo(by_spec = by_spec)]

observe_batch = rule(
    implementation = _observe_batch,
    attrs = _OBSERVE_ATTRS | {"specs": attr.label_list(providers = [_CompiledInfo])},
)

def _observe_spec(ctx):
    spec = ctx.attr.spec[_CompiledInfo]
    stem, _, ending = ctx.label.name.rpartition(".")
    observations = [ctx.actions.declare_file("%s%s.%s.npz" % (stem, part, ending)) for part in _PARTS]
    for n, subject in enumerate([spec.path, "the laws of " + spec.path]):
        earlier = [ctx.attr.batch[_BatchInfo].by_spec[spec.path][n]] if ctx.attr.batch else []
        plan = _plans(spec, ctx.attr.backend, spec.plans)[n]
        files = [plan, observations[n], spec.path] + earlier

        # The whole plan is there only if the spec is good.
        _observe(ctx, "one", files, subject, inputs = [plan, spec.plans[n]] + earlier, outputs = [observations[n]], mnemonic = "BackspecObserve")
    return [DefaultInfo(files = depset(observations))]

observe_spec = rule(
    implementation = _observe_spec,
    attrs = _OBSERVE_ATTRS | {
        "batch": attr.label(doc = "It imports Keras only if this did not finish the spec.", providers = [_BatchInfo]),
        "spec": attr.label(providers = [_CompiledInfo], mandatory = True),
    },
)

def _observe_half(ctx):
    spec, written = ctx.attr.spec[_CompiledInfo], ctx.files.written
    result = ctx.actions.declare_file(ctx.label.name + ".npz")
    modes, plan = ",".join(ctx.attr.modes), _plans(spec, ctx.attr.under_test[0], spec.plans)[0]
    _observe(
        ctx,
        "read" if written else "write",
        [plan, result, spec.path, modes] + ctx.attr.under_test + written,
        "the %s of %s (%s)" % ("reader" if written else "writer", spec.path, modes),
        inputs = [plan, spec.plans[0]] + written,
        outputs = [result],
        mnemonic = "BackspecObserve",
    )
    return [DefaultInfo(files = depset([result]))]

observe_half = rule(
    doc = "The writer of some moving modes, or the reader of one.",
    implementation = _observe_half,
    attrs = _OBSERVE_ATTRS | {
        "modes": attr.string_list(mandatory = True),
        "spec": attr.label(providers = [_CompiledInfo], mandatory = True),
        "under_test": attr.string_list(doc = "A backend and a device.", mandatory = True),
        "written": attr.label(doc = "For a reader, its writer."),
    },
)

def _quoted(file):
    return "'./%s'" % file.short_path.replace("'", "'\\''")

def _spec_test(ctx):
    records = [ctx.attr.spec[_CompiledInfo].contract] + ctx.files.observations
    findings, xml, log = [ctx.actions.declare_file(ctx.label.name + "._findings." + kind) for kind in ("json", "xml", "log")]
    flags = ctx.attr._keras[KerasInfo].flags
    if ctx.attr._regressions_only[SettingInfo].value == "True":
        flags = (flags + " --regressions-only").strip()
    _run_in_worker(
        ctx,
        startup = ["_judge.action"],
        request = [ctx.attr.kind, "flags=" + flags, "moving=" + ",".join(ctx.attr.moving), findings, xml, log] + records,
        inputs = records,
        outputs = [findings, xml, log],
        mnemonic = "BackspecJudge",
        progress_message = "Judging %{label}",
    )
    python = ctx.attr._test_python[PythonInfo]
    command = [python.launcher, ctx.file._runner, findings]

    # Bazel cannot start a test whose file name holds a space.
    script = ctx.actions.declare_file(ctx.label.name.replace("%", "%25").replace(" ", "%20"))
    ctx.actions.write(
        script,
        _TEST.format(xml = _quoted(xml), log = _quoted(log), absl = " ".join([_quoted(file) for file in command])),
        is_executable = True,
    )
    return [
        DefaultInfo(executable = script, runfiles = ctx.runfiles(command + [xml, log], transitive_files = python.files)),
        testing.ExecutionInfo({} if python.portable else _HERE),
    ]

spec_test = rule(
    implementation = _spec_test,
    test = True,
    # By default a test needs a machine like the client's. A report needs nothing of the kind.
    exec_groups = {"test": exec_group(exec_compatible_with = [str(need) for need in NEEDS["cpu"]])},
    attrs = _stage_attrs("//runners:_judge") | {
        "kind": attr.string(values = ["judge", "moves", "diff"], mandatory = True),
        "moving": attr.string_list(doc = "The moving modes that the spec has a test for."),
        "observations": attr.label_list(mandatory = True),
        "spec": attr.label(providers = [_CompiledInfo], mandatory = True),
        "_keras": attr.label(default = _KERAS),
        "_regressions_only": attr.label(default = "//tools/build_defs:regressions_only"),
        "_runner": attr.label(default = "//runners:backspec/_absl_runner.py", allow_single_file = True),
        "_test_python": attr.label(default = _CORE, providers = [PythonInfo], cfg = config.exec("test")),
    },
)
