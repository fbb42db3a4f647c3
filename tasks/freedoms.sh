#!/usr/bin/env bash
# Check that decoders which take other legal choices than the reference pass the suite.
# shellcheck source=tasks/common.bash
. "$(dirname "$0")/common.bash"

case " $* " in
*" -h "* | *" --help "*) ;;
*) configure build && cmake --build "$root/build" --parallel "$(nproc)" \
    --target ptconform ptconform-freedoms freedoms-check >&2 ;;
esac
PYTHONPATH=$root/testing exec python3 -B "$root/coverage/freedoms/freedoms.py" "$@"
