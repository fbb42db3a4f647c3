#!/usr/bin/env bash
# Build the programs into build/bin. Arguments go to CMake.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

build_tree build "$@"
