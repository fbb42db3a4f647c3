#!/usr/bin/env bash
# Plant one-line faults in perf's decoder or the reference, and see which the vectors miss.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

case " $* " in
*" -h "* | *" --help "* | *" --build"*) ;;
*" ref "*)
    build_tree build
    configure_tests
    cmake --build "$root/build/test" --parallel "$(nproc)" --target core_tests >&2
    ;;
*) build_tree build ;;
esac
exec python3 -B "$root/coverage/mutate/mutate.py" "$@"
