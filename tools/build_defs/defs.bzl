"""backspec's public Starlark."""

load("//tools/build_defs/private:stages.bzl", "compile_spec", "observe_spec", "spec_test")

_TOOLCHAINS = {
    ("jax", "cpu"): Label("@backspec_jax_cpu//:python"),
    ("tensorflow", "cpu"): Label("@backspec_tensorflow_cpu//:python"),
    ("torch", "cpu"): Label("@backspec_torch_cpu//:python"),
    ("numpy", "cpu"): Label("@backspec_numpy_cpu//:python"),
}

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
        taken.update({name + "_diff": True} | {"%s_%s_%s" % (name, b, d): True for b, d in _TOOLCHAINS})
    python_files = native.glob(["**/*.py"], allow_empty = True)
    for name, file in sources.items():
        beside = [":" + other for other in python_files if _folder(other) == _folder(file)]

        # A suite steps aside for another spec's test. Named `all`, it would take over that
        # wildcard, which would then silently run one spec.
        native.test_suite(name = name + "_" if name in taken else name, tests = _tests(name, file, beside))

def _folder(file):
    return file.rpartition("/")[0]

def _tests(name, file, beside):
    # The steps before a test are `manual`, so that a wildcard fetches no toolchain for their sake.
    step = {"tags": ["manual"], "visibility": ["//visibility:private"]}
    compiled = name + "._compiled"
    compile_spec(name = compiled, src = ":" + file, beside = beside, **step)
    tests, observations = [], []
    for (backend, device), python in _TOOLCHAINS.items():
        test = "%s_%s_%s" % (name, backend, device)
        observe_spec(
            name = test + "._observation",
            spec = ":" + compiled,
            backend = backend,
            device = device,
            python = python,
            **step
        )
        observations.append(":%s._observation" % test)
        tests.append(_test(test, compiled, "judge", observations[-1:], [backend, device]))
    tests.append(_test(name + "_diff", compiled, "diff", observations, ["diff"]))
    return tests

def _test(name, compiled, kind, observations, tags):
    spec_test(
        name = name,
        spec = ":" + compiled,
        kind = kind,
        observations = observations,
        size = "small",
        tags = tags,
    )
    return ":" + name
