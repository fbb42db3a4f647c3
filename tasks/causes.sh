#!/usr/bin/env bash
# Plant faults alone, together and behind a list, and see whether their causes are told apart.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

case " $* " in
*" -h "* | *" --help "* | *" --build"*) ;;
*) build_tree build ;;
esac
exec python3 -B "$root/coverage/mutate/causes.py" "$@"
