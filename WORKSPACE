# Marks the repository's root for tools that look for this file. Bazel 9 reads MODULE.bazel.
