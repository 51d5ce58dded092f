load("//tools/build_defs/private:settings.bzl", "int_flag", "string_flag", "switch")
load("//tools/build_defs/private:targets.bzl", "FLAGS")

package(default_visibility = ["//visibility:public"])

# Seconds for one case in one mode.
int_flag(
    name = "timeout",
    build_setting_default = 300,
)

# Part of every observation's cache key.
string_flag(
    name = "reobserve",
    build_setting_default = "",
)

string_flag(
    name = "torch_compiler",
    build_setting_default = "aot_eager",
)

label_flag(
    name = "expectations",
    build_setting_default = ":_no_expectations",
)

filegroup(name = "_no_expectations")

# Observes several specs in each action, where no persistent worker keeps Keras loaded.
switch(name = "batches")

# A fix, or a failure that has moved on to its next error, is then not red.
switch(name = "regressions_only")

# Observes only the quick tier, and skips the other cases.
switch(name = "quick")

# Each turns on a device or a plugin backend, whose tests are otherwise skipped.
[switch(name = flag) for flag in FLAGS]

# No platform has one of these, so Bazel names the flag when it says why a test cannot run.
constraint_setting(name = "_missing")

[
    constraint_value(
        name = "_needs_config_" + flag,
        constraint_setting = ":_missing",
    )
    for flag in FLAGS
]
