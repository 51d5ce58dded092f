"""One rule for each stage of the pipeline. Starlark wires, and Python decides."""

load(":settings.bzl", "SettingInfo")

visibility("//tools/build_defs/...")

_CompiledInfo = provider(doc = "A compiled spec.", fields = ["contract", "path", "plan"])

_WORKER = {"requires-worker-protocol": "json", "supports-workers": "1"}

_CORE = Label("@backspec_core//:python")

def _stage_attrs(sources, python = _CORE):
    return {
        "python": attr.label(default = python, allow_single_file = True, cfg = "exec"),
        "_launch": attr.label(default = "//runners:backspec/_launch.py", allow_single_file = True),
        "_sources": attr.label(default = sources),
    }

def _run_in_worker(ctx, startup, request, **action):
    arguments = ctx.actions.args().add_all(request)
    arguments.use_param_file("@%s", use_always = True).set_param_file_format("multiline")
    ctx.actions.run(
        executable = ctx.file.python,
        arguments = [ctx.file._launch.path] + startup + [arguments],
        tools = ctx.files._sources,
        env = {"OPENBLAS_NUM_THREADS": "1", "PATH": "/bin:/usr/bin"},
        execution_requirements = _WORKER,
        **action
    )

def _compile_spec(ctx):
    plan = ctx.actions.declare_file(ctx.label.name + ".plan.npz")
    contract = ctx.actions.declare_file(ctx.label.name + ".contract.npz")
    _run_in_worker(
        ctx,
        startup = ["_spec.action"],
        request = [ctx.file.src, plan, contract],
        inputs = [ctx.file.src] + ctx.files.beside,
        outputs = [plan, contract],
        mnemonic = "BackspecCompile",
        progress_message = "Compiling %{input}",
    )
    return [
        DefaultInfo(files = depset([plan, contract])),
        _CompiledInfo(contract = contract, path = ctx.file.src.short_path, plan = plan),
    ]

compile_spec = rule(
    implementation = _compile_spec,
    attrs = _stage_attrs("//runners:_compile") | {
        "beside": attr.label_list(doc = "The Python files that it may name.", allow_files = True),
        "src": attr.label(allow_single_file = True, mandatory = True),
    },
)

def _observe_spec(ctx):
    spec = ctx.attr.spec[_CompiledInfo]
    observation = ctx.actions.declare_file(ctx.label.name + ".npz")
    compiler = ctx.attr._torch_compiler[SettingInfo].value if ctx.attr.backend == "torch" else "none"
    timeout, reobserve = ctx.attr._timeout[SettingInfo].value, ctx.attr._reobserve[SettingInfo].value
    _run_in_worker(
        ctx,
        startup = ["_observe.action", ctx.attr.backend, ctx.attr.device, compiler],
        request = [spec.plan, observation, timeout, spec.path, reobserve],
        inputs = [spec.plan],
        outputs = [observation],
        mnemonic = "BackspecObserve",
        progress_message = "Observing %s on %s/%s" % (spec.path, ctx.attr.backend, ctx.attr.device),
    )
    return [DefaultInfo(files = depset([observation]))]

observe_spec = rule(
    implementation = _observe_spec,
    attrs = _stage_attrs("//runners:_observe", python = None) | {
        "backend": attr.string(mandatory = True),
        "device": attr.string(mandatory = True),
        "spec": attr.label(providers = [_CompiledInfo], mandatory = True),
        "_reobserve": attr.label(default = "//tools/build_defs:reobserve"),
        "_timeout": attr.label(default = "//tools/build_defs:timeout"),
        "_torch_compiler": attr.label(default = "//tools/build_defs:torch_compiler"),
    },
)

def _quoted(file):
    return "'./%s'" % file.short_path.replace("'", "'\\''")

def _spec_test(ctx):
    records = [ctx.attr.spec[_CompiledInfo].contract] + ctx.files.observations
    findings = ctx.actions.declare_file(ctx.label.name + "._findings.json")
    _run_in_worker(
        ctx,
        startup = ["_judge.action"],
        request = [ctx.attr.kind, findings] + records,
        inputs = records,
        outputs = [findings],
        mnemonic = "BackspecJudge",
        progress_message = "Judging %{label}",
    )
    command = [ctx.file._test_python, ctx.file._runner, findings]

    # Bazel cannot start a test whose file name holds a space.
    script = ctx.actions.declare_file(ctx.label.name.replace("%", "%25").replace(" ", "%20"))
    ctx.actions.write(
        script,
        '#!/bin/sh\nexec %s "$@"\n' % " ".join([_quoted(file) for file in command]),
        is_executable = True,
    )
    return [DefaultInfo(executable = script, runfiles = ctx.runfiles(command))]

spec_test = rule(
    implementation = _spec_test,
    test = True,
    attrs = _stage_attrs("//runners:_judge") | {
        "kind": attr.string(values = ["judge", "diff"], mandatory = True),
        "observations": attr.label_list(mandatory = True),
        "spec": attr.label(providers = [_CompiledInfo], mandatory = True),
        "_runner": attr.label(default = "//runners:backspec/_absl_runner.py", allow_single_file = True),
        "_test_python": attr.label(default = _CORE, allow_single_file = True),
    },
)
