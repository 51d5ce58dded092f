load("//tools/build_defs:defs.bzl", "backspec_suite")

backspec_suite()
