#!/usr/bin/env bash
# Run the tests under ASan and UBSan. Arguments go to CTest.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

configure_tests
cmake --build "$root/build/test" --parallel "$(nproc)"
ctest --test-dir "$root/build/test" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
