#!/usr/bin/env bash
# Write the vectors that come from the scripts in vectors/families: all, or the families named.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

need python3
cd "$root/vectors"
exec python3 -B -m families "$@"
