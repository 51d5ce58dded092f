"""backspec's public Starlark."""

load("@backspec_moving//:found.bzl", "MODES_BY_SPEC")
load("//tools/build_defs/private:routes.bzl", "MOVING_MODES", "PLACES", "ROUTES")
load("//tools/build_defs/private:scan.bzl", "LIBRARIES")
load("//tools/build_defs/private:settings.bzl", "is_on")
load("//tools/build_defs/private:stages.bzl", "compile_spec", "observe_batch", "observe_half", "observe_spec", "spec_test")
load("//tools/build_defs/private:targets.bzl", "FLAGS", "NEEDS", "TARGETS")

# The steps before a test are `manual`, so that a wildcard fetches no toolchain for their sake.
_STEP = {"tags": ["manual"], "visibility": ["//visibility:private"]}
_MEAN_BATCH = 16

# buildifier: disable=unnamed-macro
def backspec_suite(moving_modes = [], needs = []):
    """Makes tests of every YAML file in this folder, and in subfolders that have no BUILD file.

    `x.yaml` gives `x_<backend>_<device>`, `x_diff`, and the suite `x` that holds them all. If it
    has a moving mode, it also gives `x_<backend>_<device>_moves`.

    Args:
      moving_modes: Outside the folder `specs`, the moving modes that these specs use.
      needs: Outside that folder, the libraries that these specs list under `needs`.
    """
    for mode in moving_modes:
        if mode not in MOVING_MODES:
            fail("%r is not one of the moving modes: %s" % (mode, ", ".join(MOVING_MODES)))
    for library in needs:
        if library not in LIBRARIES:
            fail("%r is not one of the libraries: %s" % (library, ", ".join(LIBRARIES)))
    found = MODES_BY_SPEC.get(native.repo_name(), {})
    sources = {}
    for file in native.glob(["**"], allow_empty = True):
        name = file.rpartition(".")[0]
        if _is_spec(file):
            # Of x.yaml and x.yml, the second keeps its extension, so that neither is left out.
            sources[file + "_" if name in sources else name] = file
    moving = {
        name: [mode for mode in MOVING_MODES if mode in moving_modes + found.get(native.package_name() + "/" + file, [])]
        for name, file in sources.items()
    }
    needed = {
        name: [one for one in LIBRARIES if one in needs + found.get(native.package_name() + "/" + file, [])]
        for name, file in sources.items()
    }
    taken = {"all": True, "all-targets": True}
    for name in sources:
        taken.update({name + "_diff": True} | {_on(name, target): True for target in TARGETS})
        taken.update({_on(name, target) + "_moves": True for target in TARGETS if moving[name]})
    others = [file for file in native.glob(["**"], exclude = ["BUILD", "BUILD.bazel", "**/*.pyc"], allow_empty = True) if not _is_spec(file)]
    for batch, names in _batches(sources).items():
        for target in TARGETS:
            observe_batch(name = _on(batch, target), specs = [_planned(name, target) for name in names if not _is_mixed(target, needed[name])], **_observing(target))
        for name in names:
            beside = [":" + other for other in others if _may_name(sources[name], other)]
            for label, plugin in {_planned(name, target): _plugin(target) for target in TARGETS}.items():
                compile_spec(name = label[1:], src = ":" + sources[name], beside = beside, plugin = plugin, exec_compatible_with = NEEDS["cpu"], **_STEP)

            # A suite steps aside for another spec's test. Named `all`, it would take over that
            # wildcard, which would then silently run one spec.
            native.test_suite(name = name + "_" if name in taken else name, tests = _tests(name, batch, moving[name], needed[name]))

def _is_spec(file):
    return file.lower().endswith((".yaml", ".yml"))

def _may_name(spec, file):
    """Python in the spec's own folder, or data there or below."""
    folder = spec[:spec.rfind("/") + 1]
    return file.startswith(folder) and not (file.endswith(".py") and "/" in file[len(folder):])

def _on(name, target):
    return "%s_%s_%s" % (name, target.backend, target.device)

def _compiled(name):
    return ":%s._compiled" % name

def _plugin(target):
    """On the CPU, a plugin is turned on by a flag of its own name."""
    return target.backend if target.flag == target.backend else ""

def _planned(name, target):
    return ":%s._for_%s" % (name, target.backend) if _plugin(target) else _compiled(name)

def _batches(names):
    """By a hash of the name, so that a new spec disturbs one batch, except when their number doubles."""
    count = [1 << power for power in range(20) if _MEAN_BATCH << power >= len(names)][0]
    batches = {}
    for name in names:
        # Similar names have hashes that differ in few bits, which the prime mixes.
        batches.setdefault("._batch%d" % (hash(name) % 1009 % count), []).append(name)
    return batches

def _is_mixed(target, needed):
    """Whether the spec runs in the toolchain that has every framework."""
    return not target.flag and any([one != target.backend for one in needed])

def _observing(target, is_mixed = False):
    return _STEP | {
        "backend": target.backend,
        "device": target.device,
        "exec_compatible_with": NEEDS[target.device],
        "offers_compilers": target.offers_compilers,
        "python": Label("@backspec_toolchains//:" + ("mixed" if is_mixed else target.lock)),
    }

def _at(place):
    """Only the Keras under test follows BACKSPEC_KERAS, and so do its toolchains."""
    toolchain = "@backspec_toolchains//:%s%s" % ("fixed-" if place.release else "", place.lock)
    return _STEP | {
        "backend": place.backend,
        "device": place.device,
        "exec_compatible_with": NEEDS[place.device],
        "keras": Label("@backspec_toolchains//:keras-" + place.release) if place.release else None,
        "offers_compilers": any([one.offers_compilers for one in TARGETS if one.backend == place.backend]),
        "python": Label(toolchain),
    }

def _moves(name, target, modes, writers):
    """An observation for each mode. Modes and targets share `writers` where they can."""
    routes, observations = ROUTES["%s_%s" % (target.backend, target.device)], []
    shared = {"spec": _compiled(name), "under_test": [target.backend, target.device]}
    for mode in modes:
        writer, reader, format = routes[mode]
        alike = [other for other in modes if (routes[other][0], routes[other][2]) == (writer, format)]
        written = "%s.%s.%s._written" % (name, writer, "+".join(alike))
        if written not in writers:
            writers[written] = True
            observe_half(name = written, modes = alike, **(shared | _at(PLACES[writer])))
        observation = "%s.%s._observation" % (_on(name, target), mode)
        observe_half(name = observation, modes = [mode], written = ":" + written, **(shared | _at(PLACES[reader])))
        observations.append(":" + observation)
    return observations

def _tests(name, batch, moving, needed):
    tests, by_flag, writers = [], {}, {}
    for target in TARGETS:
        test, is_mixed = _on(name, target), _is_mixed(target, needed)
        observe_spec(
            name = test + "._observation",
            spec = _planned(name, target),
            batch = None if is_mixed else select({is_on("batches"): ":" + _on(batch, target), "//conditions:default": None}),
            **_observing(target, is_mixed)
        )
        observation = ":%s._observation" % test
        moved = _moves(name, target, moving, writers)
        by_flag.setdefault(target.flag, []).extend([observation] + moved)

        # A mixed one and a moving one have no backend's tag, so that --config=jax fetches no other framework for their sake.
        tests.append(_test(test, name, "judge", [observation], ["mixed" if is_mixed else target.backend, target.device], target.flag, moving))
        if moving:
            tests.append(_test(test + "_moves", name, "moves", moved, ["moves", target.device], target.flag, moving))
    everywhere = by_flag[None]
    for flag in FLAGS:
        everywhere += select({is_on(flag): by_flag[flag], "//conditions:default": []})
    return tests + [_test(name + "_diff", name, "diff", everywhere, ["diff"], None, moving)]

def _test(name, spec, kind, observations, tags, flag, moving):
    needs = []
    if flag:
        needs = select({is_on(flag): [], "//conditions:default": [Label("//tools/build_defs:_needs_config_" + flag)]})
    spec_test(
        name = name,
        spec = _compiled(spec),
        kind = kind,
        moving = moving,
        observations = observations,
        size = "small",
        tags = tags,
        exec_compatible_with = NEEDS["cpu"],
        target_compatible_with = needs,
    )
    return ":" + name
