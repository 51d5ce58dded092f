load("//tools/build_defs/private:settings.bzl", "int_flag", "string_flag")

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
