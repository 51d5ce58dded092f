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
            if name in sources:
                fail("%s and %s would have the same targets; rename one" % (sources[name], file))
            sources[name] = file
    python_files = native.glob(["**/*.py"], allow_empty = True)
    for name, file in sources.items():
        _spec(name, file, [":" + other for other in python_files if _folder(other) == _folder(file)])

def _folder(file):
    return file.rpartition("/")[0]

def _spec(name, file, beside):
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

    # A suite named `all` would take over the wildcard `:all`, and silently run one spec.
    native.test_suite(name = name + "_" if name in ("all", "all-targets") else name, tests = tests)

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
