#!/usr/bin/env bash
# Measure which lines, branches and rules the vectors reach.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

if [ $# -gt 0 ]; then
    echo "usage: ./dev coverage   (see docs/coverage.md)"
    [ "$1" = -h ] || [ "$1" = --help ] || exit 2
    exit
fi
need lcov check
configure build
configure build/coverage -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS="--coverage -fprofile-abs-path" -DPTCONFORM_TESTS=ON
cd "$root"

targets=(ptconform-ref core_tests)
[ ! -s build/coverage/linux-source.txt ] || targets+=(ptconform-perf)
cmake --build build --parallel "$(nproc)" --target ptconform ptconform-rules-named >&2
cmake --build build/coverage --parallel "$(nproc)" --target "${targets[@]}" >&2
exec python3 -B coverage/lines/reach.py
