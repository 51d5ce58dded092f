#!/bin/sh
# Unpacks the files beside it, once for each machine and user, and runs Python from there.
set -eu
unset PYTHONHOME PYTHONPATH
export PYTHONHASHSEED=0 PYTHONUTF8=1 PATH="${PATH:-}:/bin:/usr/bin"

# An action gets no LD_LIBRARY_PATH from its worker, and some containers mount the driver here.
driver=/usr/local/nvidia/lib64
if [ -e "$driver/libcuda.so.1" ]; then
  export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$driver"
fi

for parent in /var/tmp "${TMPDIR:-/tmp}"; do
  store=$parent/backspec-$(id -u)
  mkdir -m 700 "$store" 2>/dev/null || true
  # Another user could have made it, and chosen what we run.
  if [ -O "$store" ] && [ -w "$store" ] && [ ! -L "$store" ]; then break; fi
  store=
done
: "${store:?this worker has no writable /var/tmp or /tmp}"

environment=$store/{environment}
if [ ! -e "$environment/.backspec-ready" ]; then
  interpreter=$store/{interpreter}
  if [ ! -e "$interpreter" ]; then
    # macOS has no flock, so actions race. Making a link is atomic, and the losers clean up.
    own=$(mktemp -d "$interpreter.XXXXXX")
    tar --no-same-owner -xzf "${0%/*}/python.tar.gz" -C "$own" || { rm -rf "$own"; exit 1; }
    ln -sn "$own" "$interpreter" 2>/dev/null || rm -rf "$own"
  fi
  "$interpreter/bin/python3" -I "${0%/*}/unpack.py" "${0%/*}/wheels" "$environment" >&2 </dev/null
fi
exec "$environment/bin/python" -s "$@"
