#!/usr/bin/env bash
# Plant one-line faults in perf's decoder or the reference, and see which the vectors miss.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

case " $* " in
*" -h "* | *" --help "* | *" --build"*) ;;
*) build_tree build ;;
esac
exec python3 -B "$root/coverage/mutate/mutate.py" "$@"
