#!/bin/sh
# Environment {digest} on {hardware}
self=$(readlink -f "$0")
{exports}unset PYTHONHOME PYTHONPATH
export PYTHONHASHSEED=0 PYTHONUTF8=1
exec "${self%/*}/environment/bin/python" -s "$@"
