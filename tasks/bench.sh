#!/usr/bin/env bash
# Time each command and the library beside its peer, and on large and hostile input.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

need time
build_tree build
exec python3 -B "$root/bench/bench.py" "$@"
