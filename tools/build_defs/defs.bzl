"""backspec's public Starlark."""

load("//tools/build_defs/private:settings.bzl", "is_on")
load("//tools/build_defs/private:stages.bzl", "compile_spec", "observe_batch", "observe_spec", "spec_test")
load("//tools/build_defs/private:targets.bzl", "FLAGS", "NEEDS", "TARGETS")

# The steps before a test are `manual`, so that a wildcard fetches no toolchain for their sake.
_STEP = {"tags": ["manual"], "visibility": ["//visibility:private"]}
_MEAN_BATCH = 16

# buildifier: disable=unnamed-macro
def backspec_suite():
    """Makes tests of every YAML file in this folder, and in subfolders that have no BUILD file.

    `x.yaml` gives `x_<backend>_<device>`, `x_diff`, and the suite `x` that holds them all.
    """
    sources = {}
    for file in native.glob(["**"], allow_empty = True):
        name, _, extension = file.rpartition(".")
        if extension.lower() in ("yaml", "yml"):
            # Of x.yaml and x.yml, the second keeps its extension, so that neither is left out.
            sources[file + "_" if name in sources else name] = file
    taken = {"all": True, "all-targets": True}
    for name in sources:
        taken.update({name + "_diff": True} | {_on(name, target): True for target in TARGETS})
    python_files = native.glob(["**/*.py"], allow_empty = True)
    for batch, names in _batches(sources).items():
        for target in TARGETS:
            observe_batch(name = _on(batch, target), specs = [_compiled(name) for name in names], **_observing(target))
        for name in names:
            beside = [":" + other for other in python_files if _folder(other) == _folder(sources[name])]
            compile_spec(name = _compiled(name)[1:], src = ":" + sources[name], beside = beside, exec_compatible_with = NEEDS["cpu"], **_STEP)

            # A suite steps aside for another spec's test. Named `all`, it would take over that
            # wildcard, which would then silently run one spec.
            native.test_suite(name = name + "_" if name in taken else name, tests = _tests(name, batch))

def _folder(file):
    return file.rpartition("/")[0]

def _on(name, target):
    return "%s_%s_%s" % (name, target.backend, target.device)

def _compiled(name):
    return ":%s._compiled" % name

def _batches(names):
    """By a hash of the name, so that a new spec disturbs one batch, except when their number doubles."""
    count = [1 << power for power in range(20) if _MEAN_BATCH << power >= len(names)][0]
    batches = {}
    for name in names:
        # Similar names have hashes that differ in few bits, which the prime mixes.
        batches.setdefault("._batch%d" % (hash(name) % 1009 % count), []).append(name)
    return batches

def _observing(target):
    return _STEP | {
        "backend": target.backend,
        "device": target.device,
        "exec_compatible_with": NEEDS[target.device],
        "offers_compilers": target.offers_compilers,
        "python": Label("@backspec_toolchains//:" + target.lock),
    }

def _tests(name, batch):
    tests, by_flag = [], {}
    for target in TARGETS:
        test = _on(name, target)
        observe_spec(
            name = test + "._observation",
            spec = _compiled(name),
            batch = select({is_on("batches"): ":" + _on(batch, target), "//conditions:default": None}),
            **_observing(target)
        )
        observation = ":%s._observation" % test
        by_flag.setdefault(target.flag, []).append(observation)
        tests.append(_test(test, name, "judge", [observation], [target.backend, target.device], target.flag))
    everywhere = by_flag[None]
    for flag in FLAGS:
        everywhere += select({is_on(flag): by_flag[flag], "//conditions:default": []})
    return tests + [_test(name + "_diff", name, "diff", everywhere, ["diff"], None)]

def _test(name, spec, kind, observations, tags, flag):
    needs = []
    if flag:
        needs = select({is_on(flag): [], "//conditions:default": [Label("//tools/build_defs:_needs_config_" + flag)]})
    spec_test(
        name = name,
        spec = _compiled(spec),
        kind = kind,
        observations = observations,
        size = "small",
        tags = tags,
        exec_compatible_with = NEEDS["cpu"],
        target_compatible_with = needs,
    )
    return ":" + name
