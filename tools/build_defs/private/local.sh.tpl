#!/bin/sh
# Environment {digest} on {hardware}
{exports}unset PYTHONHOME PYTHONPATH
export PYTHONHASHSEED=0 PYTHONUTF8=1
self=$(readlink -f "$0")
exec "${self%/*}/environment/bin/python" -s "$@"
